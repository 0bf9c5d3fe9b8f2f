package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import tricade.audio.Mixer;
import tricade.core.Ids;
import tricade.gfx.Frame;
import tricade.input.InputQueue;
import tricade.level.Reading;
import tricade.screen.Cabinet;
import tricade.screen.Game;
import tricade.screen.Host;
import tricade.screen.Session;
import tricade.screen.Stage;
import tricade.store.Home;
import tricade.store.Library;
import tricade.testing.Console;

/** Someone at a cabinet without a window: keys go in, and every frame is drawn. */
final class Player implements Host {
  final InputQueue input = new InputQueue();
  final Mixer mixer = new Mixer(() -> 0);
  final Frame frame = new Frame();
  final Cabinet cabinet;
  final Stage stage;
  boolean hasQuit;

  Player(Path folder) {
    Home home = new Home(folder);
    cabinet = new Cabinet(Games.all(new Library(home)), home, this, mixer);
    stage = new Stage(cabinet, cabinet.menu(), line -> {});
  }

  @Override
  public void quit() {
    hasQuit = true;
  }

  @Override
  public void openEditor(Reading level) {
    throw new AssertionError("there is no window to open the editor in");
  }

  @Override
  public void importPack(Path file) {
    throw new AssertionError("there is no window to choose a file in");
  }

  @Override
  public void setFullscreen(boolean on) {
    cabinet.settings().fullscreen = on;
  }

  Player command(String line) {
    return type(line).press(KeyEvent.VK_ENTER);
  }

  @Override
  public void lookForPads() {}

  Player start(String id) {
    Game game = Ids.find(id, "game", cabinet.games(), Game::id);
    stage.show(cabinet.play(game, cabinet.setup(game).withSeed(1)));
    return this;
  }

  Player tick(int ticks) {
    for (int i = 0; i < ticks; i++) {
      stage.tick(input.take());
    }
    stage.accompany(true);
    stage.draw(frame);
    return this;
  }

  Player press(int... keys) {
    for (int key : keys) {
      input.keyDown(key, false);
      input.keyUp(key);
      tick(1);
    }
    return this;
  }

  Player type(String text) {
    text.chars()
        .forEach(
            character -> {
              int key = KeyEvent.getExtendedKeyCodeForChar(character);
              input.keyDown(key, false);
              input.typed((char) character);
              input.keyUp(key);
              tick(1);
            });
    return this;
  }

  /** Steers into a corner and serves now and then, until the result shows. */
  Player lose() {
    input.keyDown(KeyEvent.VK_LEFT, false);
    for (int i = 0; i < 60_000 && screen().equals("PlayScreen"); i++) {
      if (i % 600 == 0) {
        type(" ");
      }
      stage.tick(input.take());
    }
    input.keyUp(KeyEvent.VK_LEFT);
    assertThat(screen()).isEqualTo("ResultScreen");
    return this;
  }

  String screen() {
    return stage.screen().getClass().getSimpleName();
  }

  Session session() {
    return stage.screen().session().orElseThrow();
  }

  String status(String key) {
    return Console.value(session().statusLine(), key);
  }
}
