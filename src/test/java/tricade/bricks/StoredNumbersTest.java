package tricade.bricks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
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
import tricade.testing.TestGames;

/** No number in a saved run wraps round, and none is refused for a range that may be tuned. */
class StoredNumbersTest {
  private static final Game BRICKS = TestGames.named("bricks");

  /** These pick one of several things, or are a direction, so no nearest value would be right. */
  private static final Set<String> NOT_AMOUNTS =
      Set.of(
          "index", "scorer", "current", "player", "hatch", "column", "row", "heading", "dx", "dy");

  /** A snapshot with one number replaced. */
  private record Edit(String path, Snapshot snapshot) {}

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
    List<Edit> edits = edits(both);
    assertThat(edits).extracting(Edit::path).contains("world/totals/score", "bot/waited");
    for (Edit edit : edits) {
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
        with(
            with(world, "totals", with(world.part("totals"), "lives", new Value.Whole(500))),
            "round",
            with(
                with(round, "balls", repeated(round, "balls")),
                "enemies",
                with(enemies, "all", repeated(enemies, "all"))));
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
    Round round = ((BricksWorld) session.world()).round();
    List.copyOf(round.wall.blocks()).forEach(round.damage::explode);
    IntStream.range(0, 2).forEach(tick -> session.tickIdle());
    Session.restore(BRICKS, session.save());
  }

  /** One for each number, and for each number of a list's first item. */
  private static List<Edit> edits(Snapshot snapshot) {
    List<Edit> edits = new ArrayList<>();
    snapshot
        .values()
        .forEach(
            (key, value) -> {
              if (value instanceof Snapshot part) {
                for (Edit inner : edits(part)) {
                  edits.add(
                      new Edit(key + "/" + inner.path(), with(snapshot, key, inner.snapshot())));
                }
              } else if (value instanceof Value.Items items
                  && !key.equals("pending")
                  && !items.values().isEmpty()
                  && items.values().get(0) instanceof Snapshot first) {
                for (Edit inner : edits(first)) {
                  List<Value> changed = new ArrayList<>(items.values());
                  changed.set(0, inner.snapshot());
                  edits.add(
                      new Edit(
                          key + "/" + inner.path(), with(snapshot, key, new Value.Items(changed))));
                }
              } else if ((value instanceof Value.Whole || value instanceof Value.Decimal)
                  && !NOT_AMOUNTS.contains(key)) {
                edits.add(new Edit(key, with(snapshot, key, new Value.Whole(Integer.MAX_VALUE))));
              }
            });
    return edits;
  }

  private static Value repeated(Snapshot parent, String key) {
    return new Value.Items(Collections.nCopies(80, parent.list(key, item -> item).get(0)));
  }

  private static Snapshot with(Snapshot snapshot, String key, Value value) {
    return new Snapshot.Builder(snapshot).put(key, value).build();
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
}
