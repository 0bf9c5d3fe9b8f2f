package tricade.gfx;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Numbers;

/** Draws text in the game's bitmap font. Sizes are in art pixels; y is the top of the line. */
public final class PixelFont {
  public static final int LINE = Glyphs.HEIGHT;

  private PixelFont() {}

  public static int width(String text) {
    int width = 0;
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      width += Glyphs.small(text.codePointAt(i)).width + 1;
    }
    return Math.max(0, width - 1);
  }

  /** Whether the font has the character. Any other is borrowed from a font of the system. */
  public static boolean has(int codePoint) {
    return Glyphs.has(codePoint);
  }

  /** Of the widest of them; 0 if there are none. */
  public static int width(List<String> texts) {
    return texts.stream().mapToInt(PixelFont::width).max().orElse(0);
  }

  public static void left(Bitmap target, String text, int x, int y, int colour) {
    int cursorX = x;
    for (int i = 0;
        i < text.length() && cursorX < target.width;
        i = text.offsetByCodePoints(i, 1)) {
      Bitmap glyph = Glyphs.small(text.codePointAt(i));
      target.stamp(glyph, cursorX + 1, y + 1, Palette.BLACK, 256);
      target.stamp(glyph, cursorX, y, colour, 256);
      cursorX += glyph.width + 1;
    }
    target.lettered(text, x, y, 1);
  }

  public static void centred(Bitmap target, String text, int x, int y, int colour) {
    left(target, text, x - width(text) / 2, y, colour);
  }

  public static void right(Bitmap target, String text, int x, int y, int colour) {
    left(target, text, x - width(text), y, colour);
  }

  /** Large, centred, outlined, and shading from white into the colour. */
  public static void heading(Bitmap target, String text, int x, int y, int colour) {
    int cursorX = x - width(text);
    for (int i = 0; i < text.length(); i = text.offsetByCodePoints(i, 1)) {
      Bitmap glyph = Glyphs.large(text.codePointAt(i));
      for (int corner = 0; corner < 4; corner++) {
        target.stamp(
            glyph, cursorX + corner % 2 * 2 - 1, y + corner / 2 * 3 - 1, Palette.BLACK, 256);
      }
      target.stamp(glyph, cursorX, y + 1, Palette.opaque(Palette.scale(colour, 110)), 256);
      for (int row = 0; row < glyph.height; row++) {
        int shade =
            Palette.opaque(
                Palette.mix(Palette.WHITE, colour, Numbers.clamp((row - 5) / 3 * 85, 0, 256)));
        for (int column = 0; column < glyph.width; column++) {
          if (glyph.pixels[row * glyph.width + column] != 0) {
            target.plot(cursorX + column, y + row, shade);
          }
        }
      }
      cursorX += glyph.width + 2;
    }
    target.lettered(text, x - width(text), y, 2);
  }

  /** A heading, or ordinary letters in its place if it would be wider than {@code room}. */
  public static void heading(Bitmap target, String text, int x, int y, int colour, int room) {
    if (2 * width(text) <= room) {
      heading(target, text, x, y, colour);
    } else {
      centred(target, text, x, y + 10, colour);
    }
  }

  /** The text, cut short with an ellipsis if it is wider than {@code maxWidth}. */
  public static String fit(String text, int maxWidth) {
    return charsThatFit(text, maxWidth) == text.length()
        ? text
        : text.substring(0, charsThatFit(text, maxWidth - width("…") - 1)) + "…";
  }

  /** The text in lines no wider than {@code maxWidth}, broken at spaces where there are any. */
  public static List<String> wrap(String text, int maxWidth) {
    List<String> lines = new ArrayList<>();
    int start = 0;
    while (start < text.length()) {
      // No glyph is narrower than a pixel, so no line is longer than this.
      String rest = text.substring(start, Math.min(text.length(), start + maxWidth + 2));
      int end = Math.max(1, charsThatFit(rest, maxWidth));
      int space = end < rest.length() ? rest.lastIndexOf(' ', end) : -1;
      lines.add(rest.substring(0, space > 0 ? space : end));
      start += space > 0 ? space + 1 : end;
    }
    return lines;
  }

  /** At most so many lines, of which the last is cut short if there would be more. */
  public static List<String> wrap(String text, int maxWidth, int mostLines) {
    List<String> all = wrap(text, maxWidth);
    if (all.size() <= mostLines) {
      return all;
    }
    List<String> shown = new ArrayList<>(all.subList(0, mostLines - 1));
    shown.add(fit(all.get(mostLines - 1) + " " + all.get(mostLines), maxWidth));
    return shown;
  }

  /** As few lines as {@link #wrap} gives, but of about the same width. */
  public static List<String> wrapEvenly(String text, int maxWidth) {
    List<String> lines = wrap(text, maxWidth);
    int longestWord = width(List.of(text.split(" ", -1)));
    while (lines.size() > 1 && width(lines) > longestWord) {
      List<String> narrower = wrap(text, width(lines) - 1);
      if (narrower.size() > lines.size()) {
        break;
      }
      lines = narrower;
    }
    return lines;
  }

  /** Each of the texts in turn. */
  public static List<String> wrap(List<String> texts, int maxWidth) {
    return texts.stream().flatMap(text -> wrap(text, maxWidth).stream()).toList();
  }

  /** Centred lines, one below the other. Returns the y below the last. */
  public static int centred(Bitmap target, List<String> lines, int x, int y, int colour) {
    for (int i = 0; i < lines.size(); i++) {
      centred(target, lines.get(i), x, y + i * LINE, colour);
    }
    return y + lines.size() * LINE;
  }

  /** Lines one below the other, from that left edge. Returns the y below the last. */
  public static int left(Bitmap target, List<String> lines, int x, int y, int colour) {
    for (int i = 0; i < lines.size(); i++) {
      left(target, lines.get(i), x, y + i * LINE, colour);
    }
    return y + lines.size() * LINE;
  }

  /** How many chars from the start fit. */
  private static int charsThatFit(String text, int maxWidth) {
    int end = 0;
    int width = -1;
    while (end < text.length()) {
      width += Glyphs.small(text.codePointAt(end)).width + 1;
      if (width > maxWidth) {
        break;
      }
      end = text.offsetByCodePoints(end, 1);
    }
    return end;
  }
}
