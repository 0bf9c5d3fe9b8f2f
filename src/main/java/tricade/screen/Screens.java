package tricade.screen;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.replay.Replay;
import tricade.store.Board;
import tricade.ui.MenuItem;

/**
 * Makes the screens that other screens lead to, so that no screen has to know what the next one
 * needs. Each is made for the {@link Navigator} to show at once.
 */
public interface Screens {
  Screen modes(Game game);

  /** The game's unfinished runs. */
  Screen savedRuns(Game game);

  Screen practice(Game game, Setup setup);

  /** Open at that day. */
  Screen daily(Game game, LocalDate day);

  Screen levels(Game game);

  /** The game's boards, open at {@code first}, with those ways into a run below them. */
  Screen scores(Game game, Board first, List<MenuItem> ways);

  /** Throws a {@link BadInput} if the replay cannot be shown. */
  Screen replay(Replay replay);

  /** The list of replays, open at that file if one is given. */
  Screen replays(@Nullable Path chosen);

  Screen help(Game game);

  Screen achievements();

  Screen options();

  Screen assists();

  Screen controls();

  Screen padSetup();
}
