package tricade.blaster.view;

import java.util.List;
import tricade.blaster.BlasterWorld;
import tricade.blaster.Tally;
import tricade.blaster.mode.ModeRules;
import tricade.core.LevelResult;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.ui.TallyCard;

/** What a cleared level has earned, in words. */
final class StageTally {
  /** The boss is left this long to blow up. */
  private static final int DELAY = Ticks.of(1.6);

  private StageTally() {}

  static String oneLine(Tally tally, ModeRules rules) {
    return "Time bonus "
        + tally.timeBonus(rules)
        + (tally.unhurtBonus(rules) > 0 ? " • unhurt " + tally.unhurtBonus(rules) : "");
  }

  static void draw(Frame frame, BlasterWorld world, boolean newRecord) {
    Tally tally = world.lastTally().orElse(null);
    LevelResult result = world.lastResult().orElse(null);
    if (tally == null || result == null) {
      return;
    }
    String note =
        result.ticks() == 0
            ? "Better medals are for a whole stage"
            : switch (result.medal()) {
              case GOLD -> "Flawless";
              case SILVER -> "Gold: " + Tally.GOLD_PERCENT + "% and no ship lost";
              case BRONZE, NONE -> "Silver: " + Tally.SILVER_PERCENT + "% destroyed";
            };
    new TallyCard(
            "STAGE " + result.level() + " CLEAR",
            List.of(
                new TallyCard.Row(
                    "DESTROYED",
                    tally.percentDestroyed() + "%",
                    tally.destructionBonus(world.battle().rules())),
                new TallyCard.Row("LONGEST CHAIN", Integer.toString(tally.longestChain()), 0),
                new TallyCard.Row(
                    "SHIPS LOST",
                    Integer.toString(tally.hits()),
                    tally.unhurtBonus(world.battle().rules())),
                new TallyCard.Row("SECRET", tally.secretFound() ? "Found" : "-", 0),
                new TallyCard.Row("QUICK KILLS", "", tally.quickBonus()),
                new TallyCard.Row("STAGE SCORE", Integer.toString(result.score()), 0)),
            result.medal(),
            newRecord ? "★ NEW BEST ★  " + note : note)
        .draw(frame, BlasterWorld.VICTORY_TICKS - world.victoryTicks() - DELAY, Palette.MAGENTA);
  }
}
