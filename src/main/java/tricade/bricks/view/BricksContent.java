package tricade.bricks.view;

import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.Pack;
import tricade.content.RunContent;
import tricade.core.Snapshot;
import tricade.play.Daily;
import tricade.play.Setup;
import tricade.store.pack.Library;
import tricade.store.pack.ShippedPacks;

/** What each mode of Bricks plays. */
final class BricksContent {
  private BricksContent() {}

  /** For a run that begins now. */
  static RunContent of(Setup setup, Library<Level> library) {
    Pack<Level> campaign = ShippedPacks.campaign(LevelType.LEVELS);
    return switch (setup.mode()) {
      case Shuffle.MODE ->
          LevelType.LEVELS.carried(
              "",
              Shuffle.draw(
                  library.entries().stream().map(Library.Entry::pack).toList(), setup.seed()));
      case Daily.MODE -> DailyLevels.of(campaign.levels(), setup).carried();
      default -> campaign.carried();
    };
  }

  /** A shuffle kept its levels in every snapshot then. */
  static RunContent ofReleaseTwo(Setup setup, Snapshot world) {
    Pack<Level> campaign = ShippedPacks.read(LevelType.LEVELS, "release-2/campaign");
    return switch (setup.mode()) {
      case Shuffle.MODE -> RunContent.of("", world.texts("levels"));
      case Daily.MODE -> DailyLevels.ofReleaseTwo(campaign.levels(), setup.seed()).carried();
      default -> campaign.carried();
    };
  }
}
