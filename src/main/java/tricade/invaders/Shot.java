package tricade.invaders;

import tricade.core.Snapshot;
import tricade.core.Ticks;

/** A bullet, the player's or an invader's. */
public final class Shot {
  /** Each kind has its own model and speed, in world units a second; negative is up. */
  public enum Kind {
    BOLT(-840),
    ZIGZAG(300),
    PLUNGER(260),
    CORKSCREW(280);

    final int speed;

    Kind(int speed) {
      this.speed = speed;
    }
  }

  static final int HALF_WIDTH = 3;
  static final int HALF_LENGTH = 12;

  final Kind kind;
  final double x;
  final double step;
  double y;

  /** Who fired it, if a player did. */
  int player;

  Shot(Kind kind, double x, double y, double pace) {
    this.kind = kind;
    this.x = x;
    this.y = y;
    step = kind.speed * pace * Ticks.SECONDS;
  }

  Shot firedBy(int who) {
    player = who;
    return this;
  }

  public Kind kind() {
    return kind;
  }

  public double x() {
    return x;
  }

  public double y() {
    return y;
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y).put("kind", kind).put("player", player).build();
  }

  static Shot restore(Snapshot saved, double pace) {
    return new Shot(
            saved.choice("kind", Kind.class), saved.position("x"), saved.position("y"), pace)
        .firedBy(saved.has("player") ? saved.count("player") : 0);
  }
}
