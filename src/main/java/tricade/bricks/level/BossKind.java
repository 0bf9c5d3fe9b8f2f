package tricade.bricks.level;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.language.Labelled;
import tricade.language.Message;

/** The bosses that a level can have. Each usually stands in the middle of the field. */
public enum BossKind implements Labelled {
  NONE(msgc("boss", "None"), Message.verbatim(""), 0, 0, 0, 0, null),
  IDOL(
      msgc("boss", "Idol"),
      msg("Hit it while it looks. Its shots cost a life"),
      16,
      168,
      74,
      94,
      null),
  WARDEN(
      msgc("boss", "Warden"),
      msg("Break the marked bricks, then hit it"),
      6,
      84,
      62,
      54,
      Capsule.DRAG),
  EEL(
      msgc("boss", "Eel"),
      msg("Hit its tail. It eats bricks to heal"),
      6,
      216,
      0,
      0,
      Capsule.REDUCE),
  GOLEM(msgc("boss", "Golem"), msg("Set off its TNT. Its shots cost a life"), 12, 96, 70, 62, null);

  public static final List<BossKind> ALL = List.of(IDOL, WARDEN, EEL, GOLEM);

  private final Message label;
  private final Message weakness;
  private final int hits;
  private final int depth;
  private final int halfWidth;
  private final int halfHeight;
  private final @Nullable Capsule shotEffect;

  /** The sizes are in world units; one that swims about has none. */
  BossKind(
      Message label,
      Message weakness,
      int hits,
      int depth,
      int halfWidth,
      int halfHeight,
      @Nullable Capsule shotEffect) {
    this.label = label;
    this.weakness = weakness;
    this.hits = hits;
    this.depth = depth;
    this.halfWidth = halfWidth;
    this.halfHeight = halfHeight;
    this.shotEffect = shotEffect;
  }

  @Override
  public Message label() {
    return label;
  }

  public Message weakness() {
    return weakness;
  }

  public int hits() {
    return hits;
  }

  /** How far its centre usually is below the top of the grid. */
  public int depth() {
    return depth;
  }

  public int halfWidth() {
    return halfWidth;
  }

  public int halfHeight() {
    return halfHeight;
  }

  /** What its shots do to the paddle; with none, they cost a life. */
  public Optional<Capsule> shotEffect() {
    return Optional.ofNullable(shotEffect);
  }
}
