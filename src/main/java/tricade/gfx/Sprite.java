package tricade.gfx;

import java.util.List;
import tricade.core.Numbers;

/** A picture or an animation. */
public record Sprite(List<Bitmap> frames, int ticksAFrame) {
  public Bitmap still() {
    return frames.get(0);
  }

  /** The frame after that many ticks, with the animation looping. */
  public Bitmap looped(int ticks) {
    return frames.get(Math.floorMod(ticks / ticksAFrame, frames.size()));
  }

  /** The frame that far through, from 0 to 1. */
  public Bitmap part(double fraction) {
    return frames.get(Numbers.clamp((int) (fraction * frames.size()), 0, frames.size() - 1));
  }

  /** How many ticks one pass takes. */
  public int duration() {
    return frames.size() * ticksAFrame;
  }

  /** A copy in shades of one hue. */
  public Sprite tinted(int hue) {
    return new Sprite(
        frames.stream()
            .map(frame -> frame.recoloured(colour -> Palette.tint(colour, hue)))
            .toList(),
        ticksAFrame);
  }
}
