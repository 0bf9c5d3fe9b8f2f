package tricade.screen.browser;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import tricade.content.FileNames;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.Ids;
import tricade.play.record.Ratings.Rating;
import tricade.store.Disk;
import tricade.store.pack.Library;

/** A pack, and those of its levels that the list shows, in the order in which it shows them. */
record ListedPack<T>(Library.Entry<T> entry, List<Parsed<T>> parsedLevels) {
  Pack<T> pack() {
    return entry.pack();
  }

  ListedPack<T> showing(List<Parsed<T>> levels) {
    return new ListedPack<>(entry, levels);
  }

  /** What bookmarks call the pack. It holds no path, since a home folder may move. */
  String key() {
    return Ids.of(entry.origin())
        + "/"
        + (entry.path() == null ? pack().name() : Disk.name(entry.path()));
  }

  /** What bookmarks call one of its levels. */
  @SuppressWarnings("ReferenceEquality") // A set may hold the same level twice.
  String key(Parsed<T> parsed) {
    int index = 0;
    while (pack().parsedLevels().get(index) != parsed) {
      index++;
    }
    return key() + "/" + nameOfLevel(index);
  }

  /** The places, among the shown levels, of those whose keys pass the test. */
  IntStream placesOf(Predicate<String> keys) {
    String prefix = key() + "/";
    Set<Parsed<T>> passed = Collections.newSetFromMap(new IdentityHashMap<>());
    IntStream.range(0, pack().parsedLevels().size())
        .filter(index -> keys.test(prefix + nameOfLevel(index)))
        .forEach(index -> passed.add(pack().parsedLevels().get(index)));
    return IntStream.range(0, parsedLevels.size())
        .filter(place -> passed.contains(parsedLevels.get(place)));
  }

  /** The mean of the shown levels that have a rating. */
  Optional<Rating> rating(LevelRater<T> rater) {
    List<Rating> known = parsedLevels.stream().flatMap(level -> rater.of(level).stream()).toList();
    return known.isEmpty()
        ? Optional.empty()
        : Optional.of(
            new Rating(
                known.stream().mapToDouble(rating -> rating.livesLost() / known.size()).sum(),
                known.stream().mapToInt(Rating::seconds).sum() / known.size()));
  }

  /** Its file, or its number in a set that is all one file. */
  private String nameOfLevel(int index) {
    String file = FileNames.lastPart(pack().parsedLevels().get(index).file());
    return pack().type().owns(file) ? file : Integer.toString(index + 1);
  }
}
