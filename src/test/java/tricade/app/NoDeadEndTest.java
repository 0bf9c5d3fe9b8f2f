package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.input.PadKey;
import tricade.store.Settings;

/** No single press in the menus locks a player out, or loses what they have set. */
class NoDeadEndTest {
  @TempDir Path home;

  @Test
  void aPadCannotTurnPadsOffButAKeyCan() {
    Player player = new Player(home).choose("OPTIONS");
    IntStream.range(0, 8).forEach(row -> player.press(PadKey.DOWN));
    assertThat(player.press(PadKey.RIGHT).files.settings().usesGamepads()).isTrue();
    assertThat(player.wiring.notices().waiting()).singleElement().asString().contains("keyboard");
    assertThat(player.press(KeyEvent.VK_RIGHT).files.settings().usesGamepads()).isFalse();
  }

  @Test
  void anOptionIsWrittenWhileItsScreenIsStillOpen() {
    int volume =
        new Player(home)
            .choose("OPTIONS")
            .press(KeyEvent.VK_DOWN, KeyEvent.VK_LEFT)
            .files
            .settings()
            .musicVolume;
    assertThat(new Player(home).files.settings().musicVolume)
        .isEqualTo(volume)
        .isLessThan(new Settings().musicVolume);
  }

  @Test
  void aResetOfTheKeysCanBeUndone() {
    Player player =
        new Player(home)
            .choose("OPTIONS")
            .choose("CONTROLS")
            .press(KeyEvent.VK_DOWN, KeyEvent.VK_ENTER, KeyEvent.VK_J);
    Map<String, List<String>> own = Map.copyOf(new Player(home).files.settings().keys);
    assertThat(own).isNotEmpty();
    assertThat(player.choose("RESET").files.settings().keys).isEmpty();
    player.choose("UNDO THE RESET");
    assertThat(new Player(home).files.settings().keys).isEqualTo(own);
  }

  @Test
  void theMenusLineAboutTheDailyRunLeadsToIt() {
    assertThat(new Player(home).choose("DAILY").screen()).isEqualTo("DailyScreen");
  }

  @Test
  void upFromTheTopOfThePauseMenuReachesItsLastButton() {
    Player player =
        new Player(home).start("bricks").playWell(120).press(KeyEvent.VK_ESCAPE).tick(60);
    assertThat(player.press(KeyEvent.VK_UP).focused()).isEqualTo("SAVE AND LEAVE");
  }
}
