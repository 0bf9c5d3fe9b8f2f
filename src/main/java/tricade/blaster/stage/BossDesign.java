package tricade.blaster.stage;

import static tricade.language.Messages.msgc;

import java.util.List;
import java.util.Optional;
import tricade.content.flight.Side;
import tricade.content.shooter.Fight;
import tricade.content.shooter.Phased;
import tricade.core.Ids;
import tricade.language.Labelled;
import tricade.language.Message;

/**
 * How a boss or a set piece is built and fights. Distances are in world units.
 *
 * @param note a few words for the help
 * @param looks its bodies, one after another
 * @param guns what each of its parts fires
 */
public record BossDesign(
    String id,
    String note,
    Body body,
    List<Phased<BossLook>> looks,
    List<Phased<Move>> moves,
    List<Part> parts,
    List<Gun> guns,
    Fight<AttackPattern> fight)
    implements EnemyType {
  /** A set piece is armoured until its parts are gone, and leaves if that takes too long. */
  public enum Role implements Labelled {
    BOSS(msgc("role of a boss", "Boss")),
    FLYING_SET_PIECE(msgc("role of a boss", "Flying set piece")),
    GROUND_SET_PIECE(msgc("role of a boss", "Ground set piece"));

    private final Message label;

    Role(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /** How it moves between attacks. */
  public enum Roaming implements Labelled {
    SWAY(msgc("movement", "Sway")),
    EIGHT(msgc("movement", "Eight")),
    FOLLOW(msgc("movement", "Follow")),
    STAY(msgc("movement", "Stay"));

    private final Message label;

    Roaming(Message label) {
      this.label = label;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /** What is left once its parts are gone. A kill within the par, in ticks, pays a bonus. */
  public record Body(Role role, int strength, int points, int par) {}

  /** How it roams, and the row that it keeps to. */
  public record Move(Roaming roaming, int homeY) {}

  /**
   * A gun that can be shot off, at that distance from the centre.
   *
   * @param phase the one in which it appears, from 0; it goes with the next change of body
   * @param shields whether the body cannot be hurt while it stands
   */
  public record Part(int x, int y, Side side, int strength, int phase, boolean shields) {}

  public BossDesign withFight(Fight<AttackPattern> other) {
    return new BossDesign(id, note, body, looks, moves, parts, guns, other);
  }

  public BossLook firstLook() {
    return looks.get(0).value();
  }

  public boolean shows(Part part, int phase) {
    return part.phase <= phase && part.phase >= Phased.in(looks, phase).phase();
  }

  /** Its parts one by one, each where it stands. */
  public List<Part> eachPart() {
    return parts.stream()
        .flatMap(
            part ->
                part.side.copies().stream()
                    .map(
                        mirrored ->
                            new Part(
                                mirrored ? -part.x : part.x,
                                part.y,
                                Side.LEFT,
                                part.strength,
                                part.phase,
                                part.shields)))
        .toList();
  }

  public boolean isSetPiece() {
    return body.role != Role.BOSS;
  }

  @Override
  public String sprite() {
    return Ids.of(firstLook());
  }

  @Override
  public int halfWidth() {
    return firstLook().halfWidth;
  }

  @Override
  public int halfHeight() {
    return firstLook().halfHeight;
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
