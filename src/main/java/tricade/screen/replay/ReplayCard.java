package tricade.screen.replay;

import static tricade.language.Messages.tr;

import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Status;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.play.BoardNames;
import tricade.play.Game;
import tricade.play.record.ReplayShelves;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.screen.Daemons;
import tricade.ui.Widgets;

/**
 * What the list shows of one replay. It is read off the loop's thread, when it first comes into
 * view.
 */
final class ReplayCard {
  static final int THUMBNAIL_WIDTH = 56;
  static final int THUMBNAIL_HEIGHT = 32;

  private static final Executor LOADER =
      Executors.newSingleThreadExecutor(task -> Daemons.thread("replays", task));

  /** A replay that could be read, and how it ended. */
  record Loaded(ReplayPlayer playback, Status finish) {
    Game game() {
      return playback.session().game();
    }

    Replay replay() {
      return playback.replay();
    }
  }

  private final ReplayShelves.Item item;
  private final CompletableFuture<Loaded> loading;
  private @Nullable Bitmap thumbnail;

  ReplayCard(ReplayShelves.Item item, List<Game> games) {
    this.item = item;
    loading = CompletableFuture.supplyAsync(() -> load(item, games), LOADER);
  }

  ReplayShelves.Item item() {
    return item;
  }

  /** It has gone out of view, so it need not be read after all. */
  void drop() {
    loading.cancel(false);
  }

  Optional<Loaded> loaded() {
    return loading.isDone() && !loading.isCompletedExceptionally()
        ? Optional.of(loading.join())
        : Optional.empty();
  }

  /** Waits for it. Throws a {@link BadInput} if it is damaged. */
  Loaded await() {
    try {
      return loading.join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof BadInput bad ? bad : e;
    }
  }

  /** Why it cannot be shown, once that is known. */
  Optional<String> problem() {
    try {
      if (loading.isDone()) {
        await();
      }
      return Optional.empty();
    } catch (BadInput e) {
      return Optional.of(e.getLocalizedMessage());
    }
  }

  String title() {
    return item.ranked()
        .map(place -> place.rank() + ". " + place.score().name())
        .orElse(item.name());
  }

  /** The game and what was played in it. */
  String subject() {
    return loaded()
        .map(
            run ->
                Widgets.capitals(run.game().id())
                    + " • "
                    + BoardNames.of(run.replay().setup().board(run.game()), run.game())
                    + (run.replay().setup().players() > 1 ? " " + tr("2P") : ""))
        .orElse("");
  }

  Optional<Bitmap> thumbnail(Frame scratch) {
    if (thumbnail == null && loaded().isPresent()) {
      thumbnail = new Bitmap(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
      loaded().get().playback().session().view().draw(scratch);
      scratch.flatten();
      thumbnail.drawReduced(
          scratch, Widgets.CENTRE, new Box(0, 0, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT));
    }
    return Optional.ofNullable(thumbnail);
  }

  /** It is left at the middle of the run, which says more about it than the start. */
  private static Loaded load(ReplayShelves.Item item, List<Game> games) {
    ReplayPlayer playback = ReplayScreen.load(games, item.read());
    playback.seek(playback.length());
    Status finish = playback.session().world().status();
    playback.seek(playback.length() / 2);
    playback.session().view().load();
    return new Loaded(playback, finish);
  }
}
