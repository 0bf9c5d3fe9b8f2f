package tricade.bricks.level;

import static tricade.bricks.level.CapsuleSpec.bad;
import static tricade.bricks.level.CapsuleSpec.either;
import static tricade.bricks.level.CapsuleSpec.good;
import static tricade.bricks.level.CapsuleSpec.worth;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import tricade.bricks.level.CapsuleSpec.Group;
import tricade.bricks.level.Modifiers.Grip;
import tricade.bricks.level.Modifiers.Weapon;
import tricade.language.Labelled;
import tricade.language.Message;

/**
 * Every kind of capsule, with its behaviour. Drops, HUD, palette, help and {@code give} all work
 * from this list.
 */
public enum Capsule implements Labelled {
  SLOW(
      msgc("capsule", "Slow"),
      'S',
      good(msg("Slows the ball")).lasts(15, m -> m.ballSpeed = 0.65).in(Group.BALL_SPEED).drops(4)),
  FAST(
      msgc("capsule", "Fast"),
      'F',
      bad(msg("Speeds the ball up"))
          .lasts(12, m -> m.ballSpeed = 1.35)
          .in(Group.BALL_SPEED)
          .drops(2)),
  ENLARGE(
      msgc("capsule", "Enlarge"),
      'E',
      good(msg("A longer paddle"))
          .lasts(25, m -> m.paddleWidth = 1.5)
          .in(Group.PADDLE_WIDTH)
          .drops(5)),
  REDUCE(
      msgc("capsule", "Reduce"),
      'R',
      bad(msg("A shorter paddle"))
          .lasts(15, m -> m.paddleWidth = 0.625)
          .in(Group.PADDLE_WIDTH)
          .drops(2)),
  CATCH(
      msgc("capsule", "Catch"),
      'C',
      good(msg("Holds the ball for a moment"))
          .lasts(20, m -> m.grip = Grip.BRIEF)
          .in(Group.GRIP)
          .drops(4)),
  MULTIBALL(
      msgc("capsule", "Multiball"),
      'D',
      good(msg("Splits the ball in three")).does(CapsuleActions::splitBall).drops(5)),
  LASER(
      msgc("capsule", "Laser"),
      'L',
      good(msg("Fire shoots twin beams"))
          .lasts(15, m -> m.weapon = Weapon.TWIN_BEAMS)
          .in(Group.WEAPON)
          .drops(4)),
  BREAK(
      msgc("capsule", "Break"),
      'B',
      good(msg("Opens an exit on the right"))
          .does(CapsuleActions::openExit)
          .drops(1)
          .with(Trait.NO_RANDOM_DROP_IN_THE_FINALE)),
  LIFE(
      msgc("capsule", "Life"),
      'P',
      good(msg("One more life"))
          .does(CapsuleActions::gainLife)
          .drops(1)
          .with(Trait.NO_RANDOM_DROP_ON_HARD)),
  MEGA(
      msgc("capsule", "Mega"),
      'M',
      good(msg("The ball pierces bricks and gold"))
          .lasts(5, m -> m.pierces = true)
          .in(Group.BALL_POWER)
          .drops(2)),
  TWIN(
      msgc("capsule", "Twin"),
      'T',
      good(msg("A second paddle")).lasts(20, m -> m.twinPaddle = true).drops(3)),
  HASTE(
      msgc("capsule", "Haste"),
      '>',
      good(msg("A faster paddle"))
          .lasts(20, m -> m.paddleSpeed = 1.4)
          .in(Group.PADDLE_SPEED)
          .drops(3)),
  DRAG(
      msgc("capsule", "Drag"),
      '<',
      bad(msg("A slower paddle"))
          .lasts(10, m -> m.paddleSpeed = 0.65)
          .in(Group.PADDLE_SPEED)
          .drops(2)),
  POINTS_2(msgc("capsule", "Points %d", 2), '0', worth(2)),
  POINTS_5(msgc("capsule", "Points %d", 5), '1', worth(5)),
  POINTS_10(msgc("capsule", "Points %d", 10), '2', worth(10)),
  POINTS_20(msgc("capsule", "Points %d", 20), '3', worth(20)),
  POINTS_50(msgc("capsule", "Points %d", 50), '4', worth(50)),
  POINTS_100(msgc("capsule", "Points %d", 100), '5', worth(100)),
  SHOWER(
      msgc("capsule", "Shower"),
      'G',
      good(msg("Every brick drops 10 points")).lasts(20, m -> m.everyBrickDrops = POINTS_10)),
  WIDEN(
      msgc("capsule", "Widen"),
      'W',
      good(msg("A step wider, for this life")).does(round -> round.widenPaddle(1))),
  NARROW(
      msgc("capsule", "Narrow"),
      'N',
      bad(msg("A step narrower, for this life")).does(round -> round.widenPaddle(-1))),
  STICKY(
      msgc("capsule", "Sticky"),
      'K',
      good(msg("Holds balls until you fire"))
          .lasts(20, m -> m.grip = Grip.UNTIL_FIRED)
          .in(Group.GRIP)),
  EXTRA_BALL(
      msgc("capsule", "Extra ball"),
      'A',
      good(msg("One more ball, from the paddle")).does(CapsuleActions::launchExtraBall)),
  FLOOR(
      msgc("capsule", "Floor"),
      '_',
      good(msg("Closes the bottom of the field")).lasts(10, m -> m.closedFloor = true)),
  FREEZE(
      msgc("capsule", "Freeze"),
      'Z',
      bad(msg("The paddle cannot move")).lasts(1, m -> m.frozenPaddle = true).with(Trait.RESTARTS)),
  GUN(
      msgc("capsule", "Gun"),
      'U',
      good(msg("Fire shoots a rapid single beam"))
          .lasts(5, m -> m.weapon = Weapon.RAPID_BEAM)
          .in(Group.WEAPON)),
  RANDOM(
      msgc("capsule", "Random"),
      '?',
      either(msg("Becomes another, good or bad")).with(Trait.BECOMES_ANOTHER)),
  RUSH(
      msgc("capsule", "Rush"),
      'H',
      bad(msg("Balls go at top speed"))
          .lasts(20, m -> m.speedStep = OptionalInt.of(14))
          .in(Group.BALL_SPEED)),
  CALM(
      msgc("capsule", "Calm"),
      'Q',
      good(msg("Balls go at their starting speed"))
          .lasts(20, m -> m.speedStep = OptionalInt.of(0))
          .in(Group.BALL_SPEED)),
  JOKER(
      msgc("capsule", "Joker"),
      'J',
      good(msg("All good capsules in the air, twice"))
          .does(CapsuleActions::doubleFallingCapsules)
          .with(Trait.MUST_BE_CAUGHT)),
  DARKNESS(
      msgc("capsule", "Darkness"),
      'O',
      bad(msg("The bricks cannot be seen")).lasts(20, m -> m.hiddenBricks = true)),
  CHAOS(
      msgc("capsule", "Chaos"),
      'Y',
      bad(msg("Every bounce goes anywhere")).lasts(10, m -> m.scatters = true)),
  GHOST(
      msgc("capsule", "Ghost"),
      '~',
      bad(msg("A paddle at rest catches nothing")).lasts(20, m -> m.ghostPaddle = true)),
  RESET(
      msgc("capsule", "Reset"),
      '!',
      bad(msg("Ends all running effects"))
          .does(CapsuleActions::endEffects)
          .with(Trait.NEVER_PULLED)),
  EXTEND(
      msgc("capsule", "Extend"),
      '&',
      good(msg("Adds 7 s to all running effects"))
          .does(round -> round.extendEffects(7))
          .with(Trait.NEVER_PULLED)),
  BOMB(
      msgc("capsule", "Bomb"),
      'X',
      good(msg("Every brick that is hit explodes"))
          .lasts(10, m -> m.explodes = true)
          .in(Group.BALL_POWER)),
  MAGNET(
      msgc("capsule", "Magnet"),
      '}',
      good(msg("Good capsules drift to the paddle"))
          .lasts(20, m -> m.pulled = Mood.GOOD)
          .in(Group.PULL)),
  JINX(
      msgc("capsule", "Jinx"),
      '{',
      bad(msg("Bad capsules drift to the paddle"))
          .lasts(20, m -> m.pulled = Mood.BAD)
          .in(Group.PULL)),
  WEAK(
      msgc("capsule", "Weak"),
      'V',
      bad(msg("Four hits in ten do nothing"))
          .lasts(10, m -> m.missChance = 0.4)
          .in(Group.BALL_POWER)),
  SEEKER(
      msgc("capsule", "Seeker"),
      'I',
      good(msg("Missiles that no wall can stop"))
          .does(CapsuleActions::launchSeekers)
          .with(Trait.PASSES_WALLS));

  /** Whether a player wants it. */
  public enum Mood {
    GOOD,
    BAD,
    EITHER
  }

  /** The exceptions to how capsules usually behave. */
  public enum Trait {
    /** Catching it again starts its time afresh, rather than adding to it. */
    RESTARTS,
    /** It acts as one of {@link #RANDOM_CHOICES}. */
    BECOMES_ANOTHER,
    /** It does nothing when another capsule grants it. */
    MUST_BE_CAUGHT,
    NEVER_PULLED,
    NO_RANDOM_DROP_ON_HARD,
    NO_RANDOM_DROP_IN_THE_FINALE,
    /** It breaks bricks that no ball can reach. */
    PASSES_WALLS
  }

  public static final List<Capsule> ALL = List.of(values());

  /** What the random capsule can become, each as likely as the others. */
  public static final List<Capsule> RANDOM_CHOICES =
      List.of(
          POINTS_2,
          POINTS_5,
          POINTS_10,
          POINTS_20,
          POINTS_50,
          POINTS_100,
          SHOWER,
          WIDEN,
          NARROW,
          LIFE,
          STICKY,
          MEGA,
          EXTRA_BALL,
          FLOOR,
          FREEZE,
          GUN,
          RUSH,
          CALM,
          JOKER,
          DARKNESS,
          CHAOS,
          GHOST,
          RESET,
          EXTEND,
          BOMB,
          MAGNET,
          JINX,
          WEAK);

  /** What a level's {@code drops} draws from: each capsule as many times as its weight. */
  public static final List<Capsule> RANDOM_DROPS =
      ALL.stream()
          .flatMap(capsule -> Collections.nCopies(capsule.spec.dropWeight, capsule).stream())
          .toList();

  private final Message label;
  private final char symbol;

  @SuppressWarnings("ImmutableEnumChecker") // Nothing changes a spec once it is declared.
  private final CapsuleSpec spec;

  Capsule(Message label, char symbol, CapsuleSpec spec) {
    this.label = label;
    this.symbol = symbol;
    this.spec = spec;
  }

  @Override
  public Message label() {
    return label;
  }

  public char symbol() {
    return symbol;
  }

  public Mood mood() {
    return spec.mood;
  }

  public boolean has(Trait trait) {
    return spec.traits.contains(trait);
  }

  /** How long it runs; zero if it acts once. */
  public int seconds() {
    return spec.seconds;
  }

  public int points() {
    return spec.points;
  }

  /** What it does, and for how long. */
  public Message description() {
    // Translators: what a capsule does, and for how many seconds.
    return seconds() > 0 ? msg("%1$s (%2$d s)", spec.text, seconds()) : spec.text;
  }

  public boolean replaces(Capsule other) {
    return other != this && spec.group != Group.NONE && spec.group == other.spec.group;
  }

  /** Does what it does once, when it is caught. */
  public void act(CapsuleActions round) {
    spec.whenCaught.accept(round);
  }

  /** What those capsules change while they run together. */
  public static Modifiers modifiersOf(Collection<Capsule> running) {
    Modifiers modifiers = new Modifiers();
    running.forEach(capsule -> capsule.spec.whileRunning.accept(modifiers));
    return modifiers;
  }
}
