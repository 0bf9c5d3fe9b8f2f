package tricade.play.run;

import java.util.List;
import java.util.function.Consumer;
import tricade.content.Pack;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.Setup;

/** A bot's attempt at one stage or world, with ships without limit. */
public final class ShooterTrial {
  /** Beyond the level's own length, for fights that the bot cannot end. */
  private static final int SPARE_TICKS = Ticks.of(600);

  private static final int LIVES = 99;

  private ShooterTrial() {}

  /** The ticks are the most that the level should take. */
  public static GameLevels.Trial play(Game game, Pack<?> level, int ticks, long seed, Skill skill) {
    return play(
        new Session(game, Setup.of(seed, game.packMode(), Difficulty.NORMAL).playing(game, level)),
        ticks,
        skill,
        world -> {});
  }

  /** Likewise for a run that has just begun, which the listener sees after each tick. */
  public static GameLevels.Trial play(
      Session session, int ticks, Skill skill, Consumer<World> afterTick) {
    session.letBotPlay(skill);
    int played = 0;
    int lost = 0;
    boolean cleared = false;
    for (boolean low = true;
        !cleared
            && !session.ended()
            && played < ticks + SPARE_TICKS
            && !Thread.currentThread().isInterrupted();
        played++) {
      if (low) {
        session.prepare(List.of("set", "lives", Integer.toString(LIVES))).perform();
      }
      List<Event> events = session.tickIdle();
      afterTick.accept(session.world());
      int lostNow = (int) events.stream().filter(event -> event.kind().costsLife()).count();
      lost += lostNow;
      low = lostNow > 0;
      cleared = events.stream().anyMatch(event -> event.kind().clearsLevel());
    }
    return new GameLevels.Trial(
        cleared,
        played,
        lost,
        false,
        false,
        (cleared ? "cleared in " : "not cleared in ")
            + Ticks.wholeSeconds(played)
            + " s, "
            + Numbers.count(lost, "ship")
            + " lost");
  }
}
