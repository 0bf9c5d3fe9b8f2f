package tricade.app;

import java.awt.Component;
import java.nio.file.Path;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import javax.swing.JFrame;
import org.assertj.swing.core.matcher.FrameMatcher;
import org.assertj.swing.finder.WindowFinder;
import tricade.arcade.Arcade;
import tricade.play.run.Session;
import tricade.store.Home;
import tricade.testing.Desktop;
import tricade.window.ScreenRunner;

/** The real game in a real window, with a robot at the keys. */
final class LiveArcade implements AutoCloseable {
  final org.assertj.swing.core.Robot robot = Desktop.robot();
  final Arcade arcade;
  final CompletableFuture<Void> exit;

  LiveArcade(Path home, Consumer<Arcade> opening) {
    arcade = new Arcade(new Home(home), Games::all, System.out::println, System.err::println);
    exit =
        CompletableFuture.runAsync(
            () -> opening.accept(arcade), task -> new Thread(task, "loop").start());
  }

  JFrame frame() {
    return (JFrame)
        WindowFinder.findFrame(FrameMatcher.withTitle("Tricade").andShowing())
            .withTimeout(20_000)
            .using(robot)
            .target();
  }

  Component canvas() {
    Component canvas = frame().getContentPane().getComponent(0);
    Desktop.await("the game has the keyboard", canvas::isFocusOwner);
    return canvas;
  }

  <T> T ask(Function<ScreenRunner, T> question) {
    ScreenRunner runner = arcade.runner();
    return CompletableFuture.supplyAsync(() -> question.apply(runner), runner::request)
        .orTimeout(20, TimeUnit.SECONDS)
        .join();
  }

  String status() {
    return ask(runner -> runner.screen().session().map(Session::statusLine).orElse("no game"));
  }

  /** The part must last: a busy machine can miss a shot while it is in the air. */
  void awaitStatus(String part) {
    Desktop.await("the status has " + part, this::status, status -> status.contains(part));
  }

  void awaitPoints() {
    Desktop.await("there are points", this::status, status -> status.matches(".* score=[1-9].*"));
  }

  @Override
  public void close() {
    arcade.stop();
    exit.join();
    robot.cleanUp();
  }
}
