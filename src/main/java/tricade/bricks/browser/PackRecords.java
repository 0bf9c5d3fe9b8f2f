package tricade.bricks.browser;

import java.util.IdentityHashMap;
import java.util.Optional;
import tricade.level.Pack;
import tricade.level.ParsedLevel;
import tricade.level.text.LevelWriter;
import tricade.play.Game;
import tricade.play.LevelRecords;
import tricade.screen.Services;
import tricade.store.ShippedPacks;

/**
 * The player's records for the levels of a pack, at the chosen difficulty. Each pack is looked up
 * once.
 */
final class PackRecords {
  private final Services services;
  private final Game game;
  private final IdentityHashMap<ParsedLevel, Optional<LevelRecords.Best>> levels =
      new IdentityHashMap<>();

  PackRecords(Services services, Game game) {
    this.services = services;
    this.game = game;
  }

  Optional<LevelRecords.Best> of(Pack pack, ParsedLevel parsed) {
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
                        pack.equals(ShippedPacks.campaign())
                            ? LevelRecords.ownLevel(
                                game.modes().get(0), 1 + pack.parsedLevels().indexOf(parsed))
                            : LevelWriter.fingerprint(parsed.level())));
  }

  int cleared(Pack pack) {
    return (int)
        pack.parsedLevels().stream().filter(parsed -> of(pack, parsed).isPresent()).count();
  }
}
