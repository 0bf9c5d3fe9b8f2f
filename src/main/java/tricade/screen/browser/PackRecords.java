package tricade.screen.browser;

import java.util.IdentityHashMap;
import java.util.Optional;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.Setup;
import tricade.play.record.LevelRecords;
import tricade.play.save.Progress;
import tricade.store.pack.ShippedPacks;

/**
 * The player's records for the levels of a pack, at the chosen difficulty and number of players.
 * Each pack is looked up once.
 */
public final class PackRecords<T> {
  private final LevelRecords records;
  private final Setup setup;
  private final Game game;
  private final GameLevels<T> kind;
  private final int levelReached;
  private final IdentityHashMap<Parsed<T>, Optional<LevelRecords.Best>> levels =
      new IdentityHashMap<>();

  public PackRecords(
      LevelRecords records, Progress progress, Setup setup, Game game, GameLevels<T> kind) {
    this.records = records;
    this.setup = setup;
    this.kind = kind;
    this.game = game;
    levelReached = progress.reached(game, game.packMode());
  }

  /** The furthest level of the game's own campaign that the player has come to. */
  int levelReached() {
    return levelReached;
  }

  Optional<LevelRecords.Best> of(Pack<T> pack, Parsed<T> parsed) {
    return levels.computeIfAbsent(
        parsed,
        key ->
            parsed.level() == null
                ? Optional.empty()
                : records.best(
                    game,
                    setup,
                    pack.equals(ShippedPacks.campaign(kind.type()))
                        ? Game.ownLevel(
                            game.packMode(),
                            kind.stop(pack.levels(), pack.parsedLevels().indexOf(parsed))
                                .medalLevel())
                        : kind.type().fingerprint(parsed.level())));
  }

  int cleared(Pack<T> pack) {
    return (int)
        pack.parsedLevels().stream().filter(parsed -> of(pack, parsed).isPresent()).count();
  }
}
