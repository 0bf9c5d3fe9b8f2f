package tricade.invaders.onslaught;

import java.util.List;
import tricade.content.flight.Curve;
import tricade.content.flight.Curves;
import tricade.content.flight.FlightPath;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.Snapshot;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.invaders.Playfield;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.Group;
import tricade.invaders.waves.Planet;

/** One alien: it flies in, holds its place in its group, and now and then dives at a fighter. */
public final class Alien {
  static final int RADIUS = 31;

  /** Bolts pass under or over anything but a diver that is further from the plane than this. */
  static final int REACH = 75;

  public static final int STARE_TICKS = Ticks.of(1.1);
  static final int BEAM_TICKS = Ticks.of(0.65);

  /** It leaves the path for its place over this many last ticks. */
  private static final int PEEL_TICKS = 40;

  /** A world may define its own dives, and one of those may never reach the bottom. */
  private static final int LONGEST_DIVE = Ticks.of(20);

  /** World units of height for each unit of a dive's path. */
  private static final int DIVE_RISE = 4;

  private static final double PASSING_SPEED = 6;
  private static final Bounds FAR = new Bounds(-1e6, 1e6);

  /** What it is doing. */
  public enum State {
    ENTERING,
    HOLDING,
    DIVING,
    RETURNING,
    BEAMING,
    /** In a bonus round: it flies its path to the end, harmless, and is gone. */
    PASSING
  }

  final AlienKind kind;

  /**
   * Which group of the current set it is in, and which member; the group is -1 for one that only
   * dives.
   */
  final int group;

  final int member;
  State state = State.ENTERING;

  /** Ticks in this state; negative while it waits to set out. */
  int clock;

  int strength;
  double x;
  double y;
  double height;

  /** The last tick's movement. */
  double dx;

  double dy;
  private double diveFromX;
  private double diveFromY;
  private double diveToX;
  private int dive;

  Alien(AlienKind kind, int group, int member) {
    this.kind = kind;
    this.group = group;
    this.member = member;
    strength = kind.strength;
  }

  static Alien of(Group own, int group, int member, Curves curves) {
    Alien alien = new Alien(own.kind(), group, member);
    alien.clock = -own.setsOut(member);
    alien.moveTo(own.mirror(curves.of(own.entry()).at(0)));
    alien.dx = 0;
    alien.dy = 0;
    return alien;
  }

  void diveAt(double targetX, int pattern) {
    state = State.DIVING;
    clock = 0;
    diveFromX = x;
    diveFromY = y;
    diveToX = targetX;
    dive = pattern % Planet.DIVES.size();
  }

  void stare() {
    state = State.BEAMING;
    clock = 0;
  }

  /** Says whether it has gone for good. */
  boolean tick(List<Group> groups, int waveClock, Curves curves, double pace) {
    clock++;
    if (state == State.DIVING) {
      moveTo(diveAfter(0, curves, pace));
      if (y > World.HEIGHT + 50 || clock > LONGEST_DIVE) {
        state = State.RETURNING;
        clock = 0;
        return group < 0;
      }
      return false;
    }
    Group own = groups.get(group);
    FlightPath.Point place = own.place(member, waveClock);
    switch (state) {
      case ENTERING -> {
        Curve path = curves.of(own.entry());
        approach(
            own.mirror(path.at(Math.max(0, clock) * Group.ENTRY_SPEED)),
            place,
            (int) (path.length() / Group.ENTRY_SPEED) + PEEL_TICKS / 2);
      }
      case PASSING -> {
        Curve path = curves.of(own.entry());
        moveTo(own.mirror(path.at(Math.max(0, clock) * PASSING_SPEED)));
        return clock * PASSING_SPEED > path.length();
      }
      case RETURNING ->
          approach(new FlightPath.Point(place.x(), -500 + 8 * clock, 160), place, 2 * PEEL_TICKS);
      // It stands still for its beam, and then catches up with its place.
      case BEAMING -> {
        moveTo(new FlightPath.Point(x, y, 0));
        state = clock >= STARE_TICKS + BEAM_TICKS ? State.HOLDING : state;
      }
      case HOLDING, DIVING ->
          moveTo(
              new FlightPath.Point(
                  Numbers.approach(x, place.x(), 6),
                  Numbers.approach(y, place.y(), 6),
                  place.height()));
    }
    return false;
  }

  public boolean setOut() {
    return clock >= 0;
  }

  boolean inReach() {
    return setOut() && (state == State.DIVING || Math.abs(height) <= REACH) && y > 0;
  }

  public boolean burning() {
    return state == State.BEAMING && clock >= STARE_TICKS;
  }

  public boolean shielded() {
    return kind == AlienKind.BEETLE && strength > 1;
  }

  private void approach(FlightPath.Point onPath, FlightPath.Point place, int arrival) {
    double part = Numbers.clamp(1 - (arrival - clock) / (double) PEEL_TICKS, 0, 1);
    moveTo(onPath.towards(place, part * part * (3 - 2 * part)));
    if (clock <= 1) {
      dx = 0;
      dy = 0;
    }
    state = clock >= arrival ? State.HOLDING : state;
  }

  /**
   * Where its dive will have taken it. The path is stretched between where it began and where the
   * fighter was.
   */
  FlightPath.Point diveAfter(int moreTicks, Curves curves, double pace) {
    Curve path = curves.of(Planet.DIVES.get(dive));
    double depth = Math.max(200, Playfield.PLAYER_Y - diveFromY);
    double ticks =
        1.9 * Numbers.length(depth, (diveToX - diveFromX) / 2) / (kind.diveSpeed() * pace);
    FlightPath.Point point = path.at(path.length() * (clock + moreTicks) / ticks);
    return new FlightPath.Point(
        Numbers.clamp(diveFromX + point.x() / 100 * (diveToX - diveFromX), 40, World.WIDTH - 40),
        Numbers.clamp(diveFromY + point.y() / 100 * depth, -World.HEIGHT, 2 * World.HEIGHT),
        Numbers.clamp(point.height() * DIVE_RISE, 0, World.HEIGHT));
  }

  private void moveTo(FlightPath.Point point) {
    dx = point.x() - x;
    dy = point.y() - y;
    x = point.x();
    y = point.y();
    height = point.height();
  }

  public AlienKind kind() {
    return kind;
  }

  public State state() {
    return state;
  }

  public int clock() {
    return clock;
  }

  public int member() {
    return member;
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  public double height() {
    return height;
  }

  public double dx() {
    return dx;
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y)
        .put("kind", kind)
        .put("group", group)
        .put("member", member)
        .put("state", state)
        .put("clock", clock)
        .put("strength", strength)
        .put("height", height)
        .put("dx", dx)
        .put("dy", dy)
        .put("dive_from_x", diveFromX)
        .put("dive_from_y", diveFromY)
        .put("dive_to_x", diveToX)
        .put("dive", dive)
        .build();
  }

  static Alien restore(Snapshot saved, int groups) {
    Alien alien =
        new Alien(
            saved.choice("kind", AlienKind.class),
            saved.whole("group", -1, groups - 1),
            saved.counter("member"));
    alien.state = saved.choice("state", State.class);
    Snapshot.check(alien.group >= 0 || alien.state == State.DIVING, "state");
    alien.clock = saved.whole("clock");
    alien.strength = saved.tuned("strength", 1, 99);
    alien.x = saved.number("x", FAR);
    alien.y = saved.number("y", FAR);
    alien.height = saved.number("height", FAR);
    alien.dx = saved.number("dx", FAR);
    alien.dy = saved.number("dy", FAR);
    alien.diveFromX = saved.number("dive_from_x", FAR);
    alien.diveFromY = saved.number("dive_from_y", FAR);
    alien.diveToX = saved.position("dive_to_x");
    alien.dive = saved.whole("dive", 0, Planet.DIVES.size() - 1);
    return alien;
  }
}
