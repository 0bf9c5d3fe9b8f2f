package tricade.level;

import java.util.List;

/** Every kind of capsule. Drops, HUD, palette, help and {@code give} all work from this list. */
public enum Capsule {
  SLOW('S', Mood.GOOD, 15, Slot.BALL_SPEED, 4, "Slows the ball"),
  FAST('F', Mood.BAD, 12, Slot.BALL_SPEED, 2, "Speeds the ball up"),
  ENLARGE('E', Mood.GOOD, 25, Slot.PADDLE_WIDTH, 5, "A longer paddle"),
  REDUCE('R', Mood.BAD, 15, Slot.PADDLE_WIDTH, 2, "A shorter paddle"),
  CATCH('C', Mood.GOOD, 20, Slot.GRIP, 4, "Holds the ball for a moment"),
  MULTIBALL('D', Mood.GOOD, 0, Slot.OWN, 5, "Splits the ball in three"),
  LASER('L', Mood.GOOD, 15, Slot.WEAPON, 4, "Fire shoots twin beams"),
  BREAK('B', Mood.GOOD, 0, Slot.OWN, 1, "Opens an exit on the right"),
  LIFE('P', Mood.GOOD, 0, Slot.OWN, 1, "One more life"),
  MEGA('M', Mood.GOOD, 5, Slot.BALL_POWER, 2, "The ball pierces bricks and gold"),
  TWIN('T', Mood.GOOD, 20, Slot.OWN, 3, "A second paddle"),
  HASTE('>', Mood.GOOD, 20, Slot.PADDLE_SPEED, 3, "A faster paddle"),
  DRAG('<', Mood.BAD, 10, Slot.PADDLE_SPEED, 2, "A slower paddle"),
  POINTS_2('0', 2),
  POINTS_5('1', 5),
  POINTS_10('2', 10),
  POINTS_20('3', 20),
  POINTS_50('4', 50),
  POINTS_100('5', 100),
  SHOWER('G', Mood.GOOD, 20, Slot.OWN, 0, "Every brick drops 10 points"),
  WIDEN('W', Mood.GOOD, 0, Slot.OWN, 0, "A step wider, for this life"),
  NARROW('N', Mood.BAD, 0, Slot.OWN, 0, "A step narrower, for this life"),
  STICKY('K', Mood.GOOD, 20, Slot.GRIP, 0, "Holds balls until you fire"),
  EXTRA_BALL('A', Mood.GOOD, 0, Slot.OWN, 0, "One more ball, from the paddle"),
  FLOOR('_', Mood.GOOD, 10, Slot.OWN, 0, "Closes the bottom of the field"),
  FREEZE('Z', Mood.BAD, 1, Slot.OWN, 0, "The paddle cannot move"),
  GUN('U', Mood.GOOD, 5, Slot.WEAPON, 0, "Fire shoots a rapid single beam"),
  RANDOM('?', Mood.EITHER, 0, Slot.OWN, 0, "Becomes another, good or bad"),
  RUSH('H', Mood.BAD, 20, Slot.BALL_SPEED, 0, "Balls go at top speed"),
  CALM('Q', Mood.GOOD, 20, Slot.BALL_SPEED, 0, "Balls go at their starting speed"),
  JOKER('J', Mood.GOOD, 0, Slot.OWN, 0, "All good capsules in the air, twice"),
  DARKNESS('O', Mood.BAD, 20, Slot.OWN, 0, "The bricks cannot be seen"),
  CHAOS('Y', Mood.BAD, 10, Slot.OWN, 0, "Every bounce goes anywhere"),
  GHOST('~', Mood.BAD, 20, Slot.OWN, 0, "A paddle at rest catches nothing"),
  RESET('!', Mood.BAD, 0, Slot.OWN, 0, "Ends all running effects"),
  EXTEND('&', Mood.GOOD, 0, Slot.OWN, 0, "Adds 7 s to all running effects"),
  BOMB('X', Mood.GOOD, 10, Slot.BALL_POWER, 0, "Every brick that is hit explodes"),
  MAGNET('}', Mood.GOOD, 20, Slot.PULL, 0, "Good capsules drift to the paddle"),
  JINX('{', Mood.BAD, 20, Slot.PULL, 0, "Bad capsules drift to the paddle"),
  WEAK('V', Mood.BAD, 10, Slot.BALL_POWER, 0, "Four hits in ten do nothing"),
  SEEKER('I', Mood.GOOD, 0, Slot.OWN, 0, "Missiles that no wall can stop");

  /** Whether a player wants it. */
  public enum Mood {
    GOOD,
    BAD,
    EITHER
  }

  /** Effects that share a slot replace each other. */
  private enum Slot {
    OWN,
    BALL_SPEED,
    BALL_POWER,
    PADDLE_WIDTH,
    PADDLE_SPEED,
    GRIP,
    WEAPON,
    PULL
  }

  public static final List<Capsule> ALL = List.of(values());

  private final char symbol;
  private final Mood mood;
  private final int seconds;
  private final Slot slot;
  private final int dropWeight;
  private final String effect;

  private final int points;

  Capsule(char symbol, int points) {
    this(symbol, Mood.GOOD, 0, Slot.OWN, 0, points + " points", points);
  }

  Capsule(char symbol, Mood mood, int seconds, Slot slot, int dropWeight, String effect) {
    this(symbol, mood, seconds, slot, dropWeight, effect, 0);
  }

  Capsule(
      char symbol, Mood mood, int seconds, Slot slot, int dropWeight, String effect, int points) {
    this.points = points;
    this.symbol = symbol;
    this.mood = mood;
    this.seconds = seconds;
    this.slot = slot;
    this.dropWeight = dropWeight;
    this.effect = effect;
  }

  public char symbol() {
    return symbol;
  }

  public Mood mood() {
    return mood;
  }

  /** How long it runs; zero if it acts once. */
  public int seconds() {
    return seconds;
  }

  /** Its share of the random drops. */
  public int dropWeight() {
    return dropWeight;
  }

  /** What it does, and for how long. */
  public String describe() {
    return effect + (seconds > 0 ? " (" + seconds + " s)" : "");
  }

  public int points() {
    return points;
  }

  public boolean replaces(Capsule other) {
    return other != this && slot != Slot.OWN && slot == other.slot;
  }
}
