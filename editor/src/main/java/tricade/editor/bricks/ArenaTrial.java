package tricade.editor.bricks;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import tricade.bricks.duel.DuelTrial;
import tricade.bricks.level.Level;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.editor.shell.frame.LevelView;

/**
 * Matches in an arena between two bots of one skill, which show how long it plays and whether it is
 * fair.
 */
final class ArenaTrial implements LevelView.Trial {
  private final Level arena;
  private final Skill skill;
  private final List<DuelTrial> matches = new CopyOnWriteArrayList<>();

  ArenaTrial(Level arena, Skill skill) {
    this.arena = arena;
    this.skill = skill;
  }

  @Override
  public int runs() {
    return TrialReport.RUNS;
  }

  @Override
  public void play(int seed) {
    matches.add(DuelTrial.play(List.of(arena), seed, skill, skill));
  }

  @Override
  public String summary() {
    int[] ticks = matches.stream().mapToInt(DuelTrial::ticks).sorted().toArray();
    return "Median match "
        + Ticks.clock(ticks[ticks.length / 2])
        + "; the left player won "
        + matches.stream().mapToInt(DuelTrial::leftBouts).sum()
        + " bouts, and the right "
        + matches.stream().mapToInt(DuelTrial::rightBouts).sum();
  }

  /** No brick has to fall, so there is nothing to mark. */
  @Override
  public void show(boolean shown) {}
}
