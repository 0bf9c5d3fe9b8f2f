package tricade.blaster.view;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import tricade.blaster.mode.BlasterMode;
import tricade.blaster.mode.Twist;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.content.Pack;
import tricade.content.RunContent;
import tricade.content.shooter.Definitions;
import tricade.core.Ids;
import tricade.core.Rng;
import tricade.store.pack.ShippedPacks;

/** What each mode of Blaster plays. */
final class BlasterContent {
  private static final int DAILY_STAGES = 2;

  private BlasterContent() {}

  /** For a run that begins now. */
  static RunContent of(BlasterMode mode, long seed) {
    return from(
        mode,
        seed,
        () -> ShippedPacks.campaign(StageType.STAGES),
        StageType.STAGES.known(),
        "missions");
  }

  static RunContent ofReleaseTwo(BlasterMode mode, long seed) {
    return from(
        mode,
        seed,
        () -> ShippedPacks.read(StageType.STAGES, "release-2/voyage"),
        StageType.STAGES.shipped("release-2/voyage"),
        "release-2/missions");
  }

  private static RunContent from(
      BlasterMode mode,
      long seed,
      Supplier<Pack<Stage>> voyage,
      Definitions<BossDesign> known,
      String missionsFolder) {
    StageType type = StageType.STAGES;
    return switch (mode) {
      case MISSIONS -> type.carried("", List.of(), type.shipped(missionsFolder).over(known));
      case VOYAGE, ENDLESS -> type.carried("", voyage.get().levels(), known);
      case DAILY -> daily(voyage.get().levels(), known, seed);
    };
  }

  private static RunContent daily(List<Stage> voyage, Definitions<BossDesign> known, long seed) {
    Rng rng = new Rng(seed);
    List<Stage> chosen = new ArrayList<>(voyage);
    while (chosen.size() > DAILY_STAGES) {
      chosen.remove(rng.below(chosen.size()));
    }
    chosen.replaceAll(stage -> stage.withHeading(stage.heading().withoutStory()));
    return StageType.STAGES
        .carried("", chosen, known)
        .twisted(Ids.of(rng.pick(Twist.DAILY)), voyage.size() - chosen.size() + 1);
  }
}
