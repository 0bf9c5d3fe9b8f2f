package tricade.screen.browser;

import java.util.IdentityHashMap;
import java.util.Optional;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.record.LevelRecords;
import tricade.screen.Services;
import tricade.store.pack.ShippedPacks;

/**
 * The player's records for the levels of a pack, at the chosen difficulty. Each pack is looked up
 * once.
 */
final class PackRecords<T> {
  private final Services services;
  private final Game game;
  private final GameLevels<T> kind;
  private final IdentityHashMap<Parsed<T>, Optional<LevelRecords.Best>> levels =
      new IdentityHashMap<>();

  PackRecords(Services services, Game game, GameLevels<T> kind) {
    this.kind = kind;
    this.services = services;
    this.game = game;
  }

  Optional<LevelRecords.Best> of(Pack<T> pack, Parsed<T> parsed) {
    return levels.computeIfAbsent(
        parsed,
        key ->
            parsed.level() == null
                ? Optional.empty()
                : services
                    .records()
                    .best(
                        game,
                        services.settings().difficulty,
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
