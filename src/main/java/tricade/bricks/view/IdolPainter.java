package tricade.bricks.view;

import java.util.List;
import tricade.bricks.Idol;
import tricade.core.Rng;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.PixelFont;
import tricade.gfx.ShakeAndFlash;
import tricade.gfx.Sprite;
import tricade.ui.Widgets;

/** The boss: its jaw, its cracks, its shots, its fall, and the words that end the game. */
final class IdolPainter {
  private static final int X = Idol.X / 2;
  private static final int Y = Idol.Y / 2;
  private static final int SHUDDER_TICKS = Ticks.of(1.5);
  private static final int STORY_AT = Ticks.of(3.2);
  private static final List<String> STORY =
      List.of(
          "The Idol built every wall you broke.",
          "Now it is one more heap of bricks,",
          "and the way home lies open.",
          "",
          "Thank you for playing.");

  private int sinceHit = Ticks.PER_SECOND;

  void hit() {
    sinceHit = 0;
  }

  void tick(Idol idol, Particles particles, ShakeAndFlash shake) {
    sinceHit++;
    if (!idol.alive() && idol.clock() < STORY_AT - 30 && idol.clock() % 9 == 0) {
      Rng rng = new Rng(idol.clock());
      particles.play(
          BricksArt.SHEET.get("brick.blast"), X + rng.between(-36, 36), Y + rng.between(-44, 44));
      particles.burst(X, Y, 12, Palette.SILVER, 3, 0.1);
      shake.shake(3);
    }
  }

  void draw(Frame frame, Idol idol, int age) {
    Sprite death = BricksArt.SHEET.get("idol.death");
    Bitmap head =
        !idol.alive()
            ? death.part((double) (idol.clock() - SHUDDER_TICKS) / death.duration())
            : idol.gape() > 0
                ? BricksArt.SHEET.get("idol.open").part(idol.gape())
                : BricksArt.SHEET.get("idol.idle").looped(age);
    int x = X + (sinceHit < 10 ? sinceHit / 2 % 2 * 2 - 1 : 0);
    BricksArt.shadow(frame, head, x, Y);
    frame.drawCentred(head, x, Y);
    if (idol.alive() && idol.hitsLeft() < Idol.HITS - 1) {
      frame.drawCentred(
          BricksArt.SHEET.get("idol.cracks").part(1 - (double) idol.hitsLeft() / Idol.HITS), x, Y);
    }
  }

  static void drawShots(Frame frame, Idol idol, int age) {
    idol.shots()
        .forEach(
            shot ->
                frame.drawCentred(
                    BricksArt.SHEET.get("idol.shot").looped(age),
                    Frame.art(shot.x()),
                    Frame.art(shot.y())));
  }

  /** Its health while it lives; afterwards the story, a letter at a time. */
  static void drawCaption(Frame frame, Idol idol) {
    if (idol.alive()) {
      Widgets.gauge(
          frame, new Box(X - 48, 22, 96, 4), (double) idol.hitsLeft() / Idol.HITS, Palette.RED);
      return;
    }
    int letters = (idol.clock() - STORY_AT) / 2;
    if (letters > 0) {
      Widgets.panel(frame, new Box(X - 140, 176, 280, 80), Palette.YELLOW);
    }
    for (int i = 0; i < STORY.size() && letters > 0; i++) {
      String line = STORY.get(i);
      PixelFont.left(
          frame,
          line.substring(0, Math.min(letters, line.length())),
          X - PixelFont.width(line) / 2,
          184 + i * PixelFont.LINE,
          Palette.CREAM);
      letters -= line.length();
    }
  }
}
