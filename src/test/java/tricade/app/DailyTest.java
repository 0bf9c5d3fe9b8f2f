package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.core.Difficulty;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.play.Daily;
import tricade.store.Board;
import tricade.testing.Console;
import tricade.testing.TestGames;
import tricade.ui.Button;

class DailyTest {
  @TempDir Path home;

  private static Console on(String game, long seed, String date) {
    return new Console(TestGames.named(game), seed, seed == 1 ? Difficulty.EASY : Difficulty.HARD)
        .run("set date " + date + "; set mode daily");
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void itIsTheSameForEveryoneAndDiffersFromDayToDay(String id) {
    assertThat(on(id, 1, "2027-03-01").run("bot on; wait 900").session.statusLine())
        .isEqualTo(on(id, 2, "2027-03-01").run("bot on; wait 900").session.statusLine());
    assertThat(
            IntStream.rangeClosed(1, 30)
                .mapToObj(
                    day ->
                        TestGames.named(id).dailyBriefing(Daily.setup(LocalDate.of(2027, 3, day))))
                .distinct())
        .hasSizeGreaterThanOrEqualTo(12);
  }

  @Test
  void onlyTodaysIsRecorded() {
    assertThat(on("bricks", 1, "2020-01-01").run("set players 1").session.standing().counts())
        .isFalse();
    assertThat(
            new Console(TestGames.named("bricks"), 1)
                .run("set mode daily")
                .session
                .standing()
                .counts())
        .isTrue();
    assertThat(Shell.run(home, "set date 2027-02-30", "run", "bricks").err())
        .contains("the date must be like");
  }

  @Test
  void theStreakSurvivesUntilTodayIsOver() {
    Set<String> played = Set.of("2026-12-28", "2026-12-30", "2026-12-31", "2027-01-01");
    assertThat(
            IntStream.rangeClosed(1, 3)
                .map(day -> Daily.streak(played, LocalDate.of(2027, 1, day)))
                .toArray())
        .containsExactly(3, 3, 0);
  }

  @Test
  void theCalendarMarksADayWithASavedRun() {
    Player player = new Player(home);
    assertThat(marksOnCalendar(player)).isZero();

    player.start("bricks", setup -> Daily.setup(Daily.today())).type(" ").tick(400);
    player.press(KeyEvent.VK_ESCAPE);

    assertThat(marksOnCalendar(new Player(home))).isPositive();
  }

  /** Nothing else on the calendar is cyan. */
  private static long marksOnCalendar(Player player) {
    Frame frame = player.choose("MODES").choose("TODAY").tick(1).frame;
    Box day =
        player.buttons().stream()
            .filter(button -> button.label().equals("" + Daily.today().getDayOfMonth()))
            .findFirst()
            .orElseThrow()
            .box();
    return IntStream.range(0, frame.pixels.length)
        .filter(i -> day.contains(i % frame.width, i / frame.width))
        .filter(i -> frame.pixels[i] == Palette.CYAN)
        .count();
  }

  @Test
  void aFinishedRunLeadsToTheCalendarWithItsResultToCopy() {
    Player player =
        new Player(home)
            .choose("MODES", 1)
            .choose("TODAY")
            .choose("PLAY")
            .lose()
            .tick(40)
            .choose("SAVE SCORE");
    assertThat(player.buttons()).extracting(Button::label).contains("COPY RESULT");
    assertThat(player.files.scores().boards())
        .extracting(Board::pack)
        .containsExactly(Daily.today().toString());
  }
}
