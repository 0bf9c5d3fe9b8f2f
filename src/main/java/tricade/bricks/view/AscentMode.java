package tricade.bricks.view;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import tricade.bricks.ascent.AscentBot;
import tricade.bricks.ascent.AscentMap;
import tricade.bricks.ascent.AscentWorld;
import tricade.bricks.ascent.MapGenerator;
import tricade.bricks.ascent.Tier;
import tricade.content.RunContent;
import tricade.core.Bot;
import tricade.core.Difficulty;
import tricade.core.Snapshot;
import tricade.language.Message;
import tricade.play.Game;
import tricade.play.LevelNoun;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.Variants;

/** Ascent, as the arcade sees it. */
final class AscentMode {
  static final String ID = "ascent";

  private static final Variants TIERS =
      new Variants(
          "tier",
          // Translators: one of Ascent's six grades of difficulty.
          msg("Tier"),
          Tier.ALL.stream()
              .map(
                  tier ->
                      new Variants.Variant(
                          Integer.toString(tier.number()),
                          msg("Tier %d", tier.number()),
                          Tier.ALL.subList(Math.min(1, tier.number() - 1), tier.number()).stream()
                              .map(Tier::handicap)
                              .toList()))
              .toList(),
          0,
          true);

  static final ModeInfo INFO =
      ModeInfo.of(
              msgc("mode", "ASCENT"),
              LevelNoun.STEP,
              msg("Pick a route and a build, up to the third boss."),
              ModeInfo.Feature.TWO_PLAYERS,
              ModeInfo.Feature.SHARED_SEED)
          .withVariants(TIERS);

  static final List<Message> GOAL =
      List.of(
          msg("Break every brick of each round, and climb to the third boss."),
          msg("After a round, take an upgrade. They last, and set each other off."),
          msg("The map shows what each way on risks and pays."));

  private AscentMode() {}

  static RunContent content(Setup setup) {
    return MapGenerator.generate(setup.seed(), tier(setup)).carried();
  }

  static Game.Play play(Setup setup, RunContent content, Optional<Snapshot> saved) {
    AscentWorld world =
        new AscentWorld(
            AscentMap.of(content), tier(setup), setup.players(), setup.seed(), setup.difficulty());
    saved.ifPresent(world::restore);
    return new Game.Play(
        world,
        new AscentView(world),
        IntStream.range(0, setup.players())
            .<Bot>mapToObj(player -> new AscentBot(world, player, setup.seed()))
            .toList());
  }

  /** Well on the way, with a build that shows. */
  static Game.Demo demo(long seed) {
    return new Game.Demo(
        Setup.of(seed, ID, Difficulty.NORMAL),
        "level 7; give arc; give wildfire; give escort; give sentry; give shrapnel; give cannons");
  }

  private static Tier tier(Setup setup) {
    return Tier.ALL.get(TIERS.indexOf(setup.variant()));
  }
}
