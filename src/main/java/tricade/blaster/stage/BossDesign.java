package tricade.blaster.stage;

import java.util.List;
import java.util.Optional;
import tricade.content.flight.Side;
import tricade.content.shooter.Fight;
import tricade.core.Ids;

/**
 * How a boss or a set piece is built and fights. Distances are in world units.
 *
 * @param note a few words for the help
 * @param homeY the row that it keeps to
 * @param guns what each of its parts fires
 */
public record BossDesign(
    String id,
    String note,
    Body body,
    Roaming roaming,
    int homeY,
    List<Part> parts,
    List<Gun> guns,
    Fight<AttackPattern> fight)
    implements EnemyType {
  /** A set piece is armoured until its parts are gone, and leaves if that takes too long. */
  public enum Role {
    BOSS,
    FLYING_SET_PIECE,
    GROUND_SET_PIECE
  }

  /** How it moves between attacks. */
  public enum Roaming {
    SWAY,
    EIGHT,
    FOLLOW,
    STAY
  }

  /** What is left once its parts are gone. */
  public record Body(BossLook look, Role role, int strength, int points) {}

  /** A gun that can be shot off, at that distance from the centre. */
  public record Part(int x, int y, Side side, int strength) {}

  /** Its parts one by one, each where it stands. */
  public List<Part> eachPart() {
    return parts.stream()
        .flatMap(
            part ->
                part.side.copies().stream()
                    .map(
                        mirrored ->
                            new Part(
                                mirrored ? -part.x : part.x, part.y, Side.LEFT, part.strength)))
        .toList();
  }

  public boolean isSetPiece() {
    return body.role != Role.BOSS;
  }

  @Override
  public String sprite() {
    return Ids.of(body.look);
  }

  @Override
  public int halfWidth() {
    return body.look.halfWidth;
  }

  @Override
  public int halfHeight() {
    return body.look.halfHeight;
  }

  @Override
  public int strength() {
    return body.strength;
  }

  @Override
  public int points() {
    return body.points;
  }

  @Override
  public boolean onGround() {
    return body.role == Role.GROUND_SET_PIECE;
  }

  @Override
  public Movement movement() {
    return Movement.BY_DESIGN;
  }

  @Override
  public Optional<Gun> gun() {
    return Optional.empty();
  }
}
