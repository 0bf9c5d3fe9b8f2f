package tricade.core;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tricade.language.Messages.msg;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import tricade.language.Message;

/** Text as people save it. */
public final class Text {
  private static final Charset WINDOWS = Charset.forName("windows-1252");
  private static final Pattern BREAKS = Pattern.compile("[\\p{Cc}\\p{Zl}\\p{Zp}]+");
  private static final Pattern ODD_SPACES = Pattern.compile("[\\p{Zs}&&[^ ]]");
  private static final Pattern INVISIBLE =
      Pattern.compile("[\\x{FEFF}\\x{200B}\\x{2060}\\x1A\\p{Cs}]");

  private Text() {}

  /** Decodes UTF-8 or UTF-16, with or without a byte order mark, and else Windows-1252. */
  public static String decode(byte[] bytes) {
    Charset charset = bytes.length < 2 ? UTF_8 : guessCharset(bytes);
    String text = decode(bytes, charset, WINDOWS);
    if (text.indexOf('\0') >= 0) {
      throw new BadInput(msg("this is not a text file"));
    }
    return plainSpaces(text);
  }

  /** Decodes in the first character set if the bytes are valid in it, and else in the second. */
  public static String decode(byte[] bytes, Charset first, Charset second) {
    try {
      return first.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
    } catch (CharacterCodingException e) {
      return new String(bytes, second);
    }
  }

  /** The text as it can stand on one line of a file or a screen. */
  public static String oneLine(String text) {
    return isPlainAscii(text, ' ')
        ? text.strip()
        : Normalizer.normalize(
                BREAKS.matcher(plainSpaces(text)).replaceAll(" "), Normalizer.Form.NFC)
            .strip();
  }

  /** Independent items as one text. The separator is punctuation, such as a comma and a space. */
  public static Message joined(String separator, List<Message> items) {
    return new Message(
        "",
        String.join(separator, Collections.nCopies(items.size(), "%s")),
        null,
        0,
        List.copyOf(items));
  }

  /** For searching: without letter case or accents. */
  public static String folded(String text) {
    String bare =
        isPlainAscii(text, ' ')
            ? text
            : Normalizer.normalize(text, Normalizer.Form.NFD).replaceAll("\\p{M}", "");
    // By way of capitals, so that "ss" finds "ß".
    return bare.toUpperCase(Locale.ROOT).toLowerCase(Locale.ROOT);
  }

  private static String plainSpaces(String text) {
    return isPlainAscii(text, '\n')
        ? text
        : INVISIBLE.matcher(ODD_SPACES.matcher(text).replaceAll(" ")).replaceAll("");
  }

  private static boolean isPlainAscii(String text, char alsoAllowed) {
    for (int i = 0; i < text.length(); i++) {
      char c = text.charAt(i);
      if ((c < ' ' || c > '~') && c != alsoAllowed) {
        return false;
      }
    }
    return true;
  }

  private static Charset guessCharset(byte[] bytes) {
    int mark = (bytes[0] & 0xFF) << 8 | (bytes[1] & 0xFF);
    if (mark == 0xFFFE || mark == 0xFEFF) {
      return StandardCharsets.UTF_16;
    }
    // Without a mark, UTF-16 shows by the zero half of each Latin letter.
    int[] zeros = new int[2];
    for (int i = 0; i < bytes.length; i++) {
      zeros[i & 1] += bytes[i] == 0 ? 1 : 0;
    }
    if (Math.max(zeros[0], zeros[1]) <= bytes.length / 4) {
      return UTF_8;
    }
    return zeros[0] > zeros[1] ? StandardCharsets.UTF_16BE : StandardCharsets.UTF_16LE;
  }
}
