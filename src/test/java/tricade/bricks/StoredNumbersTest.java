package tricade.bricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;
import static tricade.testing.LargestNumbers.withValue;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.core.Snapshot;
import tricade.core.Status;
import tricade.core.Value;
import tricade.play.Game;
import tricade.play.run.SavedRun;
import tricade.play.run.Session;
import tricade.store.pack.ShippedPacks;
import tricade.testing.Console;
import tricade.testing.LargestNumbers;
import tricade.testing.TestGames;

/** No number in a saved run wraps round, and none is refused for a range that may be tuned. */
class StoredNumbersTest {
  private static final Game BRICKS = TestGames.named("bricks");

  /** These pick one of several things, or are a direction, so no nearest value would be right. */
  private static final Set<String> NOT_AMOUNTS =
      Set.of(
          "index",
          "scorer",
          "current",
          "player",
          "hatch",
          "column",
          "row",
          "heading",
          "swoop_heading",
          "dx",
          "dy",
          "pending");

  @Test
  void theHighestScoreStaysThereAndTheRunCanStillBeRewound() {
    Console console =
        new Console(BRICKS, 1)
            .run("load src/test/resources/cases/max-score.json; bot on; wait 900; rewind 100");
    assertThat(console.text("score")).isEqualTo("2147483647");
    assertThat(console.text("tick")).isEqualTo("2300");
  }

  @ParameterizedTest
  @ValueSource(strings = {"NONE", "IDOL", "WARDEN", "EEL", "GOLEM"})
  void anyAmountAtItsLargestLoadsPlaysAndLoadsAgain(String boss) {
    Level level =
        ShippedPacks.campaign(LevelType.LEVELS).levels().stream()
            .filter(each -> each.rules().boss().name().equals(boss))
            .findFirst()
            .orElseThrow();
    SavedRun saved =
        new Console(BRICKS, 1, level)
            .run("set players 2; set ball_speed 900; set paddle_speed 2000; bot average; wait 150")
            .run("spawn cone; give laser; give seeker; wait 10")
            .session
            .save();
    Snapshot both = Snapshot.builder().put("world", saved.world()).put("bot", saved.bot()).build();
    List<LargestNumbers.Edit> edits = LargestNumbers.edits(both, NOT_AMOUNTS);
    assertThat(edits)
        .extracting(LargestNumbers.Edit::path)
        .contains("world/totals/score", "bot/waited");
    for (LargestNumbers.Edit edit : edits) {
      assertThatCode(() -> playOn(with(saved, edit.snapshot())))
          .as(edit.path())
          .doesNotThrowAnyException();
    }
  }

  @Test
  void whatIsOverTodaysLimitsIsBroughtWithinThem() {
    Session session = new Console(BRICKS, 1).run("spawn cone").session;
    Snapshot world = session.world().snapshot();
    Snapshot round = world.part("round");
    Snapshot enemies = round.part("enemies");
    Snapshot over =
        withValue(
            withValue(
                world, "totals", withValue(world.part("totals"), "lives", new Value.Whole(500))),
            "round",
            withValue(
                withValue(round, "balls", repeated(round, "balls")),
                "enemies",
                withValue(enemies, "all", repeated(enemies, "all"))));
    Status status = BRICKS.restore(session.setup(), over).world().status();
    assertThat(status.lives()).isEqualTo(99);
    assertThat(status.details()).contains("balls=50", "enemies=5");
  }

  private static void playOn(SavedRun saved) {
    Session session = Session.restore(BRICKS, saved);
    session.letBotPlay(true);
    IntStream.range(0, 40).forEach(tick -> session.tickIdle());
    Session.restore(BRICKS, session.save());
    // A cleared round adds up its time, score and bonus.
    if (session.world() instanceof RoundWorld world) {
      List.copyOf(world.round().wall.blocks()).forEach(world.round().damage::explode);
    }
    IntStream.range(0, 2).forEach(tick -> session.tickIdle());
    Session.restore(BRICKS, session.save());
  }

  private static Value repeated(Snapshot parent, String key) {
    return new Value.Items(Collections.nCopies(80, parent.list(key, item -> item).get(0)));
  }

  private static SavedRun with(SavedRun run, Snapshot both) {
    return new SavedRun(
        run.game(),
        run.setup(),
        0,
        0,
        run.summary(),
        both.part("world"),
        both.part("bot"),
        run.standing(),
        List.of());
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "set mode ascent; level 2; give wildfire; give shrapnel; give sentry; give bomb",
        "set mode duel; give laser; give freeze"
      })
  void theSameHoldsInTheModesWithRulesOfTheirOwn(String opening) {
    SavedRun saved = new Console(BRICKS, 1).run(opening + "; bot average; wait 330").session.save();
    Snapshot both = Snapshot.builder().put("world", saved.world()).put("bot", saved.bot()).build();
    Set<String> notAmounts =
        Stream.concat(NOT_AMOUNTS.stream(), Stream.of("path", "arena", "breaker", "towards"))
            .collect(Collectors.toSet());
    assertThat(LargestNumbers.edits(both, notAmounts))
        .isNotEmpty()
        .allSatisfy(
            edit ->
                assertThatCode(() -> playOn(with(saved, edit.snapshot())))
                    .as(edit.path())
                    .doesNotThrowAnyException());
  }
}
