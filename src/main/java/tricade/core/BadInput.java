package tricade.core;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.util.Objects;

/** Something given or stored cannot be used. The message is one line that names the cause. */
public class BadInput extends RuntimeException {
  private final String reason;

  public BadInput(String reason) {
    super(reason);
    this.reason = reason;
  }

  /** A failed file operation, as in "cannot read x: no such file or folder". */
  public static BadInput cannot(String verb, Object file, IOException failure) {
    return new BadInput("cannot " + verb + " " + file + ": " + describe(failure));
  }

  /** Quotes a user's text for a message, shortened if it is long. */
  public static String quote(String text) {
    String shown = text.length() > 40 ? text.substring(0, 40) + "..." : text;
    return "'" + shown.replaceAll("\\p{Cc}", "?") + "'";
  }

  @Override
  public String getMessage() {
    return reason;
  }

  private static String describe(IOException failure) {
    if (failure instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (failure instanceof AccessDeniedException) {
      return "permission denied";
    } else if (failure instanceof FileAlreadyExistsException exists) {
      return exists.getFile() + " is in the way";
    } else if (failure instanceof FileSystemException system && system.getReason() != null) {
      return system.getReason();
    }
    return Objects.requireNonNullElse(failure.getMessage(), "input or output failed");
  }
}
