package tricade.bricks.duel;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import tricade.bricks.BricksEvent;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Level;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;

/**
 * All that crosses the court besides the balls: capsules on their way to a player, attacks, and
 * laser shots.
 */
public final class Crossings {
  private static final double ATTACK_STEP = 22;
  private static final double SHOT_STEP = 15;
  private static final double CAPSULE_REACH = 20;
  private static final int RELOAD_TICKS = Ticks.of(0.9);

  /** What it is. */
  public enum Kind {
    CAPSULE,
    ATTACK,
    SHOT
  }

  /**
   * One of them.
   *
   * @param towards the player at whose end it arrives
   * @param capsule what it carries; a shot carries the laser that fired it
   */
  public record Crossing(Kind kind, Capsule capsule, int towards, double x, double y) {}

  private final List<Crossing> all = new ArrayList<>();
  private final Bout bout;
  private final double capsuleStep;
  private final Consumer<Event> events;

  Crossings(Bout bout, Level arena, Consumer<Event> events) {
    this.bout = bout;
    this.events = events;
    // It has about twice as far to go as in the upright field.
    capsuleStep = 1.5 * arena.rules().capsuleSpeed() * Ticks.SECONDS;
  }

  public List<Crossing> all() {
    return Collections.unmodifiableList(all);
  }

  void release(Capsule capsule, int towards, double x, double y) {
    all.add(new Crossing(Kind.CAPSULE, capsule, towards, x, y));
  }

  void fire(Side side) {
    if (side.effects().armed() && side.reload == 0) {
      side.reload = RELOAD_TICKS;
      all.add(
          new Crossing(
              Kind.SHOT, Capsule.LASER, 1 - side.player(), side.paddle().x(), side.face()));
      events.accept(BricksEvent.LASER_FIRED.at(side.paddle().x(), side.face()));
    }
  }

  /** That player has caught it. */
  void grant(Side side, Capsule capsule) {
    double x = side.paddle().x();
    if (capsule.mood() == Capsule.Mood.BAD) {
      all.add(new Crossing(Kind.ATTACK, capsule, 1 - side.player(), x, side.face()));
      events.accept(DuelEvent.ATTACK_SENT.at(x, side.face(), side.player(), capsule));
      return;
    } else if (capsule.seconds() > 0) {
      side.start(capsule);
    } else if (capsule == Capsule.LIFE) {
      side.mendGuards();
      events.accept(DuelEvent.GUARDS_MENDED.at(x, side.guardLine(), side.player()));
    } else {
      bout.serve(side);
    }
    events.accept(BricksEvent.GOOD_CAPSULE.at(x, side.face(), side.player(), capsule));
  }

  void tick() {
    List<Crossing> before = List.copyOf(all);
    all.clear();
    for (Crossing crossing : before) {
      Crossing moved = moved(crossing);
      if (!arrives(moved) && Court.depth(moved.towards(), moved.y()) < Court.TO_GOAL) {
        all.add(moved);
      }
    }
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll(
            "all",
            all,
            each ->
                Snapshot.at(each.x(), each.y())
                    .put("kind", each.kind())
                    .put("capsule", each.capsule())
                    .put("towards", each.towards())
                    .build())
        .build();
  }

  void restore(Snapshot saved) {
    all.addAll(
        saved.list(
            "all",
            each ->
                new Crossing(
                    each.choice("kind", Kind.class),
                    each.choice("capsule", Capsule.class),
                    each.whole("towards", 0, 1),
                    each.position("x"),
                    each.position("y"))));
  }

  /** An attack cannot be dodged: it follows the paddle. */
  private Crossing moved(Crossing crossing) {
    double step =
        switch (crossing.kind()) {
          case CAPSULE -> capsuleStep;
          case ATTACK -> ATTACK_STEP;
          case SHOT -> SHOT_STEP;
        };
    double x =
        crossing.kind() == Kind.ATTACK
            ? Numbers.approach(
                crossing.x(), bout.side(crossing.towards()).paddle().x(), ATTACK_STEP)
            : crossing.x();
    return new Crossing(
        crossing.kind(),
        crossing.capsule(),
        crossing.towards(),
        x,
        crossing.y() + (crossing.towards() == 0 ? -step : step));
  }

  private boolean arrives(Crossing crossing) {
    Side side = bout.side(crossing.towards());
    double past = Court.depth(side.player(), crossing.y()) - Court.TO_PADDLE;
    boolean onPaddle =
        past > -CAPSULE_REACH / 2
            && past < CAPSULE_REACH
            && side.covers(crossing.x(), crossing.kind() == Kind.CAPSULE ? CAPSULE_REACH / 2 : 0);
    if (crossing.kind() == Kind.CAPSULE && onPaddle) {
      grant(side, crossing.capsule());
      return true;
    } else if (crossing.kind() == Kind.ATTACK && past >= 0) {
      side.start(crossing.capsule());
      events.accept(
          DuelEvent.ATTACK_LANDED.at(crossing.x(), side.face(), side.player(), crossing.capsule()));
      return true;
    } else if (crossing.kind() == Kind.SHOT && past >= Court.TO_GUARDS - Court.TO_PADDLE) {
      bout.hitGuard(side, crossing.x());
      return true;
    }
    return crossing.kind() == Kind.SHOT
        && (onPaddle || bout.shootAt(1 - side.player(), crossing.x(), crossing.y()));
  }
}
