package tricade.level;

import java.util.List;

/** Every kind of brick. Palette, help, files and rules all work from this list. */
public enum Brick {
  WHITE('W', 0xF2F2F2),
  ORANGE('O', 0xFF9018),
  CYAN('C', 0x28E8F8),
  GREEN('G', 0x38E84C),
  RED('R', 0xF0282D),
  BLUE('B', 0x2880FF),
  MAGENTA('M', 0xF840E8),
  YELLOW('Y', 0xFFE820),
  SILVER('S', 0xA8A8BC, Nature.HARD, 2, "Takes 2 to 5 hits"),
  GOLD('X', 0xBD9A08, Nature.METAL, 1, "Only a mega ball breaks it"),
  REGENERATING('N', 0x10A0B8, Nature.RETURNING, 1, "Comes back; need not be cleared"),
  MOVING('V', 0xFFC880, Nature.SLIDING, 1, "Slides until it is blocked");

  /** How a brick behaves. */
  public enum Nature {
    PLAIN,
    HARD,
    METAL,
    RETURNING,
    SLIDING
  }

  public static final List<Brick> ALL = List.of(values());

  /** The one-hit colours. */
  public static final List<Brick> PLAIN =
      ALL.stream().filter(brick -> brick.nature == Nature.PLAIN).toList();

  private final char symbol;
  private final int rgb;
  private final Nature nature;
  private final int hits;
  private final String effect;

  Brick(char symbol, int rgb) {
    this(symbol, rgb, Nature.PLAIN, 1, "Breaks at one hit");
  }

  Brick(char symbol, int rgb, Nature nature, int hits, String effect) {
    this.symbol = symbol;
    this.rgb = rgb;
    this.nature = nature;
    this.hits = hits;
    this.effect = effect;
  }

  public char symbol() {
    return symbol;
  }

  /** Its main colour, for debris, previews and matching pictures. */
  public int rgb() {
    return rgb;
  }

  public Nature nature() {
    return nature;
  }

  public int hits(Level level) {
    return this == SILVER ? level.rules().silverHits() : hits;
  }

  public String effect() {
    return effect;
  }

  /** Whether an ordinary ball or shot damages it. */
  public boolean breakable() {
    return nature != Nature.METAL;
  }

  /** Whether it has to go for the level to end. */
  public boolean required() {
    return breakable() && nature != Nature.RETURNING;
  }
}
