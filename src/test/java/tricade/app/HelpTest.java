package tricade.app;

import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.play.Game;
import tricade.play.HelpTopic;
import tricade.testing.Sight;
import tricade.testing.TestGames;

class HelpTest {
  /** The inside of the help's panel, clear of its border. */
  private static final Box PAGE = new Box(19, 91, 602, 224);

  @TempDir Path home;

  /** Reads the pages as a player does: each word must stand there in the font's own pixels. */
  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void everyEntryCanBeReadOnSomePage(String id) {
    Player player = new Player(home).start(id).press(VK_ESCAPE).choose("HELP");
    List<Bitmap> pages = new ArrayList<>();
    for (int turn = 0; turn < 14; turn++) {
      Frame page = new Frame();
      page.copy(player.press(VK_RIGHT).frame, Frame.ALL);
      pages.add(page);
    }
    assertThat(player.session().game().help())
        .isNotEmpty()
        .allSatisfy(
            topic -> {
              assertThat(pages)
                  .as(topic.title())
                  .anyMatch(page -> shows(page, topic.title(), Palette.RED));
              assertThat(topic.items())
                  .isNotEmpty()
                  .allSatisfy(
                      item ->
                          assertThat(pages)
                              .as(item.name())
                              .anyMatch(
                                  page ->
                                      shows(page, item.name(), Palette.WHITE)
                                          && Arrays.stream(item.text().split(" ", -1))
                                              .allMatch(word -> shows(page, word, Palette.SKY))));
            });
  }

  @ParameterizedTest
  @CsvSource({"arcade, true", "ascent, false", "duel, false"})
  void theHelpOfAPausedRunNamesOnlyTheKeysThatItHas(String mode, boolean hasThem) {
    Player player =
        new Player(home).start("bricks", setup -> setup.withMode(mode)).press(VK_ESCAPE);
    Frame help = player.choose("HELP").frame;

    assertThat(shows(help, Frame.ALL, "PAUSE", Palette.RED)).isTrue();
    assertThat(shows(help, Frame.ALL, "REWIND", Palette.RED)).isEqualTo(hasThem);
    assertThat(shows(help, Frame.ALL, "RETRY", Palette.RED)).isEqualTo(hasThem);
  }

  @ParameterizedTest
  @CsvSource({"invaders, classic", "invaders, siege", "blaster, missions", "blaster, endless"})
  void aModeWithRulesOfItsOwnHasAGoalOfItsOwn(String id, String mode) {
    Game game = TestGames.named(id);
    assertThat(game.goal(mode)).hasSize(3).doesNotContain(game.goal(game.featuredMode()).get(0));
  }

  @Test
  void everyBrickAndCapsuleIsExplained() {
    List<String> texts =
        TestGames.named("bricks").help().stream()
            .flatMap(topic -> topic.items().stream())
            .map(HelpTopic.Item::text)
            .toList();
    assertThat(texts)
        .containsAll(
            Brick.ALL.stream()
                .filter(brick -> !Brick.PLAIN.contains(brick))
                .map(brick -> brick.effect().shown())
                .toList())
        .containsAll(
            Capsule.ALL.stream()
                .filter(capsule -> capsule.points() == 0)
                .map(capsule -> capsule.description().shown())
                .toList());
  }

  private static boolean shows(Bitmap page, String text, int colour) {
    return shows(page, PAGE, text, colour);
  }

  private static boolean shows(Bitmap page, Box area, String text, int colour) {
    Bitmap written = new Bitmap(PixelFont.width(text), PixelFont.LINE);
    PixelFont.left(written, text, 0, 0, colour);
    return Sight.shows(page, area, written);
  }
}
