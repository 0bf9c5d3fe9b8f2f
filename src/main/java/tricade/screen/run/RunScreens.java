package tricade.screen.run;

import java.util.Optional;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.replay.Race;
import tricade.play.run.Session;
import tricade.play.save.Autosave;
import tricade.screen.Screen;
import tricade.screen.Screens;

/** Adds the screens that only a run leads to. */
public interface RunScreens extends Screens {
  PlayScreen play(Session session, Optional<Race> race, Autosave autosave);

  /** Lets the player choose a variant, and perhaps the seed, before that run begins. */
  Screen start(Game game, Setup setup);

  Screen pause(PlayScreen play);

  Screen rewindQuestion(PlayScreen play);

  Screen discardQuestion(DiscardScreen.Request request);

  Screen result(PlayScreen play, RunResult result);

  /** The result of a run that was left unfinished. {@code next} follows it. */
  Screen givenUpResult(Session session, RunResult result, Runnable next);
}
