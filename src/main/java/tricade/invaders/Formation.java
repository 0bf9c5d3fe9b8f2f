package tricade.invaders;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Snapshot;
import tricade.core.World;

/** Five rows of eleven. How they move is up to a {@link March}. */
final class Formation {
  static final int COLUMNS = 11;
  static final int ROWS = 5;
  static final int PITCH_X = 72;
  static final int PITCH_Y = 56;
  static final int DROP = 28;
  static final int TOP = 104;

  /** The living, from the bottom left row by row: the order in which the ripple runs. */
  final List<Invader> living = new ArrayList<>();

  /** The centre of the whole grid, dead places included. */
  double x = World.WIDTH / 2.0;

  double y;

  /** 1 for right, -1 for left. */
  int direction = 1;

  Formation(int rowsLower) {
    y = TOP + 2 * PITCH_Y + rowsLower * DROP;
    for (int row = ROWS - 1; row >= 0; row--) {
      for (int column = 0; column < COLUMNS; column++) {
        living.add(new Invader(column, row, x + (column - 5) * PITCH_X, y + (row - 2) * PITCH_Y));
      }
    }
  }

  /** How far the outermost living invader is from the edge on that side, 1 or -1. */
  double roomTowards(int side) {
    double room = Playfield.RIGHT - Playfield.LEFT;
    for (Invader invader : living) {
      room =
          Math.min(
              room,
              (side > 0 ? Playfield.RIGHT - invader.x : invader.x - Playfield.LEFT)
                  - Invader.HALF_WIDTH);
    }
    return room;
  }

  /** The lowest of each column: those that can fire, and be hit. */
  List<Invader> frontRank() {
    List<Invader> front = new ArrayList<>();
    int columnsSeen = 0;
    for (Invader invader : living) {
      if ((columnsSeen & (1 << invader.column)) == 0) {
        columnsSeen |= 1 << invader.column;
        front.add(invader);
      }
    }
    return front;
  }

  /** Where an invader will be after marching that far, turning at the edges. */
  double driftOver(double distance) {
    double ahead = Math.max(0, roomTowards(direction));
    return direction
        * (distance <= ahead ? distance : Math.max(2 * ahead - distance, -roomTowards(-direction)));
  }

  Snapshot snapshot() {
    return Snapshot.at(x, y)
        .put("direction", direction)
        .putAll("living", living, Invader::snapshot)
        .build();
  }

  void restore(Snapshot saved) {
    x = saved.position("x");
    y = saved.position("y");
    direction = saved.sign("direction");
    living.clear();
    living.addAll(saved.list("living", Invader::restore));
    Snapshot.check(!living.isEmpty() && living.size() <= ROWS * COLUMNS, "living");
  }
}
