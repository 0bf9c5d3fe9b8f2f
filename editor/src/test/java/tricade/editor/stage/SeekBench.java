package tricade.editor.stage;

import static tricade.language.Messages.msg;

import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.core.Difficulty;
import tricade.core.Rng;
import tricade.core.Ticks;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shooter.script.Script;
import tricade.testing.TestGames;

/**
 * Prints how long the editor takes to show a moment of a busy five-minute stage: after a move of
 * the playhead, and after an edit.
 */
final class SeekBench {
  private static final int TRIES = 200;

  private SeekBench() {}

  public static void main(String[] arguments) {
    List<EnemyKind> kinds = EnemyKind.ALL;
    String text =
        IntStream.range(0, 300)
            .mapToObj(
                second ->
                    second
                        + " "
                        + kinds.get(second % kinds.size()).id()
                        + " 6 snake x="
                        + (200 + second * 137 % 880))
            .collect(Collectors.joining("\n"));
    Script<Stage, BossDesign> script =
        new Script<>(
            StageType.STAGES, Document.untitled(LevelSource.ofText(StageType.STAGES, text)));
    Playback playback = new Playback(TestGames.named("blaster"), script);
    playback.follow(Difficulty.HARD);
    playback.advance(0);
    Rng rng = new Rng(1);
    for (boolean editing : List.of(false, true)) {
      long[] millis =
          LongStream.range(0, TRIES)
              .map(
                  each -> {
                    long start = System.nanoTime();
                    if (editing) {
                      script.select(List.of(script.body().get(rng.below(300))));
                      script.adjustSelected(
                          msg("Place"), line -> line.with("x", rng.between(200, 1000)));
                      script.document().source().parsed().findings();
                      playback.follow(Difficulty.HARD);
                    }
                    playback.moveTo(rng.below(Ticks.of(300)));
                    playback.advance(0);
                    return (System.nanoTime() - start) / 1_000_000;
                  })
              .sorted()
              .toArray();
      System.out.printf(
          "after_edit=%s ms_p50=%d ms_p95=%d ms_worst=%d%n",
          editing, millis[TRIES / 2], millis[TRIES * 95 / 100], millis[TRIES - 1]);
    }
  }
}
