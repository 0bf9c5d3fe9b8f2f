package tricade.play;

import java.util.List;
import java.util.stream.IntStream;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.play.run.RunPainter;
import tricade.play.run.Session;
import tricade.testing.Console;
import tricade.testing.TestGames;

/**
 * Prints, for an hour of each game, a replay's size and what a seek and a frame of rewinding cost.
 */
final class ReplayBench {
  private static final int HOUR = Ticks.of(3600);

  private ReplayBench() {}

  public static void main(String[] arguments) {
    for (String scene : List.of("bricks arcade", "invaders siege", "blaster endless")) {
      String[] words = scene.split(" ", -1);
      Console console =
          new Console(TestGames.named(words[0]), 1).run("set mode " + words[1] + "; bot on");
      Session session = console.session;
      // Back to a busy level every ten minutes, so that the run neither ends nor runs away.
      for (int minute = 0; minute < 60; minute++) {
        console.run((minute % 10 == 0 ? "level 12; " : "") + "set lives 99; wait " + HOUR / 60);
      }
      byte[] bytes = Replay.of(session).bytes();
      ReplayPlayer playback = new ReplayPlayer(TestGames.ALL, Replay.parse(bytes));
      Rng rng = new Rng(1);
      Frame frame = new Frame();
      session.letBotPlay(false);
      System.out.println(
          scene
              + " minutes="
              + playback.length() / 3600
              + " kb_a_minute="
              + bytes.length / 60_000
              + " seek_ms "
              + timed(200, () -> playback.seek(rng.below(playback.length())))
              + " rewind_ms "
              + timed(
                  900,
                  () -> {
                    session.rewind(2);
                    RunPainter.drawWithoutBanner(frame, session, 0, true);
                  }));
    }
  }

  private static String timed(int times, Runnable task) {
    double[] millis =
        IntStream.range(0, times)
            .mapToDouble(
                i -> {
                  long start = System.nanoTime();
                  task.run();
                  return (System.nanoTime() - start) / 1e6;
                })
            .sorted()
            .toArray();
    return "p50=" + Numbers.plain(millis[times / 2]) + " max=" + Numbers.plain(millis[times - 1]);
  }
}
