package tricade.level;

import java.util.List;

/** Every kind of capsule. Drops, HUD, palette, help and {@code give} all work from this list. */
public enum Capsule {
  SLOW('S', Mood.GOOD, 15, Slot.BALL_SPEED, 4, "Slows the ball"),
  FAST('F', Mood.BAD, 12, Slot.BALL_SPEED, 2, "Speeds the ball up"),
  ENLARGE('E', Mood.GOOD, 25, Slot.PADDLE_WIDTH, 5, "A longer paddle"),
  REDUCE('R', Mood.BAD, 15, Slot.PADDLE_WIDTH, 2, "A shorter paddle"),
  CATCH('C', Mood.GOOD, 20, Slot.OWN, 4, "The ball sticks until you fire"),
  MULTIBALL('D', Mood.GOOD, 0, Slot.OWN, 5, "Splits the ball in three"),
  LASER('L', Mood.GOOD, 15, Slot.OWN, 4, "Fire shoots twin beams"),
  BREAK('B', Mood.GOOD, 0, Slot.OWN, 1, "Opens an exit on the right"),
  LIFE('P', Mood.GOOD, 0, Slot.OWN, 1, "One more life"),
  MEGA('M', Mood.GOOD, 5, Slot.BALL_POWER, 2, "The ball pierces bricks and gold"),
  TWIN('T', Mood.GOOD, 20, Slot.OWN, 3, "A second paddle"),
  HASTE('>', Mood.GOOD, 20, Slot.PADDLE_SPEED, 3, "A faster paddle"),
  DRAG('<', Mood.BAD, 10, Slot.PADDLE_SPEED, 2, "A slower paddle");

  /** Whether a player wants it. */
  public enum Mood {
    GOOD,
    BAD
  }

  /** Effects that share a slot replace each other. */
  private enum Slot {
    OWN,
    BALL_SPEED,
    BALL_POWER,
    PADDLE_WIDTH,
    PADDLE_SPEED
  }

  public static final List<Capsule> ALL = List.of(values());

  private final char symbol;
  private final Mood mood;
  private final int seconds;
  private final Slot slot;
  private final int dropWeight;
  private final String effect;

  Capsule(char symbol, Mood mood, int seconds, Slot slot, int dropWeight, String effect) {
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

  public String effect() {
    return effect;
  }

  public boolean replaces(Capsule other) {
    return other != this && slot != Slot.OWN && slot == other.slot;
  }
}
