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
  SLATE('D', 0x5A5A78),
  SILVER('S', 0xA8A8BC, Nature.HARD, 2, "Takes 2 to 5 hits"),
  GOLD('X', 0xBD9A08, Nature.METAL, 1, "Only a mega ball breaks it"),
  REGENERATING('N', 0x10A0B8, Nature.RETURNING, 1, "Comes back; need not be cleared"),
  MOVING('V', 0xFFC880, Nature.SLIDING, 1, "Slides until it is blocked"),
  ARMOUR_1('1', 0xD89050, Nature.HARD, 1, "Armour with one layer left"),
  ARMOUR_2('2', 0xC07028, Nature.HARD, 2, "Takes two hits"),
  ARMOUR_3('3', 0x9C5410, Nature.HARD, 3, "Takes three hits"),
  INVISIBLE('I', 0x3E3E66, Nature.HARD, 4, "Unseen until hit; then three more"),
  HEALING_1('J', 0xFFA8F4, Nature.HEALING, 1, "Mends a hit every 4 s; starts at 1"),
  HEALING_2('K', 0xD060D0, Nature.HEALING, 2, "Mends a hit every 4 s; starts at 2"),
  HEALING_3('L', 0xA020B0, Nature.HEALING, 3, "Mends a hit every 4 s; starts at 3"),
  EXPLOSIVE('*', 0xFF5030, Nature.EXPLOSIVE, 1, "Blows up the eight around it"),
  GROWING('!', 0x14A038, Nature.GROWING, 1, "Fills the cells around it as it dies"),
  CHAOS('H', 0x8870C8, Nature.METAL, 1, "Like gold, but scatters the ball"),
  WALL('E', 0x4A4A60, Nature.SOLID, 1, "Nothing breaks it");

  /** How a brick behaves. */
  public enum Nature {
    PLAIN,
    HARD,
    METAL,
    SOLID,
    RETURNING,
    SLIDING,
    HEALING,
    EXPLOSIVE,
    GROWING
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
    return nature != Nature.METAL && nature != Nature.SOLID;
  }

  /** Whether a mega ball goes through it. */
  public boolean pierceable() {
    return nature != Nature.SOLID;
  }

  /** Whether it has to go for the level to end. */
  public boolean required() {
    return breakable() && nature != Nature.RETURNING;
  }
}
