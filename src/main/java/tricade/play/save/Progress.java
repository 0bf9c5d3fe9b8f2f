package tricade.play.save;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import tricade.play.Game;
import tricade.store.Format;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.WriteQueue;

/** The furthest level that a player has reached in a game, which opens it for practice. */
public final class Progress {
  /** The file's content; the first level is 1. */
  public record Stored(int round) {}

  public static final Format<Stored> FORMAT = Format.ofFields("a record of progress", Stored.class);

  private final Home home;
  private final WriteQueue writes;
  private final Consumer<String> notices;
  private final Map<String, Integer> sinceLaunch = new HashMap<>();

  public Progress(Home home, WriteQueue writes, Consumer<String> notices) {
    this.home = home;
    this.writes = writes;
    this.notices = notices;
  }

  public int reached(Game game, String mode) {
    return Math.max(
        sinceLaunch.getOrDefault(game.id() + mode, 1),
        game.progressFile(mode).flatMap(name -> file(name).load()).map(Stored::round).orElse(1));
  }

  void reach(Game game, String mode, int level) {
    if (level > sinceLaunch.getOrDefault(game.id() + mode, 1)) {
      sinceLaunch.put(game.id() + mode, level);
      game.progressFile(mode)
          .ifPresent(
              name ->
                  writes.submit(
                      home.file(name),
                      "Your progress",
                      () ->
                          file(name)
                              .update(
                                  stored ->
                                      new Stored(
                                          Math.max(level, stored.map(Stored::round).orElse(1))))));
    }
  }

  private JsonFile<Stored> file(String name) {
    return new JsonFile<>(home.file(name), FORMAT, notices);
  }
}
