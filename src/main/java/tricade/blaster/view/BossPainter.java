package tricade.blaster.view;

import java.util.Arrays;
import tricade.blaster.Beam;
import tricade.blaster.Boss;
import tricade.blaster.stage.AttackPattern;
import tricade.blaster.stage.BossLook;
import tricade.core.Numbers;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Sprite;
import tricade.ui.Widgets;

/** A boss in its stance, with the signs of the attack to come. */
final class BossPainter {
  private static final int FLINCH_TICKS = 6;
  private static final int WALL_SECTION = 44;
  private static final int EDGE_STRIP = 12;

  /** A boss is large, so it may flash only so often. */
  private static final int FLINCH_PAUSE = 30;

  private int sinceFlinch = FLINCH_PAUSE;

  void tick() {
    sinceFlinch++;
  }

  void flinch() {
    sinceFlinch = sinceFlinch >= FLINCH_PAUSE ? 0 : sinceFlinch;
  }

  void draw(Frame frame, Boss boss, boolean shadows) {
    int x = Frame.art(boss.x());
    int y = Frame.art(boss.y());
    boolean signalling = boss.stance() == Boss.Stance.WINDING_UP;
    for (Beam beam : boss.beams()) {
      drawBeam(frame, boss, Frame.art(beam.x()), Frame.art(beam.top()), !beam.burning());
    }
    boss.floor().ifPresent(floor -> drawFloor(frame, floor, boss.age()));
    boss.threatenedEdges().forEach(edge -> drawSignal(frame, strip(edge), Palette.RED, boss.age()));
    if (boss.lunges() && signalling) {
      int reach = Frame.art(boss.look().halfWidth);
      frame.ring(Frame.art(boss.markX()), Frame.art(boss.markY()), reach + 1, Palette.BLACK);
      frame.ring(Frame.art(boss.markX()), Frame.art(boss.markY()), reach, Palette.RED);
      frame.ring(
          Frame.art(boss.markX()),
          Frame.art(boss.markY()),
          reach * boss.clock() / Boss.WINDUP_TICKS,
          Palette.PINK);
    }
    int tremble = signalling || boss.stance() == Boss.Stance.CHANGING ? boss.clock() / 2 % 2 : 0;
    Bitmap body = pose(boss);
    drawAnchorage(frame, boss, body, x, y);
    if (shadows) {
      FieldPainter.drawShadow(frame, body, x, y, boss.kind().onGround() ? 2 : 12);
    }
    frame.drawCentred(body, x + tremble, y);
    if (boss.stance() == Boss.Stance.CHANGING) {
      frame.stamp(
          body,
          x + tremble - body.width / 2,
          y - body.height / 2,
          Palette.CREAM,
          220 - 220 * boss.clock() / Boss.CHANGE_TICKS);
    } else if (boss.armoured() && !boss.isSetPiece()) {
      frame.stamp(body, x + tremble - body.width / 2, y - body.height / 2, Palette.SLATE, 70);
    }
    if (signalling && !hasPoses(boss)) {
      frame.ring(x, y, 4 + Boss.WINDUP_TICKS - boss.clock(), Palette.YELLOW);
    }
    for (Boss.Part part : boss.parts()) {
      Sprite sprite = BossArt.get(boss.look(), part.whole() ? "part" : "stump");
      if (part.shields() && !boss.isSetPiece()) {
        frame.drawCentred(
            BlasterArt.ENEMY_SHIELD.looped(boss.age()), Frame.art(part.x()), Frame.art(part.y()));
      }
      FieldPainter.drawStruck(
          frame,
          sprite.looped(boss.age()),
          Frame.art(part.x()) + tremble,
          Frame.art(part.y()),
          part.sinceHit());
    }
  }

  /** What ties a set piece to its place: the gate's wall, and the worm's body. */
  private static void drawAnchorage(Frame frame, Boss boss, Bitmap body, int x, int y) {
    if (boss.look() == BossLook.GATE) {
      Bitmap wall = new Bitmap(WALL_SECTION, body.height);
      wall.draw(body, -4, 0);
      for (int out = body.width / 2 - 4; out < Frame.WIDTH; out += WALL_SECTION) {
        for (int left : new int[] {x + out, x - out - WALL_SECTION}) {
          frame.draw(wall, left, y - body.height / 2);
          frame.stamp(wall, left, y - body.height / 2, Palette.NIGHT, 110);
        }
      }
    } else if (boss.look() == BossLook.WORM) {
      Bitmap ring = new Bitmap(body.width, body.height);
      Arrays.setAll(
          ring.pixels,
          i ->
              Numbers.length(
                          i % body.width - body.width / 2.0,
                          Math.floorDiv(i, body.width) - body.height / 2.0)
                      < 34
                  ? body.pixels[i]
                  : 0);
      for (int segment = 9; segment > 0; segment--) {
        int left =
            x
                + (Widgets.CENTRE - x) * segment / 12
                + (int) (segment * 1.6 * Math.sin(boss.age() * 0.05 - segment * 0.7))
                - ring.width / 2;
        int top = y - 13 * segment - ring.height / 2;
        frame.draw(ring, left, top);
        frame.stamp(ring, left, top, Palette.NIGHT, 60 + 12 * segment);
      }
    }
  }

  private static boolean hasPoses(Boss boss) {
    return BossArt.find(boss.look(), "windup").isPresent();
  }

  private Bitmap pose(Boss boss) {
    BossLook look = boss.look();
    Bitmap idle = BossArt.get(look, "idle").looped(boss.age());
    if (!hasPoses(boss)) {
      return idle;
    }
    return switch (boss.stance()) {
      case WINDING_UP ->
          BossArt.get(look, "windup").part((double) boss.clock() / Boss.WINDUP_TICKS);
      case ATTACKING -> BossArt.get(look, "attack").looped(boss.clock());
      case ARRIVING, ROAMING, CHANGING, LEAVING ->
          sinceFlinch < FLINCH_TICKS
              ? BossArt.get(look, "hurt").part((double) sinceFlinch / FLINCH_TICKS)
              : idle;
    };
  }

  /**
   * Marks where something is about to burn or to come from: a tint, within a border of moving
   * dashes.
   */
  static void drawSignal(Frame frame, Box box, int colour, int age) {
    frame.fillTranslucent(box, colour, 60);
    for (int y = box.y() + age % 8; y < box.bottom(); y += 8) {
      frame.fill(box.x(), y, 1, 4, Palette.CREAM);
      frame.fill(box.right() - 1, y, 1, 4, Palette.CREAM);
    }
    for (int x = box.x() + age % 8; x < box.right(); x += 8) {
      frame.fill(x, box.y(), 4, 1, Palette.CREAM);
      frame.fill(x, box.bottom() - 1, 4, 1, Palette.CREAM);
    }
  }

  private static Box strip(AttackPattern.Edge edge) {
    return switch (edge) {
      case TOP -> new Box(0, 29, Frame.WIDTH, EDGE_STRIP);
      case BOTTOM -> new Box(0, Frame.HEIGHT - EDGE_STRIP, Frame.WIDTH, EDGE_STRIP);
      case LEFT -> new Box(0, 0, EDGE_STRIP, Frame.HEIGHT);
      case RIGHT -> new Box(Frame.WIDTH - EDGE_STRIP, 0, EDGE_STRIP, Frame.HEIGHT);
    };
  }

  private static void drawFloor(Frame frame, Boss.Floor floor, int age) {
    int top = Frame.art(floor.top());
    if (!floor.burning()) {
      drawSignal(frame, new Box(0, top, Frame.WIDTH, Frame.HEIGHT - top), Palette.RED, age);
      return;
    }
    Sprite fire = BlasterArt.get("floor.fire");
    int size = fire.still().width;
    for (int row = 0; top - 6 + row * size / 2 < Frame.HEIGHT; row++) {
      for (int x = -(row * 13 % size); x < Frame.WIDTH; x += size) {
        frame.draw(fire.looped(age + 7 * row), x, top - 6 + row * size / 2);
      }
    }
  }

  private static void drawBeam(Frame frame, Boss boss, int x, int top, boolean signalling) {
    Bitmap beam = BlasterArt.SHEET.get("beam").looped(boss.clock());
    if (signalling) {
      drawSignal(
          frame,
          new Box(x - beam.width / 2, top, beam.width, Frame.HEIGHT),
          Palette.RED,
          boss.age());
    }
    for (int y = top; y < Frame.HEIGHT && !signalling; y += beam.height) {
      frame.draw(beam, x - beam.width / 2, y);
    }
  }
}
