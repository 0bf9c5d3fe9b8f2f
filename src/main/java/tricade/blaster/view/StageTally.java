package tricade.blaster.view;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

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
    String time = tr("Time bonus %d", tally.timeBonus(rules));
    return tally.unhurtBonus(rules) > 0
        ? time
            + " • "
            + tr(
                // Translators: the bonus for not having been hit.
                "unhurt %d", tally.unhurtBonus(rules))
        : time;
  }

  static void draw(Frame frame, BlasterWorld world, boolean newRecord, boolean withMedal) {
    Tally tally = world.lastTally().orElse(null);
    LevelResult result = world.lastResult().orElse(null);
    if (tally == null || result == null) {
      return;
    }
    String note =
        result.ticks() == 0
            ? tr("Better medals are for a whole stage")
            : switch (result.medal()) {
              case GOLD -> tr("Flawless");
              case SILVER -> tr("Gold: %d%% and no ship lost", Tally.GOLD_PERCENT);
              case BRONZE, NONE -> tr("Silver: %d%% destroyed", Tally.SILVER_PERCENT);
            };
    new TallyCard(
            tr("STAGE %d CLEAR", result.level()),
            List.of(
                new TallyCard.Row(
                    tr("DESTROYED"),
                    tr("%d%%", tally.percentDestroyed()),
                    tally.destructionBonus(world.battle().rules())),
                new TallyCard.Row(tr("LONGEST CHAIN"), Integer.toString(tally.longestChain()), 0),
                new TallyCard.Row(
                    tr("SHIPS LOST"),
                    Integer.toString(tally.hits()),
                    tally.unhurtBonus(world.battle().rules())),
                new TallyCard.Row(
                    tr("SECRET"),
                    tally.secretFound() ? trc("the secret of a stage", "Found") : "-",
                    0),
                new TallyCard.Row(tr("QUICK KILLS"), "", tally.quickBonus()),
                new TallyCard.Row(tr("STAGE SCORE"), Integer.toString(result.score()), 0)),
            result.medal(),
            note)
        .asEarned(withMedal, newRecord)
        .draw(frame, BlasterWorld.VICTORY_TICKS - world.victoryTicks() - DELAY, Palette.MAGENTA);
  }
}
