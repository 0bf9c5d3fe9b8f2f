package tricade.play.replay;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.gfx.Pictures;
import tricade.language.Message;

/**
 * The size, rate and colours of a GIF. One colour is transparent. A smooth GIF has no fine grain.
 */
public record GifQuality(int width, int ticksAPicture, int colours, boolean smooth) {
  static final GifQuality FULL = new GifQuality(Frame.WIDTH, 3, 256, false);

  /** From the best to the smallest. Size goes late, since it blurs the pixel art and its text. */
  static final List<GifQuality> STEPS =
      List.of(
          FULL,
          new GifQuality(640, 3, 256, true),
          new GifQuality(640, 3, 128, true),
          new GifQuality(640, 4, 128, true),
          new GifQuality(640, 4, 64, true),
          new GifQuality(480, 4, 128, true),
          new GifQuality(400, 4, 128, true),
          new GifQuality(368, 4, 128, true),
          new GifQuality(432, 6, 128, true),
          new GifQuality(400, 6, 128, true),
          new GifQuality(320, 6, 128, true),
          new GifQuality(320, 6, 64, true),
          new GifQuality(320, 6, 32, true),
          new GifQuality(240, 6, 32, true));

  int height() {
    return width * Frame.HEIGHT / Frame.WIDTH;
  }

  /** How many pictures show that many ticks. */
  int pictures(int ticks) {
    return Math.max(1, ticks / ticksAPicture);
  }

  /** The ways in which it is less than full quality. */
  public List<Message> reductions() {
    List<Message> reduced = new ArrayList<>();
    if (width < FULL.width) {
      // Translators: The width and height of a GIF.
      reduced.add(msg("size %1$d×%2$d", width, height()));
    }
    if (ticksAPicture > FULL.ticksAPicture) {
      reduced.add(
          msgn("%d picture a second", "%d pictures a second", Ticks.PER_SECOND / ticksAPicture));
    }
    if (colours < FULL.colours) {
      reduced.add(msgn("%d colour", "%d colours", colours));
    }
    if (smooth) {
      // Translators: One of the ways in which a GIF was made smaller.
      reduced.add(msg("less fine detail"));
    }
    return reduced;
  }

  /** The picture's pixels at this size. */
  int[] scaled(BufferedImage picture) {
    if (picture.getWidth() == width) {
      return Pictures.pixels(picture);
    }
    BufferedImage smaller = Pictures.opaque(width, height());
    Graphics2D graphics = smaller.createGraphics();
    graphics.setRenderingHint(
        RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BILINEAR);
    graphics.drawImage(picture, 0, 0, width, height(), null);
    graphics.dispose();
    return Pictures.pixels(smaller);
  }
}
