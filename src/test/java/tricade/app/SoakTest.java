package tricade.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.awt.AWTException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javax.swing.SwingUtilities;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledIf;
import org.junit.jupiter.api.io.TempDir;
import tricade.arcade.Arcade;
import tricade.play.run.Session;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.testing.FakePad;
import tricade.testing.NeedsDisplay;

/** Lets a {@link Monkey} loose on the real program, in a process of its own. */
@NeedsDisplay
class SoakTest {
  private static final int SECONDS = Integer.getInteger("soak.seconds", 20);
  private static final int SAMPLES = 10;

  private record Usage(long heapMb, int threads, int descriptors) {
    static Usage now() {
      System.gc();
      return new Usage(
          (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20,
          Thread.getAllStackTraces().size(),
          Disk.list(Path.of("/proc/self/fd")).size());
    }
  }

  /** The soak itself. Quitting is ignored, so that one process lives through all of it. */
  public static void main(String[] arguments) throws AWTException {
    Arcade arcade =
        new Arcade(Home.locate(null), Games::all, System.out::println, System.err::println) {
          @Override
          public void stop() {}
        };
    CompletableFuture<Void> loop =
        CompletableFuture.runAsync(arcade::openMenu, task -> new Thread(task, "loop").start());
    CompletableFuture<Void> unused =
        loop.whenComplete(
            (nothing, failure) -> System.out.println("the loop has ended: " + failure));
    Monkey monkey =
        new Monkey(arcade, new FakePad(Path.of(System.getenv("FAKEPAD_DIR"), "event0")));
    List<Usage> usage = new ArrayList<>();
    Set<Session> runsSeen = Collections.newSetFromMap(new WeakHashMap<>());
    try {
      monkey.warmUp();
      for (int sample = 0; sample < SAMPLES; sample++) {
        long until = System.nanoTime() + Long.parseLong(arguments[0]) * 1_000_000_000L / SAMPLES;
        while (System.nanoTime() < until) {
          monkey.act();
          CompletableFuture.runAsync(
                  () -> arcade.runner().screen().session().ifPresent(runsSeen::add),
                  arcade.runner()::request)
              .thenRunAsync(() -> {}, SwingUtilities::invokeLater)
              .orTimeout(20, TimeUnit.SECONDS)
              .join();
        }
        monkey.rest();
        usage.add(Usage.now());
        System.out.println(usage.get(sample));
      }
      assertThat(loop).isNotDone();
      assertFlat(
          least(usage.subList(SAMPLES / 2 - 1, SAMPLES / 2 + 2)),
          least(usage.subList(SAMPLES - 3, SAMPLES)));
      assertThat(runsSeen)
          .as("runs that are still in memory; the latest may be")
          .hasSizeLessThan(2);
      Runtime.getRuntime().halt(0);
    } catch (RuntimeException | AssertionError e) {
      System.out.println(e);
      Thread.getAllStackTraces()
          .forEach(
              (thread, stack) ->
                  System.out.println(thread.getName() + " " + Arrays.toString(stack)));
      Runtime.getRuntime().halt(1);
    }
  }

  /**
   * One sample may catch a preview or a large picture that is about to go. A leak raises them all.
   */
  private static Usage least(List<Usage> samples) {
    return new Usage(
        samples.stream().mapToLong(Usage::heapMb).min().orElseThrow(),
        samples.stream().mapToInt(Usage::threads).min().orElseThrow(),
        samples.stream().mapToInt(Usage::descriptors).min().orElseThrow());
  }

  /** The margins are for the few level windows and dialogs that happen to be open in the editor. */
  private static void assertFlat(Usage halfway, Usage end) {
    assertThat(end.heapMb()).isLessThanOrEqualTo(halfway.heapMb() + 4);
    assertThat(end.threads()).isLessThanOrEqualTo(halfway.threads() + 3);
    assertThat(end.descriptors()).isLessThanOrEqualTo(halfway.descriptors() + 3);
  }

  @Test
  @DisabledIf(
      value = "tricade.testing.FakePad#unavailable",
      disabledReason = "the pad shim needs gcc on Linux x86-64")
  @org.junit.jupiter.api.condition.EnabledIfEnvironmentVariable(
      named = "PRIVATE_DISPLAY",
      matches = "yes",
      disabledReason = "random input needs a display of its own: install xvfb and openbox")
  void randomUseBringsNoExceptionFreezeOrLeak(@TempDir Path folder)
      throws IOException, InterruptedException {
    ProcessBuilder builder =
        FakePad.preload(
            Shell.process(SoakTest.class, folder.resolve("home"), Integer.toString(SECONDS)),
            folder.resolve("input"));
    builder.command().add(1, "-Duser.home=" + folder);
    Process process = builder.redirectErrorStream(true).start();
    String output = new String(process.getInputStream().readAllBytes(), UTF_8);
    System.out.print(output);
    Path log = folder.resolve("home/crash.log");
    assertThat(Files.exists(log) ? Files.readString(log) : "").isEmpty();
    assertThat(process.waitFor()).isZero();
  }
}
