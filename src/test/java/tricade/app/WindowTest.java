package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.OptionalLong;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.arcade.Arcade;
import tricade.core.Platform;
import tricade.store.WindowPlace;
import tricade.testing.Desktop;
import tricade.testing.NeedsDisplay;
import tricade.testing.OnPlatform;

@NeedsDisplay
class WindowTest {
  @TempDir Path home;

  @Test
  void mouseAndKeysLeadFromTheMenuIntoPlay() {
    try (LiveArcade live = new LiveArcade(home, Arcade::openMenu)) {
      Component canvas = live.canvas();
      assertThat(canvas.getSize()).isEqualTo(new Dimension(1280, 720));
      live.robot.pressAndReleaseKeys(KeyEvent.VK_ENTER);
      live.awaitStatus("held=1");
      live.robot.pressKey(KeyEvent.VK_A);
      live.awaitStatus("paddle_x=376 ");
      live.robot.releaseKey(KeyEvent.VK_A);
      live.robot.moveMouse(canvas, 380, 400);
      live.robot.moveMouse(canvas, 376, 400);
      live.robot.moveMouse(canvas, 700, 400);
      live.awaitStatus("paddle_x=700 ");
      live.robot.click(canvas, new Point(700, 400));
      live.awaitPoints();
      live.robot.pressAndReleaseKeys(KeyEvent.VK_ESCAPE);
      live.awaitStatus("state=paused");
    }
  }

  @ParameterizedTest
  @CsvSource({"LINUX,25", "WINDOWS,3", "MAC,3"})
  void fullscreenTogglesNeitherPauseNorLoseTheKeysOrBounds(Platform platform, int times) {
    org.junit.jupiter.api.Assumptions.assumeTrue(
        Platform.current() == Platform.LINUX || Platform.current() == platform,
        "only Linux can take the paths of the others");
    try (OnPlatform on = new OnPlatform(platform);
        LiveArcade live =
            new LiveArcade(
                home, arcade -> arcade.play("bricks", null, OptionalLong.of(1), false, null))) {
      Component canvas = live.canvas();
      JFrame frame = live.frame();
      Dimension screen = frame.getGraphicsConfiguration().getBounds().getSize();
      Rectangle before = frame.getBounds();
      for (int i = 0; i < times; i++) {
        live.robot.pressAndReleaseKeys(KeyEvent.VK_F11);
        Desktop.await(
            "fullscreen on " + on, () -> canvas.getSize().equals(screen) && canvas.isFocusOwner());
        live.robot.pressKeyWhileRunning(
            KeyEvent.VK_ALT, () -> live.robot.pressAndReleaseKeys(KeyEvent.VK_ENTER));
        Desktop.await(
            "a window again",
            () -> canvas.getSize().equals(new Dimension(1280, 720)) && canvas.isFocusOwner());
      }
      Desktop.await("the bounds are back", frame::getBounds, before::equals);
      assertThat(live.status()).contains("state=playing", "held=1");
      live.robot.pressAndReleaseKeys(KeyEvent.VK_SPACE);
      live.awaitPoints();
    }
  }

  @Test
  void anotherWindowPausesPlayAndTheCloseBoxQuits() {
    try (LiveArcade live =
        new LiveArcade(
            home, arcade -> arcade.play("bricks", null, OptionalLong.of(1), false, null))) {
      live.canvas();
      live.robot.showWindow(
          org.assertj.swing.edt.GuiActionRunner.execute(() -> new JFrame("Other")),
          new Dimension(200, 200));
      live.awaitStatus("state=paused");
      live.robot.close(live.frame());
      assertThat(live.exit).succeedsWithin(Duration.ofSeconds(20));
    }
  }

  @Test
  void theWindowComesBackWhereItWasLeft() {
    Rectangle place = new Rectangle(90, 70, 1000, 640);
    try (LiveArcade live = new LiveArcade(home, Arcade::openMenu)) {
      JFrame frame = live.frame();
      live.canvas();
      SwingUtilities.invokeLater(() -> frame.setBounds(place));
      awaitPlace(live, new WindowPlace(90, 70, 1000, 640, false));
    }
    try (LiveArcade live = new LiveArcade(home, Arcade::openMenu)) {
      JFrame frame = live.frame();
      Desktop.await("the place is back", frame::getBounds, place::equals);
    }
  }

  @Test
  void aWindowThatOpensMaximisedKeepsItsNormalBounds() {
    Player earlier = new Player(home);
    earlier.files.settings().window = new WindowPlace(90, 70, 1000, 640, true);
    earlier.files.settingsFile().save();
    try (LiveArcade live = new LiveArcade(home, Arcade::openMenu)) {
      JFrame frame = live.frame();
      live.canvas();
      Desktop.await("it is maximised", () -> frame.getWidth() > 1100);
      SwingUtilities.invokeLater(() -> frame.setExtendedState(JFrame.NORMAL));
      awaitPlace(live, new WindowPlace(90, 70, 1000, 640, false));
    }
  }

  @Test
  void aMaximisedWindowKeepsItsNormalBoundsWhenItIsMadeAnewForFullscreen() {
    try (OnPlatform on =
            new OnPlatform(Platform.current() == Platform.MAC ? Platform.MAC : Platform.WINDOWS);
        LiveArcade live = new LiveArcade(home, Arcade::openMenu)) {
      JFrame frame = live.frame();
      Component canvas = live.canvas();
      Dimension screen = frame.getGraphicsConfiguration().getBounds().getSize();
      SwingUtilities.invokeLater(() -> frame.setBounds(90, 70, 1000, 640));
      awaitPlace(live, new WindowPlace(90, 70, 1000, 640, false));
      SwingUtilities.invokeLater(() -> frame.setExtendedState(JFrame.MAXIMIZED_BOTH));
      awaitPlace(live, new WindowPlace(90, 70, 1000, 640, true));
      live.robot.pressAndReleaseKeys(KeyEvent.VK_F11);
      Desktop.await(
          "fullscreen on " + on, () -> canvas.getSize().equals(screen) && canvas.isFocusOwner());
      live.robot.pressAndReleaseKeys(KeyEvent.VK_F11);
      Desktop.await(
          "a window again", () -> !canvas.getSize().equals(screen) && canvas.isFocusOwner());
      // The window puts itself back in place once more when the change has settled.
      org.assertj.swing.timing.Pause.pause(1500);
      SwingUtilities.invokeLater(() -> frame.setExtendedState(JFrame.NORMAL));
      awaitPlace(live, new WindowPlace(90, 70, 1000, 640, false));
    }
  }

  private static void awaitPlace(LiveArcade live, WindowPlace place) {
    Desktop.await(
        "the settings have " + place,
        () -> live.ask(runner -> live.arcade.wiring().files().settings().window),
        place::equals);
  }

  @Test
  void aLogOutGoesAheadOnceTheRunIsSaved() {
    try (LiveArcade live =
        new LiveArcade(
            home, arcade -> arcade.play("invaders", null, OptionalLong.of(1), false, null))) {
      live.canvas();
      live.robot.pressAndReleaseKeys(KeyEvent.VK_SPACE);
      live.awaitPoints();
      CompletableFuture<Boolean> answer = new CompletableFuture<>();
      live.arcade
          .windowEvents()
          .systemQuit(
              new java.awt.desktop.QuitResponse() {
                @Override
                public void performQuit() {
                  answer.complete(true);
                }

                @Override
                public void cancelQuit() {
                  answer.complete(false);
                }
              });
      assertThat(answer).succeedsWithin(Duration.ofSeconds(20)).isEqualTo(true);
      assertThat(new Player(home).saved("invaders")).hasSize(1);
    }
  }
}
