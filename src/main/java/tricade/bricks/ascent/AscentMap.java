package tricade.bricks.ascent;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.stream.Collectors;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelReader;
import tricade.bricks.level.text.LevelType;
import tricade.content.RunContent;
import tricade.core.Ids;
import tricade.core.Snapshot;
import tricade.language.Message;
import tricade.shipped.AscentNames;
import tricade.shipped.ShippedNames;

/**
 * All the places of one Ascent, a row for each step from the foot up. A row has a place in each of
 * three lanes, or one in the middle.
 *
 * <p>A run carries it as content: the places' levels in their order, and a line of their kinds for
 * each row.
 */
public record AscentMap(List<List<Place>> rows) {
  public static final int ACTS = 3;

  /** The last is the boss. */
  public static final int STEPS_AN_ACT = 6;

  public static final int STEPS = ACTS * STEPS_AN_ACT;
  public static final int LANES = 3;
  static final int MIDDLE = 1;

  /** One place; its lane is from 0, at the left. */
  public record Place(Stop stop, int lane, Level level) {
    /** What a window calls it. */
    public Message title() {
      return switch (stop) {
        case PLAIN, HARD -> AscentNames.of(level.name());
        case BOSS -> ShippedNames.withArticle(level.rules().boss().label());
        case REPAIR, LANDSLIDE, GALLERY, JUGGLE, DOWNPOUR -> stop.label();
      };
    }
  }

  /** Throws a {@link BadInput} if that is no map. */
  public static AscentMap of(RunContent content) {
    return content.parsed(AscentMap.class, AscentMap::read);
  }

  public RunContent carried() {
    return LevelType.LEVELS
        .carried("", rows.stream().flatMap(List::stream).map(Place::level).toList())
        .sharing(
            rows.stream()
                .map(
                    row ->
                        row.stream()
                            .map(place -> Ids.of(place.stop()))
                            .collect(Collectors.joining(" ")))
                .collect(Collectors.joining("\n")));
  }

  /** The place of that step in that lane, or else its only one. */
  public Place at(int step, int lane) {
    List<Place> row = rows.get(step);
    return row.get(row.size() == 1 ? 0 : lane);
  }

  /** The places that can follow: those in the same lane or the next. */
  public List<Place> waysOn(int step, int lane) {
    return rows.get(step + 1).stream().filter(place -> Math.abs(place.lane() - lane) <= 1).toList();
  }

  private static AscentMap read(RunContent content) {
    Iterator<String> texts = content.levels().iterator();
    List<List<Place>> rows = new ArrayList<>();
    for (String line : content.shared().lines().limit(STEPS + 1).toList()) {
      List<String> stops = List.of(line.split(" ", -1));
      Snapshot.check(stops.size() == 1 || stops.size() == LANES, "shared");
      List<Place> row = new ArrayList<>();
      for (String stop : stops) {
        Snapshot.check(texts.hasNext(), "levels");
        row.add(
            new Place(
                Ids.parse(stop, "stop", List.of(Stop.values())),
                stops.size() == 1 ? MIDDLE : row.size(),
                LevelReader.read("levels", texts.next()).levelOrThrow()));
      }
      rows.add(List.copyOf(row));
    }
    Snapshot.check(rows.size() == STEPS, "shared");
    return new AscentMap(List.copyOf(rows));
  }
}
