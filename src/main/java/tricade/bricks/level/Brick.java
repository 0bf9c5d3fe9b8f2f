package tricade.bricks.level;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.Arrays;
import java.util.List;
import tricade.core.Numbers;
import tricade.language.Labelled;
import tricade.language.Message;

/**
 * Every kind of brick, with its behaviour. Palette, help, files and rules all work from this list.
 */
public enum Brick implements Labelled {
  WHITE(msgc("brick", "White"), 'W', 0xF2F2F2),
  ORANGE(msgc("brick", "Orange"), 'O', 0xFF9018),
  CYAN(msgc("brick", "Cyan"), 'C', 0x28E8F8),
  GREEN(msgc("brick", "Green"), 'G', 0x38E84C),
  RED(msgc("brick", "Red"), 'R', 0xF0282D),
  BLUE(msgc("brick", "Blue"), 'B', 0x2880FF),
  MAGENTA(msgc("brick", "Magenta"), 'M', 0xF840E8),
  YELLOW(msgc("brick", "Yellow"), 'Y', 0xFFE820),
  SLATE(msgc("brick", "Slate"), 'D', 0x5A5A78),

  SILVER(
      msgc("brick", "Silver"),
      'S',
      0xA8A8BC,
      2,
      msg("Takes 2 to 5 hits"),
      Trait.HITS_SET_BY_LEVEL,
      Trait.GLINTS),
  GOLD(
      msgc("brick", "Gold"),
      'X',
      0xBD9A08,
      1,
      msg("Only a mega ball breaks it"),
      Trait.METAL,
      Trait.GLINTS),
  REGENERATING(
      msgc("brick", "Regenerating"),
      'N',
      0x10A0B8,
      1,
      msg("Comes back; need not be cleared"),
      Trait.RETURNS),
  MOVING(
      msgc("brick", "Moving"), 'V', 0xFFC880, 1, msg("Slides until it is blocked"), Trait.SLIDES),
  ARMOUR_1(
      msgc("brick", "Armour %d", 1),
      '1',
      0x4C4C70,
      1,
      msg("Armour with one layer left"),
      Trait.ARMOURED),
  ARMOUR_2(msgc("brick", "Armour %d", 2), '2', 0x74748E, 2, msg("Takes two hits"), Trait.ARMOURED),
  ARMOUR_3(
      msgc("brick", "Armour %d", 3), '3', 0xB4B4C6, 3, msg("Takes three hits"), Trait.ARMOURED),
  INVISIBLE(
      msgc("brick", "Invisible"),
      'I',
      0x3E3E66,
      4,
      msg("Unseen until hit; then three more"),
      Trait.HIDDEN,
      Trait.ARMOURED),
  HEALING_1(
      msgc("brick", "Healing %d", 1),
      'J',
      0x0C6A2C,
      1,
      msg("Mends a hit every 4 s; starts at %d", 1),
      Trait.HEALS),
  HEALING_2(
      msgc("brick", "Healing %d", 2),
      'K',
      0x14A038,
      2,
      msg("Mends a hit every 4 s; starts at %d", 2),
      Trait.HEALS),
  HEALING_3(
      msgc("brick", "Healing %d", 3),
      'L',
      0x30D848,
      3,
      msg("Mends a hit every 4 s; starts at %d", 3),
      Trait.HEALS),
  EXPLOSIVE(
      msgc("brick", "Explosive"),
      '*',
      0xFF5030,
      1,
      msg("Blows up the eight around it"),
      Trait.EXPLODES),
  GROWING(
      msgc("brick", "Growing"),
      '!',
      0x3C84F0,
      1,
      msg("Fills the cells around it as it dies"),
      Trait.GROWS),
  CHAOS(
      msgc("brick", "Chaos"),
      'H',
      0x8C4814,
      1,
      msg("Like gold, but scatters the ball"),
      Trait.METAL,
      Trait.SCATTERS),
  WALL(msgc("brick", "Wall"), 'E', 0x5470A8, 1, msg("Nothing breaks it"), Trait.SOLID),
  STEEL(
      msgc("brick", "Steel"),
      'T',
      0x484864,
      1,
      msg("Like gold, but grey"),
      Trait.METAL,
      Trait.GLINTS);

  /** A piece of behaviour. The rules ask for these, never for a kind, so a kind can combine any. */
  public enum Trait {
    /** Takes the level's {@code silver_hits}, and shows cracks. */
    HITS_SET_BY_LEVEL,
    /** Once hit, it looks like the armour brick with as many hits left. */
    ARMOURED,
    /** Only a piercing ball breaks it. */
    METAL,
    /** Nothing breaks it. */
    SOLID,
    RETURNS,
    SLIDES,
    HEALS,
    EXPLODES,
    GROWS,
    SCATTERS,
    HIDDEN,
    GLINTS;

    @SuppressWarnings("EnumOrdinal") // The bit is never stored.
    private int bit() {
      return 1 << ordinal();
    }
  }

  public static final List<Brick> ALL = List.of(values());

  /** The one-hit colours. */
  public static final List<Brick> PLAIN =
      ALL.stream().filter(brick -> brick.traits == 0 && brick.hits == 1).toList();

  /** What a growing brick leaves around it. */
  public static final List<Brick> GROWN = List.of(GREEN, BLUE, YELLOW, MAGENTA, WHITE, SLATE);

  private static final List<Brick> ARMOUR_BY_HITS = List.of(ARMOUR_1, ARMOUR_2, ARMOUR_3);
  private static final List<Brick> HEALING_BY_HITS = List.of(HEALING_1, HEALING_2, HEALING_3);

  private final Message label;
  private final char symbol;
  private final int rgb;
  private final int hits;
  private final Message effect;
  private final int traits;

  Brick(Message label, char symbol, int rgb) {
    this(label, symbol, rgb, 1, msg("Breaks at one hit"));
  }

  Brick(Message label, char symbol, int rgb, int hits, Message effect, Trait... traits) {
    this.label = label;
    this.symbol = symbol;
    this.rgb = rgb;
    this.hits = hits;
    this.effect = effect;
    this.traits = Arrays.stream(traits).mapToInt(Trait::bit).reduce(0, (all, bit) -> all | bit);
  }

  @Override
  public Message label() {
    return label;
  }

  public char symbol() {
    return symbol;
  }

  /** Its main colour, for debris, previews and matching pictures. */
  public int rgb() {
    return rgb;
  }

  public boolean has(Trait trait) {
    return (traits & trait.bit()) != 0;
  }

  public int hits(Level level) {
    return has(Trait.HITS_SET_BY_LEVEL) ? level.rules().silverHits() : hits;
  }

  /** The kind that it looks like with so many hits left. */
  public Brick lookWith(int hitsLeft) {
    int index = Numbers.clamp(hitsLeft, 1, 3) - 1;
    if (has(Trait.HEALS)) {
      return HEALING_BY_HITS.get(index);
    }
    return has(Trait.ARMOURED) && hitsLeft < hits ? ARMOUR_BY_HITS.get(index) : this;
  }

  public Message effect() {
    return effect;
  }

  /** Whether an ordinary ball or shot damages it. */
  public boolean breakable() {
    return !has(Trait.METAL) && pierceable();
  }

  /** Whether a piercing ball goes through it. */
  public boolean pierceable() {
    return !has(Trait.SOLID);
  }

  /** Whether it has to go for the level to end. */
  public boolean required() {
    return breakable() && !has(Trait.RETURNS);
  }
}
