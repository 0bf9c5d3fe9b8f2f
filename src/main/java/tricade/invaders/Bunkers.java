package tricade.invaders;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Snapshot;
import tricade.core.World;

/** Four shelters, each built of small blocks that go one by one. */
public final class Bunkers {
  public static final int BLOCK = 12;

  private static final int TOP = 552;
  private static final List<String> SHAPE =
      List.of(".######.", "########", "########", "###..###", "##....##");

  /** One piece, by its centre. */
  public record Piece(double x, double y) {}

  private final List<Piece> pieces = new ArrayList<>();

  /** Without any, for Classic. */
  Bunkers() {}

  static Bunkers built() {
    Bunkers bunkers = new Bunkers();
    for (int bunker = 0; bunker < 4; bunker++) {
      double left = World.WIDTH / 2.0 + (bunker - 1.5) * 230 - 3.5 * BLOCK;
      for (int row = 0; row < SHAPE.size(); row++) {
        for (int column = 0; column < SHAPE.get(row).length(); column++) {
          if (SHAPE.get(row).charAt(column) == '#') {
            bunkers.pieces.add(new Piece(left + column * BLOCK, TOP + row * BLOCK));
          }
        }
      }
    }
    return bunkers;
  }

  public List<Piece> pieces() {
    return Collections.unmodifiableList(pieces);
  }

  /** Says whether the shot hit. It takes the first piece in its way, and perhaps some beside it. */
  boolean absorb(Shot shot, Rng rng, Consumer<Event> events) {
    Piece first = null;
    for (Piece piece : pieces) {
      if (covers(piece, shot.x)
          && Math.abs(piece.y() - shot.y) <= Shot.HALF_LENGTH
          && (first == null || (piece.y() - first.y()) * shot.step < 0)) {
        first = piece;
      }
    }
    Piece hit = first;
    if (hit != null) {
      crumble(
          piece ->
              piece.equals(hit)
                  || (Numbers.length(piece.x() - hit.x(), piece.y() - hit.y()) <= BLOCK
                      && rng.chance(0.3)),
          events);
    }
    return hit != null;
  }

  void trample(Invader invader, Consumer<Event> events) {
    if (invader.y + Invader.HALF_HEIGHT >= TOP - BLOCK) {
      crumble(piece -> invader.touches(piece.x(), piece.y(), BLOCK / 2.0, BLOCK / 2.0), events);
    }
  }

  /** Whether a shot at that x would meet a piece. */
  boolean shelters(double x) {
    return pieces.stream().anyMatch(piece -> covers(piece, x));
  }

  Snapshot snapshot() {
    return Snapshot.builder()
        .putAll("pieces", pieces, piece -> Snapshot.at(piece.x(), piece.y()).build())
        .build();
  }

  void restore(Snapshot saved) {
    pieces.clear();
    pieces.addAll(
        saved.list("pieces", piece -> new Piece(piece.position("x"), piece.position("y"))));
  }

  private static boolean covers(Piece piece, double x) {
    return Math.abs(piece.x() - x) <= BLOCK / 2.0 + 1;
  }

  private void crumble(Predicate<Piece> doomed, Consumer<Event> events) {
    for (int i = pieces.size() - 1; i >= 0; i--) {
      if (doomed.test(pieces.get(i))) {
        Piece piece = pieces.remove(i);
        events.accept(InvadersEvent.BUNKER_HIT.at(piece.x(), piece.y()));
      }
    }
  }
}
