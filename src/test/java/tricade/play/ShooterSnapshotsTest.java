package tricade.play;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.core.BadInput;
import tricade.core.Bot;
import tricade.core.Snapshot;
import tricade.core.Value;
import tricade.play.run.Session;
import tricade.testing.Console;
import tricade.testing.LargestNumbers;
import tricade.testing.TestGames;

/** What the snapshots of the two shooters may hold. */
class ShooterSnapshotsTest {
  private static final String SCENES =
      """
      blaster,  set mode missions; level 2; bot on; wait 900
      blaster,  set mode endless; bot on; wait 700
      blaster,  set mode voyage; set players 2; set stage_time 165; bot on; wait 700
      invaders, set mode siege; level 3; bot on; wait 300
      invaders, set mode siege; set lives 9; wait 900
      invaders, set mode onslaught; set players 2; bot on; wait 500
      invaders, set mode onslaught; level 5; bot on; wait 400
      """;

  @ParameterizedTest
  @CsvSource(textBlock = SCENES)
  void aRunWithAnyNumberAtItsLargestIsRefusedOrLoadsPlaysAndLoadsAgain(String id, String scene) {
    Game game = TestGames.named(id);
    Session session = new Console(game, 1).run(scene).session;
    List<String> loaded = new ArrayList<>();

    for (LargestNumbers.Edit edit : LargestNumbers.edits(session.world().snapshot(), Set.of())) {
      Game.Play play;
      try {
        play = game.restore(session.setup(), edit.snapshot());
      } catch (BadInput refused) {
        continue;
      }
      loaded.add(edit.path());
      assertThatCode(
              () -> {
                for (int tick = 0; tick < 40; tick++) {
                  play.world()
                      .tick(play.bots().stream().map(Bot::nextControls).toList(), event -> {});
                }
                game.restore(session.setup(), play.world().snapshot());
              })
          .as(edit.path())
          .doesNotThrowAnyException();
    }

    assertThat(loaded).contains("tick");
  }

  @ParameterizedTest
  @CsvSource(textBlock = SCENES)
  void everyTextIsAnIdAndNoEnglish(String id, String scene) {
    Snapshot world = new Console(TestGames.named(id), 1).run(scene).session.world().snapshot();

    assertThat(texts(world)).allMatch(text -> text.matches("[a-z_]*|[A-Z_]*"));
  }

  private static Stream<String> texts(Value value) {
    if (value instanceof Snapshot part) {
      return part.values().values().stream().flatMap(ShooterSnapshotsTest::texts);
    } else if (value instanceof Value.Items items) {
      return items.values().stream().flatMap(ShooterSnapshotsTest::texts);
    }
    return value instanceof Value.Words words ? Stream.of(words.value()) : Stream.empty();
  }
}
