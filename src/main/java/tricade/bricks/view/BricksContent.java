package tricade.bricks.view;

import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.Pack;
import tricade.content.RunContent;
import tricade.core.Ids;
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
    return setup.mode().equals(Shuffle.MODE)
        ? LevelType.LEVELS.carried(
            "",
            Shuffle.draw(
                library.entries().stream().map(Library.Entry::pack).toList(), setup.seed()))
        : from(ShippedPacks.campaign(LevelType.LEVELS), setup);
  }

  /** A shuffle kept its levels in every snapshot then. */
  static RunContent ofReleaseTwo(Setup setup, Snapshot world) {
    return setup.mode().equals(Shuffle.MODE)
        ? RunContent.of("", world.texts("levels"))
        : from(ShippedPacks.read(LevelType.LEVELS, "release-2/campaign"), setup);
  }

  private static RunContent from(Pack<Level> campaign, Setup setup) {
    if (!setup.mode().equals(Daily.MODE)) {
      return campaign.carried();
    }
    DailyLevels daily = DailyLevels.of(campaign.levels(), setup.seed());
    return LevelType.LEVELS.carried("", daily.levels()).twisted(Ids.of(daily.twist()), 0);
  }
}
