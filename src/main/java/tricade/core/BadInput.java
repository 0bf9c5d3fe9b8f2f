package tricade.core;

import static tricade.language.Messages.msg;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import tricade.language.Message;

/**
 * Something given or stored cannot be used. The message is one line that names the cause: {@link
 * #getMessage} has it in English, and {@link #getLocalizedMessage} in the player's language.
 */
public class BadInput extends RuntimeException {
  private final transient Message reason;

  public BadInput(Message reason) {
    this.reason = reason;
  }

  /** A cause that only the console or the command line shows, and so stays English. */
  public BadInput(String reason) {
    this(Message.verbatim(reason));
  }

  /** A failed file operation, as in "cannot read x: no such file or folder". */
  public static BadInput failed(Message attempt, IOException failure) {
    return failed(attempt, describe(failure));
  }

  public static BadInput failed(Message attempt, Message cause) {
    // Translators: What went wrong, and then why.
    return new BadInput(msg("%1$s: %2$s", attempt, cause));
  }

  public static BadInput cannotRead(Object file, IOException failure) {
    return cannotRead(file, describe(failure));
  }

  public static BadInput cannotRead(Object file, Message cause) {
    return failed(msg("cannot read %s", file), cause);
  }

  public static BadInput cannotWrite(Object file, IOException failure) {
    return cannotWrite(file, describe(failure));
  }

  public static BadInput cannotWrite(Object file, Message cause) {
    return failed(msg("cannot write %s", file), cause);
  }

  /** Quotes a user's text for a message, shortened if it is long. */
  public static String quote(String text) {
    String shown = text.length() > 40 ? text.substring(0, 40) + "..." : text;
    return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
  }

  public Message message() {
    return reason;
  }

  @Override
  public String getMessage() {
    return reason.english();
  }

  @Override
  public String getLocalizedMessage() {
    return reason.shown();
  }

  private static Message describe(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return msg("no such file or folder");
    } else if (failure instanceof AccessDeniedException) {
      return msg("permission denied");
    } else if (failure instanceof FileAlreadyExistsException exists) {
      // Translators: %s is a file that stands where a folder or another file has to go.
      return msg("%s is in the way", String.valueOf(exists.getFile()));
    } else if (failure instanceof FileSystemException system && system.getReason() != null) {
      return Message.verbatim(system.getReason());
    }
    String reason = failure.getMessage();
    return reason == null ? msg("input or output failed") : Message.verbatim(reason);
  }
}
