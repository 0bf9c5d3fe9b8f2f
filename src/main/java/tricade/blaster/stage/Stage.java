package tricade.blaster.stage;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.content.shooter.Definitions;
import tricade.content.shooter.Heading;
import tricade.content.shooter.ShooterLevel;

/**
 * One stage of Blaster.
 *
 * @param arrivals in the order of their ticks; there is at least one
 * @param checkpoints the ticks at which a continue can begin, apart from the start
 */
public record Stage(
    Heading heading,
    List<Arrival> arrivals,
    List<Integer> checkpoints,
    List<Condition> conditions,
    Definitions<BossDesign> definitions)
    implements ShooterLevel<Stage, BossDesign> {
  /** How far the ground moves in a tick, in world units. */
  public static final double SCROLL = 1;

  /** While so many enemies are on the field or on their way, no more are sent. */
  public static final int MOST_AT_ONCE = 600;

  @Override
  public Stage withHeading(Heading other) {
    return new Stage(other, arrivals, checkpoints, conditions, definitions);
  }

  /**
   * The factor on the speed of shots in a stage of that rank. On a path, speed goes by its square
   * root.
   */
  public static double pace(int rank) {
    return 0.9 + 0.175 * (rank - 1);
  }

  public String title() {
    return heading.title();
  }

  /** Which of {@link StageType#PLACES} it flies over, from 0. */
  public int placeNumber() {
    return StageType.PLACES.indexOf(StageType.STAGES.place(heading));
  }

  /** When the last thing enters, which is usually its boss. */
  public int lastTick() {
    return arrivals.get(arrivals.size() - 1).tick();
  }

  /** Those from one tick up to, but not including, another. */
  public List<Arrival> between(int from, int to) {
    return arrivals.subList(firstFrom(from), firstFrom(to));
  }

  public Stream<Formation> formations() {
    return arrivals.stream().filter(Formation.class::isInstance).map(Formation.class::cast);
  }

  /** Its bosses and set pieces, as they come. */
  public List<BossDesign> bosses() {
    return arrivals.stream().flatMap(arrival -> bossOf(arrival).stream()).toList();
  }

  public Optional<BossDesign> bossOf(Arrival arrival) {
    return arrival instanceof Arrival.OfBoss sent
        ? Optional.of(definitions.boss(sent.boss()))
        : Optional.empty();
  }

  /** The boss that is the last thing to enter, if one is. */
  public Optional<BossDesign> finalBoss() {
    return bossOf(arrivals.get(arrivals.size() - 1));
  }

  /** Whether it has a boss of its own, so that it needs no default one. */
  boolean hasBoss() {
    return finalBoss().isPresent() || bosses().stream().anyMatch(boss -> !boss.isSetPiece());
  }

  private int firstFrom(int tick) {
    int low = 0;
    for (int high = arrivals.size(); low < high; ) {
      int middle = (low + high) / 2;
      if (arrivals.get(middle).tick() < tick) {
        low = middle + 1;
      } else {
        high = middle;
      }
    }
    return low;
  }
}
