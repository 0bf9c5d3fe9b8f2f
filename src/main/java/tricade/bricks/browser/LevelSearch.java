package tricade.bricks.browser;

import java.util.ArrayList;
import java.util.List;
import tricade.core.Text;
import tricade.core.Ticks;
import tricade.level.FileNames;
import tricade.level.Pack;
import tricade.level.ParsedLevel;
import tricade.store.Library;

/** The library as the level list sees it: read in the background, kept fresh, and searched. */
final class LevelSearch {
  private static final int RESCAN_TICKS = Ticks.of(0.75);

  /** A pack, and those of its levels that the search lets through. */
  record Match(Library.Entry entry, List<ParsedLevel> parsedLevels) {}

  private final Library library;
  private volatile List<Library.Entry> entries = List.of();
  private volatile boolean scanning;
  private List<Library.Entry> matchedEntries = List.of();
  private String matchedQuery = "";
  private List<Match> matches = List.of();
  private int rest;

  LevelSearch(Library library) {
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
    List<Library.Entry> current = entries;
    if (!query.equals(matchedQuery) || !current.equals(matchedEntries)) {
      matchedQuery = query;
      matchedEntries = current;
      matches =
          current.stream()
              .map(entry -> match(entry, query))
              .filter(match -> query.isEmpty() || !match.parsedLevels().isEmpty())
              .toList();
    }
    return matches;
  }

  private static Match match(Library.Entry entry, String query) {
    Pack pack = entry.pack();
    boolean whole = Text.folded(pack.name()).contains(query);
    return new Match(
        entry,
        whole
            ? pack.parsedLevels()
            : pack.parsedLevels().stream()
                .filter(parsed -> Text.folded(searchable(parsed)).contains(query))
                .toList());
  }

  private static String searchable(ParsedLevel parsed) {
    return parsed.title()
        + "\n"
        + FileNames.stem(parsed.file())
        + "\n"
        + (parsed.level() == null ? "" : parsed.level().author());
  }

  private void scan() {
    boolean first = entries.isEmpty();
    List<Library.Entry> found = new ArrayList<>();
    library.scan(
        entry -> {
          found.add(entry);
          if (first) {
            entries = List.copyOf(found);
          }
        });
    if (!found.equals(entries)) {
      entries = List.copyOf(found);
    }
    scanning = false;
  }
}
