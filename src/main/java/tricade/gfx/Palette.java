package tricade.gfx;

import tricade.core.Resources;

/** The colours that code draws with, all from {@code sprites/palette.txt}, and their arithmetic. */
public final class Palette {
  private static final int[] BY_SYMBOL = load();

  public static final int BLACK = of('k');
  public static final int NIGHT = of('0');
  public static final int DUSK = of('1');
  public static final int SLATE = of('2');
  public static final int STEEL = of('3');
  public static final int GREY = of('5');
  public static final int SILVER = of('6');
  public static final int WHITE = of('w');
  public static final int MAROON = of('r');
  public static final int SCARLET = of('R');

  /** Light enough to be read on a dark ground with any kind of colour blindness. */
  public static final int RED = of('L');

  public static final int PINK = of('p');
  public static final int ORANGE = of('O');
  public static final int YELLOW = of('Y');
  public static final int CREAM = of('z');
  public static final int GREEN = of('G');
  public static final int TEAL = of('i');
  public static final int CYAN = of('C');
  public static final int NAVY = of('a');
  public static final int COBALT = of('b');
  public static final int BLUE = of('B');
  public static final int SKY = of('s');
  public static final int PLUM = of('d');
  public static final int VIOLET = of('v');
  public static final int MAGENTA = of('M');

  private Palette() {}

  /** The colour of a sprite sheet's symbol, as ARGB. */
  public static int of(char symbol) {
    if (symbol != '.' && (symbol >= BY_SYMBOL.length || BY_SYMBOL[symbol] == 0)) {
      throw new IllegalStateException("the palette has no '" + symbol + "'");
    }
    return BY_SYMBOL[symbol];
  }

  public static int opaque(int rgb) {
    return 0xFF000000 | rgb;
  }

  /** From the first colour at weight 0 to the second at 256, alpha included. */
  public static int mix(int from, int to, int weight) {
    return scale(from, 256 - weight) + scale(to, weight);
  }

  /** Multiplies each channel by weight / 256. */
  public static int scale(int argb, int weight) {
    return ((((argb & 0xFF00FF) * weight) >>> 8) & 0xFF00FF)
        | ((((argb >>> 8) & 0xFF00FF) * weight) & 0xFF00FF00);
  }

  /** Lays a premultiplied colour over another. */
  public static int over(int top, int bottom) {
    return top + scale(bottom, 256 - (top >>> 24));
  }

  /** Recolours a pixel in the given hue, keeping dark pixels dark and highlights bright. */
  public static int tint(int argb, int hue) {
    int light = ((argb >> 16 & 0xFF) * 3 + (argb >> 8 & 0xFF) * 5 + (argb & 0xFF) * 2) / 10;
    return opaque(
        light < 160
            ? mix(BLACK, hue, 56 + light * 200 / 160)
            : mix(hue, WHITE, (light - 160) * 3 / 2));
  }

  private static int[] load() {
    int[] colours = new int[128];
    for (String entry : Resources.entries("sprites/palette.txt")) {
      colours[entry.charAt(0)] = opaque(Integer.parseInt(entry.substring(2), 16));
    }
    return colours;
  }
}
