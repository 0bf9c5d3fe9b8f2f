package tricade.bricks.view;

import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.LongStream;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.Pack;
import tricade.content.RunContent;
import tricade.core.Snapshot;
import tricade.play.Daily;
import tricade.play.Setup;
import tricade.screen.Daemons;
import tricade.store.pack.Library;
import tricade.store.pack.ShippedPacks;

/** What each mode of Bricks plays. */
final class BricksContent {
  private static final AtomicBoolean SHUFFLE_PREPARED = new AtomicBoolean();
  private static final int PRACTICE_DRAWS = 3;

  private BricksContent() {}

  /**
   * A first shuffle has to read every set and runs a bot that the JVM has not compiled yet. This
   * does both in the background, once, and changes nothing about what is drawn.
   */
  static void prepareShuffle(Library<Level> library) {
    if (!SHUFFLE_PREPARED.getAndSet(true)) {
      Daemons.thread(
              "shuffle warm-up",
              () -> LongStream.range(0, PRACTICE_DRAWS).forEach(seed -> shuffled(library, seed)))
          .start();
    }
  }

  /** For a run that begins now. */
  static RunContent of(Setup setup, Library<Level> library) {
    Pack<Level> campaign = ShippedPacks.campaign(LevelType.LEVELS);
    return switch (setup.mode()) {
      case Shuffle.MODE -> LevelType.LEVELS.carried("", shuffled(library, setup.seed()));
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

  private static List<Level> shuffled(Library<Level> library, long seed) {
    return Shuffle.draw(library.entries().stream().map(Library.Entry::pack).toList(), seed);
  }
}
