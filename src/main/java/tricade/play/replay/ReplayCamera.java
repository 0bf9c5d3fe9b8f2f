package tricade.play.replay;

import java.awt.image.BufferedImage;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.Executor;
import tricade.core.BadInput;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.gfx.Pictures;
import tricade.play.run.RunPainter;

/** Takes pictures of a replay, at the size of the pixel art. */
final class ReplayCamera {
  /**
   * Seeking loses the sparks that are in the air, and is only quicker over a longer way than this.
   */
  private static final int MOST_TICKS_PLAYED = Ticks.of(10);

  private final ReplayPlayer playback;
  private final Executor painter;
  private final Frame frame = new Frame();

  /** It has the playback to itself, and uses it only on the painter's thread. */
  ReplayCamera(ReplayPlayer playback, Executor painter) {
    this.playback = playback;
    this.painter = painter;
  }

  BufferedImage pictureAt(int tick) {
    try {
      return CompletableFuture.supplyAsync(() -> draw(tick), painter).join();
    } catch (CompletionException e) {
      throw e.getCause() instanceof BadInput bad ? bad : e;
    }
  }

  private BufferedImage draw(int tick) {
    if (tick < playback.position() || tick > playback.position() + MOST_TICKS_PLAYED) {
      playback.seek(tick);
    }
    for (int left = tick - playback.position(); left > 0; left--) {
      playback.tick();
    }
    frame.begin(false);
    RunPainter.draw(frame, playback.session(), 0, true);
    frame.flatten();
    BufferedImage picture = Pictures.opaque(Frame.WIDTH, Frame.HEIGHT);
    System.arraycopy(frame.pixels, 0, Pictures.pixels(picture), 0, frame.pixels.length);
    return picture;
  }
}
