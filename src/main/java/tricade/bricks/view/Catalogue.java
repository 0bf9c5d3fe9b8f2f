package tricade.bricks.view;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Text;
import tricade.core.Ticks;
import tricade.level.FileNames;
import tricade.level.Pack;
import tricade.level.Reading;
import tricade.store.Library;

/** The library as the level list sees it: read in the background, kept fresh, and searched. */
final class Catalogue {
  private static final int RESCAN_TICKS = Ticks.of(0.75);

  /** A pack, and those of its levels that the search lets through. */
  record Match(Library.Shelf shelf, List<Reading> readings) {}

  private final Library library;
  private volatile List<Library.Shelf> shelves = List.of();
  private volatile boolean scanning;
  private List<Library.Shelf> matchedShelves = List.of();
  private String matchedQuery = "";
  private List<Match> matches = List.of();
  private int rest;

  Catalogue(Library library) {
    this.library = library;
  }

  void tick() {
    if (!scanning && --rest < 0) {
      scanning = true;
      rest = RESCAN_TICKS;
      Thread scanner = new Thread(this::scan, "level scan");
      scanner.setDaemon(true);
      scanner.start();
    }
  }

  List<Match> matching(String search) {
    String query = Text.folded(search.strip());
    List<Library.Shelf> current = shelves;
    if (!query.equals(matchedQuery) || !current.equals(matchedShelves)) {
      matchedQuery = query;
      matchedShelves = current;
      matches =
          current.stream()
              .map(shelf -> match(shelf, query))
              .filter(match -> query.isEmpty() || !match.readings().isEmpty())
              .toList();
    }
    return matches;
  }

  private static Match match(Library.Shelf shelf, String query) {
    Pack pack = shelf.pack();
    boolean whole = Text.folded(pack.name()).contains(query);
    return new Match(
        shelf,
        whole
            ? pack.readings()
            : pack.readings().stream()
                .filter(reading -> Text.folded(searchable(reading)).contains(query))
                .toList());
  }

  private static String searchable(Reading reading) {
    return reading.title()
        + "\n"
        + FileNames.stem(reading.file())
        + "\n"
        + (reading.level() == null ? "" : reading.level().author());
  }

  private void scan() {
    boolean first = shelves.isEmpty();
    List<Library.Shelf> found = new ArrayList<>();
    library.scan(
        shelf -> {
          found.add(shelf);
          if (first) {
            shelves = List.copyOf(found);
          }
        });
    if (!found.equals(shelves)) {
      shelves = List.copyOf(found);
    }
    scanning = false;
  }
}
