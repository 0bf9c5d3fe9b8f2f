package tricade.play.record;

import static tricade.language.Messages.msg;

import java.nio.file.Path;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.play.Game;
import tricade.store.Format;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.WriteQueue;

/**
 * What each game's list of levels remembers, in {@code bookmarks.json}: where it was left, the
 * favourites, and the packs played last. Two running copies keep each other's changes.
 */
public final class Bookmarks {
  public static final int MOST_RECENT = 12;

  /** The keys of the chosen pack and level, and the ids of shelf and order. Each may be empty. */
  public record Place(String pack, String level, String shelf, String order) {
    public Place {
      Stream.of(pack, level, shelf, order).forEach(Objects::requireNonNull);
    }
  }

  /**
   * One game's bookmarks.
   *
   * @param favourites the keys of packs and of levels
   * @param recent the keys of packs, the latest first
   */
  public record OfGame(Place place, List<String> favourites, List<String> recent) {
    static final OfGame NONE = new OfGame(new Place("", "", "", ""), List.of(), List.of());

    public OfGame {
      Objects.requireNonNull(place);
      favourites = List.copyOf(favourites);
      recent = List.copyOf(recent);
    }
  }

  /** The file's content, by the ids of the games. */
  public record Stored(Map<String, OfGame> games) {
    public Stored {
      games = Collections.unmodifiableMap(new TreeMap<>(Map.copyOf(games)));
    }
  }

  public static final Format<Stored> FORMAT =
      Format.ofFields(msg("a list of bookmarks"), Stored.class);

  private record Change(String game, UnaryOperator<OfGame> edit) {
    void applyTo(Map<String, OfGame> games) {
      games.put(game, edit.apply(games.getOrDefault(game, OfGame.NONE)));
    }
  }

  private final Path path;
  private final JsonFile<Stored> file;
  private final WriteQueue writes;
  private final Queue<Change> unwritten = new ConcurrentLinkedQueue<>();
  private @Nullable Map<String, OfGame> known;

  public Bookmarks(Home home, WriteQueue writes, Consumer<String> notices) {
    this.writes = writes;
    path = home.file("bookmarks.json");
    file = new JsonFile<>(path, FORMAT, notices);
  }

  public OfGame of(Game game) {
    return known().getOrDefault(game.id(), OfGame.NONE);
  }

  public void leaveAt(Game game, Place place) {
    change(game, old -> new OfGame(place, old.favourites(), old.recent()));
  }

  public void setFavourite(Game game, String key, boolean favourite) {
    change(
        game,
        old ->
            new OfGame(
                old.place(),
                Stream.concat(old.favourites().stream(), Stream.of(key))
                    .filter(other -> favourite || !other.equals(key))
                    .distinct()
                    .toList(),
                old.recent()));
  }

  public void notePlayed(Game game, String pack) {
    change(
        game,
        old ->
            new OfGame(
                old.place(),
                old.favourites(),
                Stream.concat(Stream.of(pack), old.recent().stream())
                    .distinct()
                    .limit(MOST_RECENT)
                    .toList()));
  }

  private Map<String, OfGame> known() {
    if (known == null) {
      known = new HashMap<>(file.load().map(Stored::games).orElse(Map.of()));
    }
    return known;
  }

  private void change(Game game, UnaryOperator<OfGame> edit) {
    if (!edit.apply(of(game)).equals(of(game))) {
      Change change = new Change(game.id(), edit);
      change.applyTo(known());
      unwritten.add(change);
      writes.submit(path, msg("Your bookmarks could not be saved"), this::write);
    }
  }

  private void write() {
    List<Change> changes = List.copyOf(unwritten);
    file.update(
        stored -> {
          Map<String, OfGame> games = new HashMap<>(stored.map(Stored::games).orElse(Map.of()));
          changes.forEach(change -> change.applyTo(games));
          return new Stored(games);
        });
    changes.forEach(unwritten::remove);
  }
}
