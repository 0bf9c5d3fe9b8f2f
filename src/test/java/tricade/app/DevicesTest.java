package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import tricade.core.Bounds;
import tricade.core.Platform;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.input.InputQueue;
import tricade.input.PadState;
import tricade.input.Stick;
import tricade.input.pad.Gamepads;
import tricade.testing.OnPlatform;

class DevicesTest {
  @TempDir Path home;

  private static double number(Player player, String key) {
    return Double.parseDouble(player.status(key));
  }

  private static Player point(Player player, double x, double y) {
    player.input.pointerAt(x, y);
    return player.tick(1);
  }

  @ParameterizedTest
  @CsvSource({"invaders, 7", "blaster, 6.67"})
  void theMouseSteersAtTheShipsOwnSpeedAndFires(String game, double step) {
    Player player = point(new Player(home).start(game), 640, 600);
    assertThat(number(point(player, 645, 600).tick(5), "player_x")).as("a knock").isEqualTo(640);
    assertThat(player.runner.screen().holdsPointer()).isFalse();
    assertThat(number(point(player, 300, 600), "player_x")).isCloseTo(640 - step, within(0.01));
    assertThat(player.tick(100).session().view().pointsOfInterest().get(0).centreX())
        .isCloseTo(150, within(2));
    player.input.button(true);
    assertThat(
            player
                .session()
                .tick(
                    List.of(
                        player
                            .wiring
                            .bindings()
                            .controls(
                                player
                                    .wiring
                                    .bindings()
                                    .keymap(player.session().game(), Optional.empty()),
                                player.input.take()))))
        .anyMatch(event -> event.kind().name().equals("FIRED"));
    assertThat(player.runner.screen().holdsPointer()).isTrue();
    double byKey = number(player.press(KeyEvent.VK_RIGHT), "player_x");
    assertThat(number(player.tick(20), "player_x")).as("keys take over").isEqualTo(byKey);
    assertThat(player.press(KeyEvent.VK_ESCAPE).runner.screen().holdsPointer()).isFalse();
  }

  @Test
  void aHeldPointerStopsAtTheWallThatThePaddleHasReached() {
    Player player = point(new Player(home).start("bricks"), 640, 600);
    assertThat(player.runner.screen().pointerRange()).isEqualTo(new Bounds(0, 1280));
    assertThat(point(player, 0, 600).runner.screen().pointerRange())
        .isEqualTo(new Bounds(376, 1280));
    assertThat(point(player, 1280, 600).runner.screen().pointerRange())
        .isEqualTo(new Bounds(0, 904));
    player.files.settings().mouseSensitivity = 200;
    assertThat(player.runner.screen().pointerRange()).isEqualTo(new Bounds(320, 772));
  }

  @Test
  void aPadThatIsSetUpIsRememberedByItsName() {
    Player player = new Player(home).choose("OPTIONS").choose("SET UP A PAD");
    for (String control : List.of("-y", "-y", "+y", "-x", "+x", "b2", "b1", "b9", "b3", "")) {
      for (Set<String> controls :
          List.of(Set.<String>of(), control.isEmpty() ? Set.<String>of() : Set.of(control))) {
        player.input.padsAt(
            List.of(new PadState("1", "Retro <pad>", true, controls, List.of(), Stick.CENTRED)));
        player.tick(1);
      }
    }
    assertThat(player.tick(1000).screen()).isEqualTo("OptionsScreen");
    assertThat(new Player(home).files.settings().padLayouts.get("Retro <pad>"))
        .containsEntry("PAD_DOWN", "+y")
        .containsEntry("PAD_SOUTH", "b2")
        .containsEntry("PAD_START", "b9")
        .doesNotContainKey("PAD_LB");
  }

  @Test
  void unpluggingAPadCancelsItsSetUp() {
    Player player = new Player(home).choose("OPTIONS").choose("SET UP A PAD");
    pressOnPad(player, "-y", "+y", "-x", "+x", "b2", "b1").input.padsAt(List.of());
    assertThat(player.tick(1).screen()).isEqualTo("OptionsScreen");
    assertThat(player.tick(2000).files.settings().padLayouts).isEmpty();
  }

  @Test
  void theSetUpSaysWhenAControlIsAlreadyUsed() {
    Player player = new Player(home).choose("OPTIONS").choose("SET UP A PAD");
    long usual = hintPixels(pressOnPad(player, "-y"));
    assertThat(hintPixels(pressOnPad(player, "-y"))).isNotEqualTo(usual);
    assertThat(hintPixels(pressOnPad(player, "+y"))).isEqualTo(usual);
  }

  /** How many pixels the warning below the request has. */
  private static long hintPixels(Player player) {
    Frame frame = new Frame();
    player.runner.screen().draw(frame);
    return Arrays.stream(frame.pixels, Frame.WIDTH * 214, Frame.WIDTH * 228)
        .filter(pixel -> pixel == Palette.YELLOW)
        .count();
  }

  private static Player pressOnNewPad(Player player, String... controls) {
    for (String control : controls) {
      for (Set<String> down : List.of(Set.of(control), Set.<String>of())) {
        player.input.padsAt(
            List.of(new PadState("1", "Retro", false, down, List.of(), Stick.CENTRED)));
        player.tick(2);
      }
    }
    return player;
  }

  @Test
  void anUnknownPadsFirstPressPausesAndAsksForThreeButtons() {
    Player player = pressOnNewPad(new Player(home).start("blaster").tick(5), "b0");
    assertThat(player.screen()).isEqualTo("PadSetupScreen");

    pressOnNewPad(player, "b2", "left", "b1", "b9");

    assertThat(player.screen()).isEqualTo("PauseScreen");
    assertThat(new Player(home).files.settings().padLayouts)
        .isEqualTo(Map.of("Retro", Map.of("PAD_SOUTH", "b2", "PAD_EAST", "b1", "PAD_START", "b9")));
  }

  @Test
  void theQuestionsCanBeWaitedOutOrSkippedForGood() {
    Player player = pressOnNewPad(new Player(home), "b0").tick(500);
    assertThat(pressOnNewPad(player, "b0").screen()).isEqualTo("MenuScreen");

    pressOnNewPad(new Player(home), "b0").choose("SKIP");

    assertThat(new Player(home).files.settings().padLayouts).isEqualTo(Map.of("Retro", Map.of()));
  }

  private static Player pressOnPad(Player player, String... controls) {
    for (String control : controls) {
      for (Set<String> down : List.of(Set.<String>of(), Set.of(control))) {
        player.input.padsAt(
            List.of(new PadState("1", "Retro <pad>", true, down, List.of(), Stick.CENTRED)));
        player.tick(1);
      }
    }
    return player;
  }

  @Test
  void promptsNameNoPadWhileThereIsNone() {
    assertThat(new Player(home).wiring.bindings().prompt("{confirm} start, {back} back"))
        .isEqualTo("ENTER start, ESC back");
  }

  @ParameterizedTest
  @EnumSource(Platform.class)
  void onlyMacWaitsToBeAskedBeforeItLooksForPads(Platform platform) {
    try (OnPlatform on = new OnPlatform(platform)) {
      assertThat(new Player(home).files.settings().usesGamepads())
          .isEqualTo(on.platform() != Platform.MAC);
    }
  }

  @Test
  void padsThatCannotWorkSayWhy() {
    try (OnPlatform on =
        new OnPlatform(Platform.current() == Platform.MAC ? Platform.WINDOWS : Platform.MAC)) {
      Gamepads pads = new Gamepads(new InputQueue(), notice -> {});
      pads.configure(true, Map.of());
      pads.run();
      assertThat(pads.problem().orElseThrow().english())
          .as(on.toString())
          .contains("does not load");
    }
  }
}
