package tricade.bricks.view;

import java.util.HashMap;
import java.util.Map;
import java.util.function.Function;
import tricade.bricks.Block;
import tricade.bricks.Boss;
import tricade.bricks.BossShots;
import tricade.bricks.Eel;
import tricade.bricks.Golem;
import tricade.bricks.Idol;
import tricade.bricks.Point;
import tricade.bricks.Warden;
import tricade.bricks.level.BossKind;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.ShakeAndFlash;
import tricade.gfx.Sprite;
import tricade.gfx.SpriteSheet;
import tricade.ui.Widgets;

/** The bosses: their poses, cracks, shots and fall. */
final class BossPainter {
  private static final int SHUDDER_TICKS = Ticks.of(1.5);
  private static final int FLINCH_TICKS = 10;
  private static final int BLASTS_TICKS = Ticks.of(2.45);

  private final Map<Bitmap, Bitmap> mirrored = new HashMap<>();
  private int sinceHit = Ticks.PER_SECOND;

  void hit() {
    sinceHit = 0;
  }

  void tick(Boss boss, Particles particles, ShakeAndFlash shake) {
    sinceHit++;
    if (!boss.alive() && boss.clock() < BLASTS_TICKS && boss.clock() % 9 == 0) {
      Rng rng = new Rng(boss.clock());
      Bitmap body = BricksArt.portrait(boss.kind()).still();
      double x = boss.centre().x() / 2;
      double y = boss.centre().y() / 2;
      particles.play(
          BricksArt.SHEET.get("brick.blast"),
          x + body.width * rng.between(-0.45, 0.45),
          y + body.height * rng.between(-0.45, 0.45));
      particles.burst(x, y, 12, Palette.SILVER, 3, 0.1);
      shake.shake(3);
    }
  }

  void draw(Frame frame, Boss boss, int age) {
    int x = Frame.art(boss.centre().x()) + (sinceHit < FLINCH_TICKS ? sinceHit / 2 % 2 * 2 - 1 : 0);
    int y = Frame.art(boss.centre().y());
    if (!boss.alive()) {
      Sprite death = BricksArt.boss(boss.kind(), "death", boss.phase());
      double progress = (double) (boss.clock() - SHUDDER_TICKS) / death.duration();
      if (progress < 0 && !(boss instanceof Eel)) {
        drawPart(frame, pose(boss, age), x + age / 2 % 2, y, true);
      } else if (progress < 1 || boss instanceof Idol) {
        drawPart(
            frame, death.part(progress), x, y, !(boss instanceof Eel eel) || eel.swimsRight(0));
      }
    } else if (boss instanceof Eel eel) {
      drawEel(frame, eel, age);
    } else {
      drawPart(frame, pose(boss, age), x, y, true);
      if (boss instanceof Idol idol) {
        idol.fists()
            .forEach(
                fist ->
                    drawPart(
                        frame,
                        SpriteSheet.named("bricks-phases").get("idol.hand").looped(age),
                        Frame.art(fist.x()),
                        Frame.art(fist.y()),
                        fist.x() < boss.centre().x()));
      }
      if (boss.phase() == 1 && boss.hitsLeft() < boss.fullHits() - 1) {
        frame.drawCentred(
            BricksArt.boss(boss.kind(), "cracks")
                .part(1 - (double) boss.hitsLeft() / boss.fullHits()),
            x,
            y);
      }
      if (boss instanceof Warden warden && warden.shielded()) {
        drawShield(frame, warden, x, y, age);
      }
    }
  }

  /** One that costs a life has a bright halo. */
  static void drawShots(Frame frame, Boss boss, int age) {
    for (BossShots.Shot shot : boss.shots()) {
      int x = Frame.art(shot.x());
      int y = Frame.art(shot.y());
      if (boss.kind().shotEffect().isEmpty()) {
        frame.ring(x, y, 8, Palette.BLACK);
        frame.ring(x, y, 7, age / 4 % 2 == 0 ? Palette.WHITE : Palette.YELLOW);
        frame.ring(x, y, 6, Palette.RED);
      }
      frame.drawShot(BricksArt.boss(boss.kind(), "shot").looped(age), x, y, Palette.WHITE);
    }
  }

  /** Its health, on the top wall, with a notch between phases. */
  static void drawCaption(Frame frame, Boss boss) {
    if (boss.alive()) {
      Box gauge = new Box(Widgets.CENTRE - 48, 4, 96, 4);
      Widgets.gauge(
          frame,
          gauge,
          (double) boss.hitsLeft() / boss.fullHits(),
          boss.guarded() ? Palette.WHITE : Palette.RED);
      for (int notch = 1; notch < boss.phases(); notch++) {
        frame.fill(
            gauge.x() + gauge.width() * notch / boss.phases(),
            gauge.y(),
            1,
            gauge.height(),
            Palette.BLACK);
      }
    }
  }

  private Bitmap pose(Boss boss, int age) {
    Function<String, Sprite> sprite = pose -> BricksArt.boss(boss.kind(), pose, boss.phase());
    double windup =
        !boss.alive()
            ? 0
            : boss instanceof Golem golem ? Math.max(golem.armsUp(), boss.windup()) : boss.windup();
    if (boss instanceof Golem && sinceHit < FLINCH_TICKS) {
      return sprite.apply("hurt").part((double) sinceHit / FLINCH_TICKS);
    } else if (boss instanceof Warden warden && !warden.shielded()) {
      return sprite.apply("open").looped(age);
    } else if (windup > 0) {
      return sprite.apply(boss instanceof Idol ? "open" : "windup").part(windup);
    }
    return sprite.apply(boss instanceof Idol && boss.guarded() ? "shut" : "idle").looped(age);
  }

  /** Sparks run from each brick to the shield that it feeds. */
  private static void drawShield(Frame frame, Warden warden, int x, int y, int age) {
    for (Block anchor : warden.anchors()) {
      double across = x - anchor.x() / 2;
      double down = y - anchor.y() / 2;
      double length = Numbers.length(across, down);
      for (double along = 8 + age / 2 % 7; along < length - 36; along += 7) {
        int dotX = (int) (anchor.x() / 2 + across * along / length);
        int dotY = (int) (anchor.y() / 2 + down * along / length);
        frame.fill(dotX - 1, dotY - 1, 3, 3, Palette.TEAL);
        frame.plot(dotX, dotY, Palette.CYAN);
      }
      frame.drawCentred(
          BricksArt.boss(BossKind.WARDEN, "anchor").looped(age),
          Frame.art(anchor.x()),
          Frame.art(anchor.y()));
    }
    frame.drawCentred(BricksArt.boss(BossKind.WARDEN, "shield").looped(age), x, y);
  }

  private void drawEel(Frame frame, Eel eel, int age) {
    for (int i = eel.hitsLeft() + 1; i >= 0; i--) {
      String part =
          i > eel.hitsLeft()
              ? "tail"
              : i > 0 ? "segment" : eel.hungry() || eel.windup() > 0 ? "bite" : "head";
      Point at = eel.part(i);
      drawPart(
          frame,
          BricksArt.boss(BossKind.EEL, part, eel.phase()).looped(age + 5 * i),
          Frame.art(at.x()),
          Frame.art(at.y()),
          eel.swimsRight(i));
    }
  }

  private void drawPart(Frame frame, Bitmap part, int x, int y, boolean asDrawn) {
    BricksArt.drawShadowed(
        frame, asDrawn ? part : mirrored.computeIfAbsent(part, Bitmap::mirrored), x, y);
  }
}
