package tricade.app;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tricade.arcade.Arcade;
import tricade.arcade.Wiring;
import tricade.gfx.Frame;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.record.Bookmarks;
import tricade.screen.Screen;
import tricade.store.Home;

/**
 * Prints, in a real window on Linux, the processor time that the loop takes to open each screen of
 * a {@link LargeHome}, and the resident memory. Its arguments are a task and a folder: {@code make}
 * first, and then {@code screens}, {@code siege} or {@code rate}, each in a process of its own.
 */
final class MemoryBench {
  private final Arcade arcade;
  private final Wiring wiring;
  private final Frame frame = new Frame();

  private MemoryBench(Home home) {
    arcade = new Arcade(home, Games::all, System.out::println, System.err::println);
    wiring = arcade.wiring();
  }

  public static void main(String[] arguments) throws IOException {
    Path folder = Path.of(arguments[1]);
    Home home = new Home(folder.resolve(arguments[0]));
    switch (arguments[0]) {
      case "make" -> {
        LargeHome.fill(new Home(folder.resolve("screens")));
        LargeHome.addLongRun(new Home(folder.resolve("siege")));
      }
      case "screens" -> new MemoryBench(home).run(MemoryBench::openScreens);
      case "siege" -> new MemoryBench(home).run(MemoryBench::continueSiege);
      case "rate" -> new MemoryBench(home).run(MemoryBench::rateLevels);
      default -> throw new IllegalArgumentException(arguments[0]);
    }
    System.exit(0);
  }

  private void run(Consumer<MemoryBench> task) {
    long start = processorMillis();
    arcade.navigator().showMenu();
    System.out.println("launch menu_ms=" + (processorMillis() - start));
    new Thread(
            () -> {
              try {
                rest(4);
                task.accept(this);
              } finally {
                arcade.stop();
              }
            })
        .start();
    arcade.openMenu();
  }

  private void openScreens() {
    for (Game game : wiring.games()) {
      open(game.id() + " levels", game.id().equals("bricks") ? 10 : 2, () -> wiring.levels(game));
      open(game.id() + " continue", 1, () -> wiring.savedRuns(game));
      open(game.id() + " modes", 2, () -> wiring.modes(game));
      open(game.id() + " daily", 1, () -> wiring.daily(game, Daily.today()));
      open(
          game.id() + " scores",
          1,
          () -> wiring.scores(game, Daily.setup(Daily.today()).board(game), List.of()));
    }
    open("achievements", 1, wiring::achievements);
    open("replays", 2, () -> wiring.replays(null));
    open("options", 1, wiring::options);
    measure("menu", 4, arcade.navigator()::showMenu);
  }

  private void continueSiege() {
    measure(
        "continue",
        5,
        () ->
            wiring
                .launcher()
                .resume(wiring.files().savedRuns().of(wiring.game("invaders")).get(0)));
    for (int i = 0; i < 4; i++) {
      measure("playing", 10, () -> {});
    }
  }

  /** Sorting by difficulty has the bot play every level that is installed. */
  private void rateLevels() {
    Game game = wiring.game("bricks");
    measure(
        "sort",
        0,
        () -> wiring.files().bookmarks().leaveAt(game, new Bookmarks.Place("", "", "", "easiest")));
    open("levels", 10, () -> wiring.levels(game));
    for (int i = 0; i < 3; i++) {
      measure("rating", 10, () -> {});
    }
  }

  private void open(String name, int seconds, Supplier<Screen> screen) {
    measure(name, seconds, () -> arcade.navigator().show(screen.get()));
  }

  /** Times the step and the first frame after it, and reads the memory those seconds later. */
  private void measure(String name, int seconds, Runnable step) {
    long millis =
        CompletableFuture.supplyAsync(
                () -> {
                  long start = processorMillis();
                  step.run();
                  arcade.runner().draw(frame);
                  return processorMillis() - start;
                },
                arcade.runner()::request)
            .orTimeout(30, TimeUnit.SECONDS)
            .join();
    rest(seconds);
    System.out.println(
        name
            + " ms="
            + millis
            + " resident_mb="
            + megabytes("VmRSS")
            + " peak_mb="
            + megabytes("VmHWM")
            + " heap_mb="
            + (Runtime.getRuntime().totalMemory() >> 20)
            + " screen="
            + arcade.runner().screen().getClass().getSimpleName());
  }

  private static void rest(int seconds) {
    LockSupport.parkNanos(Duration.ofSeconds(seconds).toNanos());
  }

  private static long processorMillis() {
    return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime() / 1_000_000;
  }

  private static long megabytes(String key) {
    try {
      return Files.readAllLines(Path.of("/proc/self/status")).stream()
          .filter(line -> line.startsWith(key))
          .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")) >> 10)
          .sum();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
