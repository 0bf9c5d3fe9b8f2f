package tricade.bricks;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.CapsuleActions;
import tricade.bricks.level.Modifiers;
import tricade.core.Event;
import tricade.core.Rng;
import tricade.core.Ticks;

/** Carries out what a caught capsule declares. */
final class CapsuleCatcher implements CapsuleActions {
  private final Paddles paddles;
  private final Balls balls;
  private final Drops drops;
  private final Seekers seekers;
  private final Exit exit;
  private final Stats stats;
  private final Effects effects;
  private final Totals totals;
  private final Rng rng;
  private final Consumer<Event> events;

  /** Set while a capsule acts, if it has an event of its own. */
  private transient @Nullable BricksEvent announcement;

  CapsuleCatcher(
      Paddles paddles,
      Balls balls,
      Drops drops,
      Seekers seekers,
      Exit exit,
      Stats stats,
      Effects effects,
      Totals totals,
      Rng rng,
      Consumer<Event> events) {
    this.paddles = paddles;
    this.balls = balls;
    this.drops = drops;
    this.seekers = seekers;
    this.exit = exit;
    this.stats = stats;
    this.effects = effects;
    this.totals = totals;
    this.rng = rng;
    this.events = events;
  }

  void grant(Capsule caught) {
    Capsule capsule =
        caught.has(Capsule.Trait.BECOMES_ANOTHER) ? rng.pick(Capsule.RANDOM_CHOICES) : caught;
    if (capsule == caught || !capsule.has(Capsule.Trait.MUST_BE_CAUGHT)) {
      totals.add(capsule.points());
      if (capsule.seconds() > 0) {
        effects.start(capsule);
      }
      capsule.act(this);
    }
    applySizes();
    BricksEvent kind = announcement == null ? usualEvent(capsule) : announcement;
    announcement = null;
    events.accept(kind.at(paddles.current().x, Paddle.Y, capsule.points(), capsule));
  }

  /** Gives paddle and balls the size and state that the running capsules call for. */
  void applySizes() {
    Modifiers modifiers = effects.modifiers();
    for (Paddle paddle : paddles.all) {
      paddle.resize(stats.paddleWidth(), modifiers.twinPaddle);
      paddle.ghostly = modifiers.ghostPaddle;
      paddle.goal = modifiers.frozenPaddle ? paddle.x : paddle.goal;
    }
    balls.resize(stats.ballRadius());
  }

  @Override
  public void splitBall() {
    balls.split();
  }

  @Override
  public void launchExtraBall() {
    balls.launchExtra();
  }

  @Override
  public void openExit() {
    exit.open = true;
  }

  @Override
  public void gainLife() {
    totals.gainLives(1);
    announcement = BricksEvent.LIFE_GAINED;
  }

  @Override
  public void widenPaddle(int steps) {
    stats.widen(steps);
  }

  @Override
  public void launchSeekers() {
    seekers.arm();
  }

  @Override
  public void endEffects() {
    effects.clear();
  }

  @Override
  public void extendEffects(int seconds) {
    effects.running().forEach(running -> effects.add(running, Ticks.of(seconds)));
  }

  @Override
  public void doubleFallingCapsules() {
    List<Capsule> good =
        drops.falling.stream()
            .map(Drop::capsule)
            .filter(
                capsule ->
                    capsule.mood() == Capsule.Mood.GOOD
                        && !capsule.has(Capsule.Trait.MUST_BE_CAUGHT))
            .toList();
    drops.falling.clear();
    for (Capsule capsule : good) {
      grant(capsule);
      grant(capsule);
    }
  }

  private static BricksEvent usualEvent(Capsule capsule) {
    if (capsule.points() > 0) {
      return BricksEvent.POINTS_CAPSULE;
    }
    return capsule.mood() == Capsule.Mood.BAD ? BricksEvent.BAD_CAPSULE : BricksEvent.GOOD_CAPSULE;
  }
}
