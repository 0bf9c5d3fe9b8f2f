package tricade.bricks.ascent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import tricade.bricks.BricksInvariants;
import tricade.bricks.Paddle;
import tricade.bricks.Point;
import tricade.bricks.Round;
import tricade.bricks.RoundActions;
import tricade.bricks.level.Capsule;
import tricade.bricks.level.Layout;
import tricade.bricks.level.LevelCheck;
import tricade.content.Lines;
import tricade.content.RunContent;
import tricade.content.Spot;
import tricade.core.BadInput;
import tricade.core.Bot;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Ids;
import tricade.core.Rng;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.play.Game;
import tricade.play.View;
import tricade.testing.Console;
import tricade.testing.TestGames;

class AscentTest {
  private static final Game BRICKS = TestGames.named("bricks");

  private static final List<List<String>> WITHOUT_UPGRADES = play("wait 0");

  private static Console ascent(long seed) {
    return new Console(BRICKS, seed).run("set mode ascent");
  }

  private static AscentWorld world(Console console) {
    return (AscentWorld) console.session.world();
  }

  /** The bot plays until something is on offer, and then lets go. */
  private static Console atAnOffer(Console console) {
    console.run("set lives 50; bot on").until(20_000, () -> console.number("choices") > 0);
    return console.run("bot off");
  }

  @Test
  void aRoundLeadsToThreeUpgradesAndThoseToTheMap() {
    Console console = atAnOffer(ascent(5));
    List<Perk> offers = world(console).upgradeChoice().orElseThrow().hands().get(0).offers();
    assertThat(offers).hasSize(3).doesNotHaveDuplicates().doesNotContain(Perk.PACT);
    console.run("wait 3600; choose 3");
    assertThat(console.text("upgrades")).as("no clock chooses").isEqualTo(Ids.of(offers.get(2)));
    AscentMap.Place left = world(console).waysOn().get(0);
    console.run("choose 1");
    assertThat(world(console).place()).isEqualTo(left);
    assertThat(console.number("level")).isEqualTo(2);
  }

  @Test
  void theSameSeedOffersTheSameHoweverTheRoundWasPlayed() {
    Console other = ascent(9).run("give multiball; give laser");
    assertThat(world(atAnOffer(other)).upgradeChoice().orElseThrow().hands().get(0).offers())
        .isEqualTo(
            world(atAnOffer(ascent(9))).upgradeChoice().orElseThrow().hands().get(0).offers());
  }

  @Test
  void everyPlaceIsSymmetricalAndFaultlessAndUnlikeTheOneBefore() {
    for (long seed = 0; seed < 40; seed++) {
      AscentMap map = MapGenerator.generate(seed, Tier.FIRST);
      for (int step = 0; step < AscentMap.STEPS; step++) {
        for (AscentMap.Place place : map.rows().get(step)) {
          Layout layout = place.level().layout();
          assertThat(
                  Layout.of(
                      layout.columns(),
                      spot ->
                          layout.at(new Spot(layout.columns() - 1 - spot.column(), spot.row()))))
              .isEqualTo(layout);
          if (place.stop() == Stop.PLAIN || place.stop() == Stop.HARD) {
            assertThat(LevelCheck.inspect(place.level(), Lines.UNKNOWN)).isEmpty();
            assertThat(map.waysOn(step, place.lane()))
                .filteredOn(next -> next.stop() != Stop.REPAIR)
                .allSatisfy(
                    next -> {
                      assertThat(next.level().name().split(" ", -1))
                          .as("palette and motif")
                          .doesNotContain(place.level().name().split(" ", -1));
                      assertThat(next.level().rules().background())
                          .isNotEqualTo(place.level().rules().background());
                    });
          }
        }
      }
    }
  }

  @Test
  void aRunCarriesItsMap() {
    AscentMap map = MapGenerator.generate(3, Tier.STUBBORN);
    assertThat(AscentMap.of(RunContent.restore(map.carried().snapshot()))).isEqualTo(map);
    assertThatThrownBy(() -> AscentMap.of(map.carried().sharing("plain")))
        .isInstanceOf(BadInput.class);
  }

  /** The same round is played with and without it, from the same random numbers. */
  @ParameterizedTest
  @EnumSource(
      value = Perk.class,
      names = {"PACT", "SALVAGE", "OVERCLOCK"},
      mode = EnumSource.Mode.EXCLUDE)
  void everyUpgradeChangesPlayAndBreaksNoRule(Perk perk) {
    assertThat(play("give " + Ids.of(perk))).isNotEqualTo(WITHOUT_UPGRADES);
  }

  /** Once with a lone ball, and once with so much going on that every cause occurs. */
  private static List<List<String>> play(String opening) {
    return List.of(ballPath(opening, "wait 0"), ballPath(opening, "give multiball; give bomb"));
  }

  private static List<String> ballPath(String opening, String now) {
    Console console = ascent(2).run("level 9; set lives 50; bot average; " + opening);
    List<String> path = new ArrayList<>();
    for (int tick = 0; tick < 5000 && world(console).stage() == AscentWorld.Stage.ROUND; tick++) {
      console.session.tickIdle();
      BricksInvariants.check(world(console));
      if (tick % 600 == 30) {
        console.run(now);
        Round round = world(console).round();
        new RoundActions(round).drop(Capsule.FAST, round.paddle().x(), Paddle.Y - 25);
      }
      if (tick % 50 == 0) {
        path.add(
            console.text("ball_x") + " " + console.text("score") + " " + console.text("effects"));
      }
    }
    return path;
  }

  @Test
  void overclockHalvesTheWaitOfOtherUpgrades() {
    assertThat(
            Stream.of("wait 0", "give overclock")
                .map(
                    extra ->
                        world(ascent(1).run("give cannons; " + extra + "; tap fire; wait 51"))
                                .build()
                                .charge(Perk.CANNONS)
                                .orElseThrow()
                            * Ticks.of(3.5))
                .map(Math::round))
        .containsExactly(50L, 100L);
  }

  @Test
  void salvageMakesALifeOfSixHundredBricks() {
    AscentWorld world = world(ascent(1).run("give salvage"));
    IntStream.range(0, 600)
        .forEach(
            brick -> {
              assertThat(world.status().lives()).isEqualTo(4);
              world.build().react(Cause.BRICK_FALLS, new Point(640, 100), world.current().powers());
            });
    assertThat(world.status().lives()).isEqualTo(5);
  }

  @Test
  void thePactTakesALifeButNeverTheLastAndOwesTwoUpgrades() {
    Console console = ascent(1).run("give pact");
    assertThat(List.of(world(console).status().lives(), world(console).picksLeft()))
        .containsExactly(3, 2);
    assertThat(ascent(1).run("set lives 1; give pact").number("lives")).isEqualTo(1);
  }

  @ParameterizedTest
  @EnumSource(BonusGame.class)
  void aBonusGameCostsNoLifeAndPaysOnlyIfItIsWon(BonusGame game) {
    for (boolean plays : List.of(true, false)) {
      AscentMap usual = MapGenerator.generate(1, Tier.FIRST);
      Stop stop = Stop.valueOf(game.name());
      List<List<AscentMap.Place>> rows = new ArrayList<>(usual.rows());
      rows.set(
          0,
          List.of(
              new AscentMap.Place(
                  stop, AscentMap.MIDDLE, new RoundGenerator(new Rng(1)).bonus(0, stop))));
      AscentWorld world = new AscentWorld(new AscentMap(rows), Tier.FIRST, 1, 1, Difficulty.NORMAL);
      Bot bot = new AscentBot(world, 0, 1);
      for (int tick = 0; world.stage() == AscentWorld.Stage.ROUND; tick++) {
        assertThat(tick).isLessThan(game.ticks + 60);
        world.tick(
            List.of(plays ? bot.nextControls() : Controls.steer(-1, 0, tick == 0)), event -> {});
        BricksInvariants.check(world);
      }
      assertThat(List.of(world.status().lives(), world.picksLeft()))
          .containsExactly(4, plays ? 1 : 0);
    }
  }

  @Test
  void theExpertReachesTheSummit() {
    assertThat(AscentTable.climb(1, Tier.FIRST, Skill.EXPERT, List.of()))
        .matches(AscentTable.Climb::won)
        .extracting(AscentTable.Climb::step)
        .isEqualTo(AscentMap.STEPS);
  }

  @Test
  void eachTierAddsItsHandicap() {
    assertThat(ascent(1).run("set tier 2").number("ball_speed")).isEqualTo(462);
    assertThat(ascent(1).run("set tier 3").number("lives")).isEqualTo(3);
    assertThat(ascent(1).run("set tier 4; level 18").number("boss_hits")).isEqualTo(36);
    assertThat(ascent(1).run("set tier 5").number("paddle_width")).isEqualTo(81.6);
    assertThat(atAnOffer(ascent(1).run("set tier 6")).number("choices")).isEqualTo(2);
  }

  @Test
  void aTierThatTheConsoleOpensReachesNoBoardAndNothingIsRewound() {
    assertThat(ascent(1).session.reachesBoard()).isTrue();
    assertThat(ascent(1).run("set tier 2").session.reachesBoard()).isFalse();
    assertThat(ascent(1).session.mayRewind()).isFalse();
  }

  @Test
  void aPointerAtRestLeavesTheCursorToTheOtherPlayer() {
    Console console = atAnOffer(ascent(5)).run("wait 60");
    View view = console.session.view();
    assertThat(view.steeringTo(0, 640, 0).x()).isZero();
    console.run("tap left; wait 2");
    assertThat(view.steeringTo(0, 640, 0).x()).isZero();
    assertThat(view.steeringTo(0, 700, 0).x()).isEqualTo(1);
  }
}
