package tricade.gfx;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import tricade.core.Numbers;
import tricade.core.Rng;

/** Sparks, one-off animations, rings and floating text. Positions are in art pixels. */
public final class Particles {
  private static final int MAX_PARTICLES = 4000;

  /** In a crowd new words replace older ones, rather than stray far from what they are about. */
  private static final int MOST_LIFTS = 3;

  /** How far words rise in a tick. */
  private static final double RISE = 0.45;

  private static final class Particle {
    final Painter painter;
    final int life;
    double x;
    double y;
    double dx;
    double dy;
    double gravity;
    int age;

    /** Half the width of its words; 0 if it is no text. */
    int halfWidth;

    Particle(double x, double y, int life, Painter painter) {
      this.x = x;
      this.y = y;
      this.life = life;
      this.painter = painter;
    }
  }

  private interface Painter {
    /** The progress runs from 0 at birth towards 1. */
    void draw(Bitmap target, int x, int y, double progress);
  }

  private final List<Particle> alive = new ArrayList<>();
  private final Rng rng = new Rng(1);
  private final int wordsTop;

  public Particles() {
    this(0);
  }

  /** Words stay below that row, which is where a bar over the picture ends. */
  public Particles(int wordsTop) {
    this.wordsTop = wordsTop;
  }

  /** Throws sparks in all directions; they shrink and darken as they go. */
  public void burst(double x, double y, int count, int colour, double speed, double gravity) {
    Painter spark =
        (target, atX, atY, progress) -> {
          int size = progress < 0.45 ? 2 : 1;
          target.fill(
              atX,
              atY,
              size,
              size,
              progress < 0.12
                  ? Palette.WHITE
                  : Palette.opaque(Palette.scale(colour, progress < 0.75 ? 256 : 150)));
        };
    for (int i = 0; i < count; i++) {
      double angle = rng.between(0, 2 * Math.PI);
      double velocity = speed * rng.between(0.3, 1);
      Particle particle =
          add(
              new Particle(
                  x + Math.cos(angle) * 3, y + Math.sin(angle) * 2, 16 + rng.below(18), spark));
      particle.dx = Math.cos(angle) * velocity;
      particle.dy = Math.sin(angle) * velocity;
      particle.gravity = gravity;
    }
  }

  public void play(Sprite sprite, double x, double y) {
    add(
        new Particle(
            x,
            y,
            sprite.duration(),
            (target, atX, atY, progress) -> target.drawCentred(sprite.part(progress), atX, atY)));
  }

  /** The shape in one colour, fading out. */
  public void afterimage(Bitmap shape, double x, double y, int colour, int ticks, int opacity) {
    add(
        new Particle(
            x,
            y,
            ticks,
            (target, atX, atY, progress) ->
                target.stamp(
                    shape,
                    atX - shape.width / 2,
                    atY - shape.height / 2,
                    colour,
                    (int) (opacity * (1 - progress)))));
  }

  public void ring(double x, double y, int radius, int colour) {
    add(
        new Particle(
            x,
            y,
            8 + radius / 3,
            (target, atX, atY, progress) ->
                target.ring(
                    atX,
                    atY,
                    (int) (radius * Math.sqrt(progress)),
                    Palette.opaque(Palette.scale(colour, 256 - (int) (progress * 150))))));
  }

  /** A thick ring of light that spreads and thins. */
  public void shockWave(double x, double y, int radius, int colour) {
    add(
        new Particle(
            x,
            y,
            radius / 12,
            (target, atX, atY, progress) -> {
              int outer = (int) (radius * Math.sqrt(progress));
              int inner = Math.max(0, outer - (int) (34 * (1 - progress)) - 2);
              for (int row = -outer; row <= outer; row++) {
                int far = (int) Math.sqrt((double) outer * outer - row * row);
                int near = (int) Math.sqrt(Math.max(0, inner * inner - row * row));
                target.fillTranslucent(new Box(atX - far, atY + row, far - near, 1), colour, 130);
                target.fillTranslucent(new Box(atX + near, atY + row, far - near, 1), colour, 130);
              }
              target.ring(atX, atY, outer, Palette.WHITE);
            }));
  }

  /** Breaks a picture into ragged chunks, which fly apart and darken. */
  public void shatter(Bitmap image, double x, double y) {
    int size = 14;
    for (int top = 0; top < image.height; top += size) {
      for (int left = 0; left < image.width; left += size) {
        Bitmap chunk = new Bitmap(size, size);
        chunk.draw(image, -left, -top);
        Arrays.setAll(
            chunk.pixels,
            i ->
                Numbers.length(i % size - 6.5, Math.floorDiv(i, size) - 6.5) > rng.between(6, 8.5)
                    ? 0
                    : chunk.pixels[i]);
        double across = left + (size - image.width) / 2.0;
        double down = top + (size - image.height) / 2.0;
        Particle particle =
            add(
                new Particle(
                    x + across,
                    y + down,
                    30 + rng.below(30),
                    (target, atX, atY, progress) -> {
                      target.drawCentred(chunk, atX, atY);
                      target.stamp(
                          chunk,
                          atX - size / 2,
                          atY - size / 2,
                          Palette.NIGHT,
                          (int) (240 * progress));
                    }));
        particle.dx = across * 0.025 + rng.between(-0.7, 0.7);
        particle.dy = down * 0.025 + rng.between(-0.9, 0.3);
        particle.gravity = 0.03;
      }
    }
  }

  /**
   * Centred on that place, or as near to it as keeps the words in sight and clear of other words.
   */
  public void say(String text, double x, double y, int colour) {
    int half = Math.min(Frame.WIDTH / 2, PixelFont.width(text) / 2 + 2);
    int life = 24 + 3 * text.length();
    double highest = wordsTop + PixelFont.LINE / 2.0 + RISE * life;
    Particle words =
        new Particle(
            Numbers.clamp(x, half, Frame.WIDTH - half),
            Math.max(y, highest),
            life,
            (target, atX, atY, progress) ->
                PixelFont.centred(target, text, atX, atY - PixelFont.LINE / 2, colour));
    words.halfWidth = half;
    words.dy = -RISE;
    // Near the top there is room only below.
    int lift = words.y - MOST_LIFTS * PixelFont.LINE < highest ? -PixelFont.LINE : PixelFont.LINE;
    for (int lifts = 0; lifts < MOST_LIFTS && coversAny(words); lifts++) {
      words.y -= lift;
    }
    alive.removeIf(other -> covers(words, other));
    add(words);
  }

  private boolean coversAny(Particle words) {
    return alive.stream().anyMatch(other -> covers(words, other));
  }

  private static boolean covers(Particle words, Particle other) {
    return other.halfWidth > 0
        && Math.abs(other.x - words.x) < other.halfWidth + words.halfWidth
        && Math.abs(other.y - words.y) < PixelFont.LINE;
  }

  public void clear() {
    alive.clear();
  }

  public void tick() {
    for (Particle particle : alive) {
      particle.x += particle.dx;
      particle.y += particle.dy;
      particle.dy += particle.gravity;
      particle.age++;
    }
    alive.removeIf(particle -> particle.age >= particle.life);
  }

  public void draw(Bitmap target) {
    for (Particle particle : alive) {
      particle.painter.draw(
          target,
          (int) Math.round(particle.x),
          (int) Math.round(particle.y),
          (double) particle.age / particle.life);
    }
  }

  private Particle add(Particle particle) {
    if (alive.size() < MAX_PARTICLES) {
      alive.add(particle);
    }
    return particle;
  }
}
