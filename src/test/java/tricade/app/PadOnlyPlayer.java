package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import tricade.input.Input;
import tricade.input.PadKey;
import tricade.input.pad.Gamepads;
import tricade.play.Game;
import tricade.screen.Daemons;
import tricade.store.Board;
import tricade.store.Disk;
import tricade.store.Score;
import tricade.testing.FakePad;

/** Runs in a process with the pad shim: someone with only a pad, on pads that come and go. */
final class PadOnlyPlayer {
  private static final Duration POLL = Duration.ofMillis(8);
  private static final Duration PATIENCE = Duration.ofSeconds(20);

  private final Path devices = Path.of(System.getenv("FAKEPAD_DIR"));
  private final Player player = new Player(Path.of(System.getenv("TRICADE_HOME")));
  private final AtomicInteger connected = new AtomicInteger();
  private FakePad pad = new FakePad(devices.resolve("event0"));
  private Input lastInput = Input.NONE;

  public static void main(String[] arguments) throws IOException {
    PadOnlyPlayer test = new PadOnlyPlayer();
    Gamepads pads =
        new Gamepads(
            test.player.input,
            notice -> test.connected.addAndGet(notice.contains("disconnected") ? -1 : 1));
    pads.configure(true, Map.of());
    Daemons.thread("gamepads", pads).start();
    test.playEveryGameAndQuit();
    test.unplugInPlay();
    test.replug(Integer.parseInt(arguments[0]));
    test.addJoystickNodeAndSwitchOff(pads);
  }

  private void addJoystickNodeAndSwitchOff(Gamepads pads) throws IOException {
    pad.unplug();
    await("no pad", () -> connected.get() == 0 && openDevices() == 0);
    Files.createSymbolicLink(devices.resolve("js0"), pad.device());
    pad.plug();
    await("a pad", () -> connected.get() > 0);
    tap(FakePad.B);
    assertThat(lastInput.pads()).hasSize(1);
    assertThat(openDevices()).isPositive();

    pads.configure(false, Map.of());
    await("every device is closed", () -> openDevices() == 0);
  }

  private long openDevices() {
    return Disk.list(Path.of("/proc/self/fd")).stream()
        .filter(
            fd -> {
              try {
                return Files.readSymbolicLink(Path.of("/proc/self/fd", fd)).startsWith(devices);
              } catch (IOException closedSince) {
                return false;
              }
            })
        .count();
  }

  private void playEveryGameAndQuit() {
    pad.plug();
    await("a pad", () -> connected.get() == 1);
    pad.axis(FakePad.TRIGGER, -32767);
    for (Game game : player.wiring.games()) {
      assertThat(tap(FakePad.A).session().game()).isEqualTo(game);
      tap(FakePad.A);
      tap(FakePad.START).tick(20);
      push(FakePad.HAT_Y, -1);
      tap(FakePad.A);
      assertThat(player.focused()).isEqualTo("CONTINUE");
      tap(FakePad.A);
      pad.axis(FakePad.STICK_X, -32767);
      while (player.screen().equals("PlayScreen")) {
        tap(FakePad.A).tick(400);
      }
      push(FakePad.STICK_X, 0);
      player.tick(75);
      push(FakePad.HAT_Y, -1);
      tap(FakePad.A);
      push(FakePad.HAT_Y, 1);
      Board board = player.session().board();
      assertThat(tap(FakePad.A).files.scores().ranking(board))
          .extracting(Score::name)
          .containsExactly("0");
      tap(FakePad.B);
      if (!game.equals(player.wiring.games().get(2))) {
        push(FakePad.HAT_X, 1);
        push(FakePad.HAT_X, 1);
      }
    }
    IntStream.range(0, 3).forEach(row -> push(FakePad.HAT_Y, 1));
    assertThat(tap(FakePad.A).hasQuit).isTrue();
  }

  private void unplugInPlay() {
    FakePad first = pad;
    pad = new FakePad(devices.resolve("event1"));
    pad.plug();
    await("a second pad", () -> connected.get() == 2);
    player.start("bricks");
    tap(FakePad.B);
    push(FakePad.STICK_X, 3000);
    assertThat(player.tick(30).status("paddle_x")).as("noise moves nothing").isEqualTo("640");
    pad.axis(FakePad.HAT_X, 1);
    await("the second pad steers", () -> !player.status("paddle_x").equals("640"));
    pad.unplug();
    await("a pause", () -> player.status("state").equals("paused"));
    pad = first;
    String stoppedAt = player.status("paddle_x");
    await("the first pad resumes", () -> tap(FakePad.START).status("state").equals("playing"));
    assertThat(player.tick(30).status("paddle_x")).as("nothing stays held").isEqualTo(stoppedAt);
  }

  private void replug(int times) {
    List<Integer> before = List.of();
    for (int i = 0; i <= times; i++) {
      pad.unplug();
      await("no pad", () -> connected.get() == 0);
      pad.plug();
      await("a pad again", () -> connected.get() == 1);
      before = i == 0 ? resources() : before;
    }
    List<Integer> flat = before;
    await(
        "no more threads or descriptors than " + flat,
        () -> resources().get(0) <= flat.get(0) && resources().get(1) <= flat.get(1));
  }

  private static List<Integer> resources() {
    return List.of(Thread.activeCount(), Disk.list(Path.of("/proc/self/fd")).size());
  }

  private Player tap(int button) {
    pad.button(button, true);
    await("the button is down", () -> held() > 0);
    pad.button(button, false);
    await("the button is up", () -> held() == 0);
    return player;
  }

  private void push(int axis, int value) {
    pad.axis(axis, value);
    if (axis == FakePad.STICK_X) {
      await("the stick has moved", () -> Math.abs(lastInput.stick().x() - value / 32767.0) < 0.01);
      return;
    }
    await("the d-pad is down", () -> held() > 0);
    pad.axis(axis, 0);
    await("the d-pad is up", () -> held() == 0);
  }

  private long held() {
    return lastInput.held().stream().filter(key -> !PadKey.isStick(key)).count();
  }

  /** It looks as often as the pad is polled, since the test waits for hundreds of presses. */
  private void await(String what, BooleanSupplier condition) {
    long deadline = System.nanoTime() + PATIENCE.toNanos();
    do {
      assertThat(System.nanoTime() - deadline).as("waiting until %s", what).isNegative();
      LockSupport.parkNanos(POLL.toNanos());
      lastInput = player.input.take();
      player.runner.tick(lastInput);
    } while (!condition.getAsBoolean());
  }
}
