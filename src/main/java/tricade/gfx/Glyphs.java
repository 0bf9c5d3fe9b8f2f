package tricade.gfx;

import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.image.BufferedImage;
import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import tricade.core.Numbers;

/**
 * The bitmap of each character: from the font's sprite sheet, built from a letter and an accent, or
 * else from a system font.
 */
final class Glyphs {
  static final int HEIGHT = 12;

  private static final int BASELINE = 10;
  private static final int X_HEIGHT_ROW = 5;
  private static final int LIFT_OVER_CAPITALS = 2;
  private static final SpriteSheet SHEET = SpriteSheet.named("font");
  private static final Map<Integer, Bitmap> SMALL = new ConcurrentHashMap<>();
  private static final Map<Integer, Bitmap> LARGE = new ConcurrentHashMap<>();

  private Glyphs() {}

  static Bitmap small(int codePoint) {
    return SMALL.computeIfAbsent(codePoint, c -> drawn(c).orElseGet(() -> fromSystemFont(c)));
  }

  /** Whether the bitmap font has the character, so that no system font is needed. */
  static boolean has(int codePoint) {
    return drawn(codePoint).isPresent();
  }

  /** The glyph at twice the size, with its diagonals smoothed by the Scale2x algorithm. */
  static Bitmap large(int codePoint) {
    return LARGE.computeIfAbsent(
        codePoint,
        c -> {
          Bitmap small = small(c);
          Bitmap large = new Bitmap(small.width * 2, HEIGHT * 2);
          for (int y = 0; y < large.height; y++) {
            for (int x = 0; x < large.width; x++) {
              int dx = x % 2 * 2 - 1;
              int dy = y % 2 * 2 - 1;
              int beside = small.at(x / 2 + dx, y / 2);
              boolean step =
                  beside == small.at(x / 2, y / 2 + dy)
                      && beside != small.at(x / 2 - dx, y / 2)
                      && beside != small.at(x / 2, y / 2 - dy);
              large.plot(x, y, step ? beside : small.at(x / 2, y / 2));
            }
          }
          return large;
        });
  }

  private static Optional<Bitmap> drawn(int codePoint) {
    return fromSheet(codePoint).or(() -> accented(codePoint));
  }

  private static Optional<Bitmap> fromSheet(int codePoint) {
    String hex = Integer.toHexString(codePoint).toUpperCase(Locale.ROOT);
    return SHEET.find("0".repeat(Math.max(0, 4 - hex.length())) + hex).map(Sprite::still);
  }

  private static Optional<Bitmap> accented(int codePoint) {
    String parts = Normalizer.normalize(Character.toString(codePoint), Normalizer.Form.NFD);
    if (parts.length() != 2) {
      return Optional.empty();
    }
    boolean below = parts.charAt(1) == 0x327 || parts.charAt(1) == 0x328;
    char letter = parts.charAt(0) == 'i' && !below ? 'ı' : parts.charAt(0);
    return fromSheet(letter)
        .flatMap(
            base ->
                fromSheet(parts.charAt(1))
                    .map(
                        mark -> {
                          boolean tall =
                              Arrays.stream(base.pixels, 0, X_HEIGHT_ROW * base.width)
                                  .anyMatch(pixel -> pixel != 0);
                          Bitmap glyph = new Bitmap(Math.max(base.width, mark.width), HEIGHT);
                          glyph.draw(base, (glyph.width - base.width) / 2, 0);
                          glyph.draw(
                              mark,
                              (glyph.width - mark.width) / 2,
                              tall && !below ? -LIFT_OVER_CAPITALS : 0);
                          return glyph;
                        }));
  }

  private static Bitmap fromSystemFont(int codePoint) {
    BufferedImage image = Pictures.opaque(2 * HEIGHT, HEIGHT);
    Graphics2D graphics = image.createGraphics();
    try {
      graphics.setFont(new Font(Font.DIALOG, Font.PLAIN, HEIGHT - 1));
      graphics.drawString(Character.toString(codePoint), 0, BASELINE);
      Bitmap glyph =
          new Bitmap(
              Numbers.clamp(graphics.getFontMetrics().charWidth(codePoint), 1, image.getWidth()),
              HEIGHT);
      Arrays.setAll(
          glyph.pixels,
          i -> image.getRGB(i % glyph.width, i / glyph.width) == Palette.BLACK ? 0 : Palette.WHITE);
      return glyph;
    } catch (RuntimeException | InternalError | LinkageError noFontsInstalled) {
      return fromSheet('?').orElseThrow();
    } finally {
      graphics.dispose();
    }
  }
}
