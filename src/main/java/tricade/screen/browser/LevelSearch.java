package tricade.screen.browser;

import java.util.ArrayList;
import java.util.List;
import tricade.content.FileNames;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.Text;
import tricade.core.Ticks;
import tricade.play.GameLevels;
import tricade.screen.Daemons;
import tricade.store.pack.Library;

/** The library as the level list sees it: read in the background, kept fresh, and searched. */
final class LevelSearch<T> {
  private static final int RESCAN_TICKS = Ticks.of(0.75);

  private final Library<T> library;
  private volatile List<Library.Entry<T>> entries = List.of();
  private volatile boolean scanning;
  private volatile boolean lacksInstalledSets;
  private List<Library.Entry<T>> matchedEntries = List.of();
  private String matchedQuery = "";
  private List<ListedPack<T>> matches = List.of();
  private List<Parsed<T>> allLevels = List.of();
  private int rest;

  LevelSearch(Library<T> library) {
    this.library = library;
  }

  void tick() {
    if (!scanning && --rest < 0) {
      scanning = true;
      rest = RESCAN_TICKS;
      Daemons.thread("level scan", this::scan).start();
    }
  }

  /** The very same list, until the search or the library changes. */
  List<ListedPack<T>> matching(String search) {
    String query = Text.folded(search.strip());
    List<Library.Entry<T>> current = entries;
    if (!query.equals(matchedQuery) || !current.equals(matchedEntries)) {
      matchedQuery = query;
      matchedEntries = current;
      allLevels = inTurns(current);
      matches =
          current.stream()
              .map(entry -> match(entry, query))
              .filter(match -> query.isEmpty() || !match.parsedLevels().isEmpty())
              .toList();
    }
    return matches;
  }

  /** Those of every pack, as of the latest search: each pack's first, then each one's second. */
  List<Parsed<T>> allLevels() {
    return allLevels;
  }

  /** Whether all has been read, and no set of another program was among it. */
  boolean lacksInstalledSets() {
    return lacksInstalledSets;
  }

  /** Levels are rated in this order, so that every pack soon has a rough rating. */
  private List<Parsed<T>> inTurns(List<Library.Entry<T>> packs) {
    List<List<Parsed<T>>> turns = new ArrayList<>();
    for (Library.Entry<T> entry : packs) {
      List<Parsed<T>> levels = entry.pack().parsedLevels();
      for (int i = 0; i < levels.size(); i++) {
        if (i == turns.size()) {
          turns.add(new ArrayList<>());
        }
        turns.get(i).add(levels.get(i));
      }
    }
    return turns.stream().flatMap(List::stream).toList();
  }

  private ListedPack<T> match(Library.Entry<T> entry, String query) {
    Pack<T> pack = entry.pack();
    boolean whole = Text.folded(pack.name() + "\n" + Titles.of(entry)).contains(query);
    return new ListedPack<>(
        entry,
        whole
            ? pack.parsedLevels()
            : pack.parsedLevels().stream()
                .filter(parsed -> Text.folded(searchable(parsed)).contains(query))
                .toList());
  }

  private String searchable(Parsed<T> parsed) {
    return parsed.title()
        + "\n"
        + GameLevels.shownTitle(parsed)
        + "\n"
        + FileNames.stem(parsed.file())
        + "\n"
        + (parsed.level() == null ? "" : parsed.type().author(parsed.level()));
  }

  private void scan() {
    boolean first = entries.isEmpty();
    List<Library.Entry<T>> found = new ArrayList<>();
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
    lacksInstalledSets =
        found.stream().noneMatch(entry -> entry.origin() == Library.Origin.INSTALLED);
    scanning = false;
  }
}
