package tricade.play.save;

import static tricade.language.Messages.msg;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Consumer;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.store.Format;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.WriteQueue;

/** The furthest level that a player has reached in a game, which opens it for practice. */
public final class Progress {
  /**
   * The file's content; the first level is 1.
   *
   * @param boss the last level whose boss has been met; 0 if none has
   * @param variantsWon how many of the mode's variants have been won, where each opens the next
   */
  public record Stored(int round, int boss, int variantsWon) {
    private static final Stored NONE = new Stored(1, 0, 0);

    private Stored furthest(Stored other) {
      return new Stored(
          Math.max(round, other.round),
          Math.max(boss, other.boss),
          Math.max(variantsWon, other.variantsWon));
    }
  }

  public static final Format<Stored> FORMAT =
      Format.ofFields(msg("a record of progress"), Stored.class);

  private final Home home;
  private final WriteQueue writes;
  private final Consumer<String> notices;
  private final Map<String, Stored> sinceLaunch = new HashMap<>();

  public Progress(Home home, WriteQueue writes, Consumer<String> notices) {
    this.home = home;
    this.writes = writes;
    this.notices = notices;
  }

  public int reached(Game game, String mode) {
    return of(game, mode).round();
  }

  /** Whether the boss that ends that stage or world has been met. */
  public boolean metBoss(Game game, String mode, ModeInfo.Stop stop) {
    Stored stored = of(game, mode);
    return stored.round() > stop.medalLevel() || stored.boss() >= stop.medalLevel();
  }

  public int variantsWon(Game game, String mode) {
    return of(game, mode).variantsWon();
  }

  void reach(Game game, String mode, Stored reached) {
    Stored before = sinceLaunch.getOrDefault(game.id() + mode, Stored.NONE);
    Stored now = before.furthest(reached);
    if (!now.equals(before)) {
      sinceLaunch.put(game.id() + mode, now);
      game.progressFile(mode)
          .ifPresent(
              name ->
                  writes.submit(
                      home.file(name),
                      msg("Your progress could not be saved"),
                      () -> file(name).update(stored -> now.furthest(stored.orElse(now)))));
    }
  }

  private Stored of(Game game, String mode) {
    return sinceLaunch
        .getOrDefault(game.id() + mode, Stored.NONE)
        .furthest(game.progressFile(mode).flatMap(name -> file(name).load()).orElse(Stored.NONE));
  }

  private JsonFile<Stored> file(String name) {
    return new JsonFile<>(home.file(name), FORMAT, notices);
  }
}
