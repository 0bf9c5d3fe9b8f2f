package tricade.bricks.view;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trn;

import java.util.List;
import tricade.bricks.bot.BotTrial;
import tricade.bricks.duel.DuelTrial;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Level;
import tricade.core.Numbers;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.play.GameLevels;
import tricade.store.pack.Library;

/** The levels of Bricks, as lists and {@code check --bot} see them. */
record BricksLevels(Library<Level> library) implements GameLevels<Level> {
  @Override
  public void thumbnail(Bitmap target, Level level, int x, int y) {
    LevelPicture.thumbnail(target, level, x, y);
  }

  @Override
  public String facts(Level level) {
    // As the game counts them: those that have to go.
    int bricks =
        level.rules().arena()
            ? level.layout().brickCount()
            : level.layout().bricks(Brick::required).size();
    return level.rules().arena()
        ? trn("arena of %d brick", "arena of %d bricks", bricks)
        : trn("%d brick", "%d bricks", bricks);
  }

  @Override
  public String whereToGetMore() {
    return tr(
        "Players of the free game LBreakoutHD have made over 3,000 levels. Install it, or drop a set here.");
  }

  @Override
  public Trial trial(Level level, long seed, Skill skill) {
    if (level.rules().arena()) {
      DuelTrial match = DuelTrial.play(List.of(level), seed, skill, skill);
      return new Trial(
          match.finished(),
          match.ticks(),
          match.rightBouts(),
          false,
          false,
          (match.finished() ? "a match ended " : "a match still stood at ")
              + match.leftBouts()
              + " to "
              + match.rightBouts()
              + " after "
              + Ticks.wholeSeconds(match.ticks())
              + " s");
    }
    BotTrial trial = BotTrial.play(level, seed, skill);
    return new Trial(
        trial.cleared(),
        trial.ticks(),
        trial.ballsLost(),
        trial.helped(),
        trial.clearedByHelp(),
        (trial.cleared()
                ? (trial.clearedByHelp() ? "cleared by help in " : "cleared in ")
                : "not cleared in ")
            + Ticks.wholeSeconds(trial.ticks())
            + " s, "
            + Numbers.count(trial.ballsLost(), "ball")
            + " lost");
  }
}
