package tricade.screen.browser;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.content.Parsed;
import tricade.core.Ids;
import tricade.core.Ticks;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.record.Bookmarks;
import tricade.play.record.Ratings;
import tricade.play.record.Ratings.Rating;

/**
 * What the level list shows, and what is chosen in it. The choice is held by its keys, so it stays
 * while packs arrive and the order changes.
 */
public final class LevelList<T> {
  /** Ratings come in all the time, and a list that moved with each could not be read. */
  private static final int RESORT_TICKS = Ticks.of(2);

  private final Game game;
  private final Bookmarks bookmarks;
  private final LevelSearch<T> search;
  private final LevelRater<T> rater;
  private final IdentityHashMap<Parsed<T>, Optional<String>> contentKeys = new IdentityHashMap<>();
  private Shelf shelf;
  private Order order;

  /** Empty for whichever comes first. */
  private String packKey;

  private String levelKey;
  private @Nullable Path wanted;
  private List<ListedPack<T>> matches = List.of();
  private List<ListedPack<T>> packs = List.of();
  private int packIndex;
  private int levelIndex;
  private int ratedWhenSorted;
  private int sinceSorted = RESORT_TICKS;

  public LevelList(Game game, GameLevels<T> kind, Bookmarks bookmarks, Ratings ratings) {
    this.game = game;
    this.bookmarks = bookmarks;
    search = new LevelSearch<>(kind.library());
    rater = new LevelRater<>(game, kind, ratings);
    Bookmarks.Place place = bookmarks.of(game).place();
    shelf = named(Shelf.values(), place.shelf());
    order = named(Order.values(), place.order());
    packKey = place.pack();
    levelKey = place.level();
  }

  @SuppressWarnings("ReferenceEquality") // The search keeps its list until something changes.
  void tick(String query) {
    search.tick();
    List<ListedPack<T>> found = search.matching(query);
    // Thousands of levels keep a core busy for minutes, which only sorting is worth.
    rater.tick(levels(), order == Order.AS_LISTED ? levels() : search.allLevels());
    sinceSorted++;
    boolean resort =
        order != Order.AS_LISTED && rater.rated() != ratedWhenSorted && sinceSorted > RESORT_TICKS;
    if (found != matches || resort) {
      matches = found;
      ratedWhenSorted = rater.rated();
      sinceSorted = resort ? 0 : sinceSorted;
      findWanted();
      arrange();
    }
  }

  /** Stops the bot, and remembers the place. */
  void leave() {
    rater.stop();
    bookmarks.leaveAt(game, new Bookmarks.Place(packKey, levelKey, Ids.of(shelf), Ids.of(order)));
  }

  List<ListedPack<T>> packs() {
    return packs;
  }

  int packIndex() {
    return packIndex;
  }

  int levelIndex() {
    return levelIndex;
  }

  Optional<ListedPack<T>> pack() {
    return packs.stream().skip(packIndex).findFirst();
  }

  /** Those shown of the chosen pack. */
  List<Parsed<T>> levels() {
    return pack().map(ListedPack::parsedLevels).orElse(List.of());
  }

  Optional<Parsed<T>> level() {
    return levels().stream().skip(levelIndex).findFirst();
  }

  void choosePack(int index) {
    choose(packs.get(index).key(), "");
  }

  void chooseLevel(int index) {
    pack().ifPresent(pack -> choose(pack.key(), pack.key(pack.parsedLevels().get(index))));
  }

  /** Chooses that level file or pack of the home folder, once the list has it. */
  void chooseWhenFound(Path path) {
    shelf = Shelf.ALL;
    wanted = path;
  }

  /** A search looks through everything, and begins at the top. */
  void searchChanged() {
    shelf = Shelf.ALL;
    choose("", "");
    arrange();
  }

  /** Holds on to what is chosen now, whatever comes before it later. */
  void keepChoice() {
    level().ifPresent(level -> chooseLevel(levelIndex));
  }

  void notePlayed() {
    keepChoice();
    pack().ifPresent(pack -> bookmarks.notePlayed(game, pack.key()));
  }

  Shelf shelf() {
    return shelf;
  }

  void show(Shelf other) {
    shelf = other;
    arrange();
  }

  Order order() {
    return order;
  }

  /** The pack stays chosen, and shows its first level in the new order. */
  void sort(Order other) {
    order = other;
    choose(pack().map(ListedPack::key).orElse(packKey), "");
    arrange();
  }

  boolean isFavourite(String key) {
    return bookmarks.of(game).favourites().contains(key);
  }

  boolean isFavourite(ListedPack<T> pack, Parsed<T> level) {
    return isFavourite(pack.key(level)) || isFavouriteByContent(level);
  }

  void toggleFavouritePack() {
    pack().ifPresent(pack -> toggleFavourite(pack.key()));
  }

  void toggleFavouriteLevel() {
    level()
        .ifPresent(
            level -> {
              ListedPack<T> pack = pack().orElseThrow();
              boolean starred = !isFavourite(pack, level);
              keepChoice();
              Stream.concat(Stream.of(pack.key(level)), contentKey(level).stream())
                  .forEach(key -> bookmarks.setFavourite(game, key, starred));
            });
  }

  Optional<Rating> rating(Parsed<T> parsed) {
    return rater.of(parsed);
  }

  Optional<Rating> rating(ListedPack<T> pack) {
    return pack.rating(rater);
  }

  int levelsToRate() {
    return rater.waiting();
  }

  boolean lacksInstalledSets() {
    return search.lacksInstalledSets();
  }

  /** What loses its star stays on show until the list changes, so that a slip can be undone. */
  private void toggleFavourite(String key) {
    keepChoice();
    bookmarks.setFavourite(game, key, !isFavourite(key));
  }

  private void choose(String pack, String level) {
    wanted = null;
    packKey = pack;
    levelKey = level;
    findChoice();
  }

  private void findWanted() {
    Path path = wanted;
    for (int i = 0; path != null && wanted != null && i < matches.size(); i++) {
      ListedPack<T> pack = matches.get(i);
      Optional<Parsed<T>> level =
          pack.parsedLevels().stream()
              .filter(parsed -> parsed.file().equals(path.toString()))
              .findFirst();
      if (level.isPresent() || path.equals(pack.entry().path())) {
        choose(pack.key(), level.map(pack::key).orElse(""));
      }
    }
  }

  private void arrange() {
    packs =
        order.sorted(
            shelved().stream()
                .map(pack -> pack.showing(order.sorted(pack.parsedLevels(), rater::of)))
                .toList(),
            this::rating);
    findChoice();
  }

  private List<ListedPack<T>> shelved() {
    List<String> recent = bookmarks.of(game).recent();
    return switch (shelf) {
      case ALL -> matches;
      case FAVOURITES ->
          matches.stream()
              .map(pack -> isFavourite(pack.key()) ? pack : favouriteLevelsOf(pack))
              .filter(pack -> isFavourite(pack.key()) || !pack.parsedLevels().isEmpty())
              .toList();
      case RECENT ->
          matches.stream()
              .filter(pack -> recent.contains(pack.key()))
              .sorted(Comparator.comparingInt(pack -> recent.indexOf(pack.key())))
              .toList();
    };
  }

  private ListedPack<T> favouriteLevelsOf(ListedPack<T> pack) {
    Set<Integer> byName = pack.placesOf(this::isFavourite).boxed().collect(Collectors.toSet());
    List<Parsed<T>> levels = pack.parsedLevels();
    return pack.showing(
        IntStream.range(0, levels.size())
            .filter(place -> byName.contains(place) || isFavouriteByContent(levels.get(place)))
            .mapToObj(levels::get)
            .toList());
  }

  private boolean isFavouriteByContent(Parsed<T> level) {
    return contentKey(level).filter(this::isFavourite).isPresent();
  }

  /**
   * A player's own level has a second key, so that its star outlasts a new name as well as an edit.
   */
  private Optional<String> contentKey(Parsed<T> level) {
    return contentKeys.computeIfAbsent(
        level,
        own ->
            Optional.ofNullable(own.editable() ? own.level() : null)
                .map(read -> "content/" + own.type().fingerprint(read)));
  }

  private void findChoice() {
    packIndex = indexOrFirst(packs, pack -> pack.key().equals(packKey));
    levelIndex =
        pack().stream().flatMapToInt(pack -> pack.placesOf(levelKey::equals)).findFirst().orElse(0);
  }

  private static <E> int indexOrFirst(List<E> items, Predicate<E> test) {
    return IntStream.range(0, items.size())
        .filter(index -> test.test(items.get(index)))
        .findFirst()
        .orElse(0);
  }

  /** The first stands in for a name from a later release. */
  private static <E extends Enum<E>> E named(E[] all, String id) {
    return all[indexOrFirst(List.of(all), each -> Ids.of(each).equals(id))];
  }
}
