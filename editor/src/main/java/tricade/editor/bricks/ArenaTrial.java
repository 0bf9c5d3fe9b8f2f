package tricade.editor.bricks;

import static tricade.language.Messages.msgn;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import tricade.bricks.duel.DuelTrial;
import tricade.bricks.level.Level;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.editor.shell.frame.LevelView;
import tricade.language.Message;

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
  public Message summary() {
    int[] ticks = matches.stream().mapToInt(DuelTrial::ticks).sorted().toArray();
    return msgn(
        "Median match %2$s; the left player won %1$d bout, and the right %3$d",
        "Median match %2$s; the left player won %1$d bouts, and the right %3$d",
        matches.stream().mapToInt(DuelTrial::leftBouts).sum(),
        Ticks.clock(ticks[ticks.length / 2]),
        matches.stream().mapToInt(DuelTrial::rightBouts).sum());
  }

  /** No brick has to fall, so there is nothing to mark. */
  @Override
  public void show(boolean shown) {}
}
