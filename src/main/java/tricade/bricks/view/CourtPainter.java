package tricade.bricks.view;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import tricade.bricks.Ball;
import tricade.bricks.Block;
import tricade.bricks.Paddle;
import tricade.bricks.duel.Bout;
import tricade.bricks.duel.Court;
import tricade.bricks.duel.Crossings;
import tricade.bricks.duel.Side;
import tricade.bricks.level.Background;
import tricade.bricks.level.Capsule;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.Sprite;
import tricade.gfx.SpriteSheet;
import tricade.ui.Widgets;

/**
 * A bout of Duel, on its side: walls, bricks, paddles, guards, balls and all that crosses the
 * court.
 */
final class CourtPainter {
  private static final SpriteSheet SHEET = SpriteSheet.named("duel");
  private static final int WALL = FieldPainter.WALL;
  private static final Box INSIDE = new Box(0, WALL, Frame.WIDTH, Frame.HEIGHT - 2 * WALL);

  private final Bout bout;
  private final Bitmap still;
  private final WallPainter wall = new WallPainter();
  private final Map<Bitmap, Bitmap> turned = new HashMap<>();
  private final List<Sprite> balls =
      IntStream.range(0, 2)
          .mapToObj(
              player ->
                  BricksArt.SHEET
                      .get("ball.6")
                      .tinted(Palette.mix(Widgets.playerColour(player), Palette.WHITE, 110)))
          .toList();
  private final Particles trails = new Particles();

  CourtPainter(Bout bout) {
    this.bout = bout;
    still = emptyCourt(bout.arena().rules().background());
  }

  private static Bitmap emptyCourt(Background background) {
    Bitmap court = new Bitmap(Frame.WIDTH, Frame.HEIGHT);
    court.tile(BricksArt.background(background), INSIDE, 0, 0);
    // The pattern fills the whole picture here, and would outshine the balls.
    court.fillTranslucent(INSIDE, Palette.NIGHT, 110);
    // Each end darkens towards its goal, so that a gap in the guards shows.
    for (int depth = 4; depth <= 24; depth += 4) {
      court.fillTranslucent(new Box(0, WALL, depth, INSIDE.height()), Palette.BLACK, 70);
      court.fillTranslucent(
          new Box(Frame.WIDTH - depth, WALL, depth, INSIDE.height()), Palette.BLACK, 70);
    }
    for (int y = WALL + 3; y < INSIDE.bottom(); y += 12) {
      court.fillTranslucent(new Box(Widgets.CENTRE - 1, y, 2, 6), Palette.WHITE, 45);
    }
    BricksArt.wallShadows(court, INSIDE);
    for (int y : List.of(0, INSIDE.bottom())) {
      court.tile(BricksArt.SHEET.still("wall.top"), new Box(0, y, Frame.WIDTH, WALL), 0, 0);
    }
    return court;
  }

  /** In art pixels, of a y of the rules. */
  static int across(double y) {
    return Frame.art(Court.across(y));
  }

  /** In art pixels, of an x of the rules. */
  static int down(double x) {
    return Frame.art(Court.down(x));
  }

  /** The middle of that player's paddle, in art pixels from the left. */
  static int paddleX(Side side) {
    return across(side.face()) - inwards(side.player()) * Paddle.HALF_HEIGHT / 2;
  }

  void tick(boolean moving) {
    trails.tick();
    for (Ball ball : moving ? bout.balls() : List.<Ball>of()) {
      boolean pierces = bout.side(ball.player()).effects().modifiers().pierces;
      trails.afterimage(
          balls.get(0).still(),
          across(ball.y()),
          down(ball.x()),
          pierces ? Palette.MAGENTA : Widgets.playerColour(ball.player()),
          pierces ? 14 : 9,
          140);
    }
  }

  void draw(Frame frame, Particles effects, int age) {
    frame.copy(still, Frame.ALL);
    if (frame.look().plain()) {
      frame.fill(INSIDE, Palette.NIGHT);
    }
    WallPainter.Pen pen = pen(frame);
    wall.drawShadows(pen, bout.wall());
    wall.draw(pen, bout.wall(), age);
    for (Side side : bout.sides()) {
      drawGuards(frame, side, age);
      drawPaddle(frame, side, age);
    }
    effects.draw(frame);
    for (Crossings.Crossing crossing : bout.crossings().all()) {
      BricksArt.drawShadowed(
          frame,
          switch (crossing.kind()) {
            case CAPSULE -> BricksArt.capsule(crossing.capsule()).looped(age);
            case ATTACK -> SHEET.get("attack").looped(age);
            case SHOT -> turn(BricksArt.SHEET.get("laser.beam").looped(age));
          },
          across(crossing.y()),
          down(crossing.x()));
    }
    trails.draw(frame);
    bout.balls()
        .forEach(
            ball ->
                frame.drawShot(
                    balls.get(ball.player()).looped(age),
                    across(ball.y()),
                    down(ball.x()),
                    Palette.YELLOW));
  }

  private void drawGuards(Frame frame, Side side, int age) {
    Bitmap standing = SHEET.get("guard." + (side.player() + 1)).looped(age);
    int x = across(side.guardLine()) - inwards(side.player()) * standing.width / 2;
    for (int i = 0; i < Side.GUARDS; i++) {
      int y = down(Court.LANE.left() + (i + 0.5) * Side.GUARD_LENGTH);
      frame.drawCentred(side.guardHits(i) > 0 ? standing : SHEET.still("guard.broken"), x, y);
      if (side.guardHits(i) == Side.GUARD_HITS) {
        frame.drawCentred(standing, x - inwards(side.player()) * (standing.width - 1), y);
      }
    }
    // As in the upright field, the floor stutters in its last seconds.
    if (side.effects().modifiers().closedFloor
        && (side.effects().ticksLeft(Capsule.FLOOR) > Ticks.of(2) || age / 12 % 2 == 0)) {
      Bitmap floor = turn(BricksArt.SHEET.get("floor").looped(age));
      frame.tile(
          floor,
          new Box(across(side.guardLine()) - floor.width / 2, WALL, floor.width, INSIDE.height()),
          0,
          0);
    }
  }

  private void drawPaddle(Frame frame, Side side, int age) {
    Bitmap pose =
        BricksArt.SHEET.get(side.effects().armed() ? "paddle.laser" : "paddle").looped(age);
    Bitmap lying = PaddlePainter.stretched(pose, Frame.art(side.paddle().span()));
    Bitmap upright =
        (side.player() == 0
                ? PaddleSkin.ALL.in(frame).dress(lying)
                : PaddlePainter.ofSecondPlayer(lying))
            .transposed();
    Bitmap image = side.player() == 0 ? upright.mirrored() : upright;
    int x = paddleX(side) + inwards(side.player()) * (image.width - Paddle.HALF_HEIGHT) / 2;
    int y = down(side.paddle().x());
    BricksArt.drawShadowed(frame, image, x, y);
    if (side.effects().modifiers().frozenPaddle) {
      frame.stamp(image, x - image.width / 2, y - image.height / 2, Palette.CYAN, 170);
    }
    if (side.serving()) {
      BricksArt.drawShadowed(
          frame,
          balls.get(side.player()).looped(age),
          across(side.face()) + 3 * inwards(side.player()),
          y);
    }
  }

  private WallPainter.Pen pen(Frame frame) {
    return new WallPainter.Pen() {
      @Override
      public void draw(Bitmap image, Block block) {
        frame.drawCentred(turn(image), across(block.y()), down(block.x()));
      }

      @Override
      public void shadow(Bitmap image, Block block) {
        BricksArt.shadow(frame, turn(image), across(block.y()), down(block.x()));
      }
    };
  }

  private Bitmap turn(Bitmap sprite) {
    return turned.computeIfAbsent(sprite, Bitmap::transposed);
  }

  private static int inwards(int player) {
    return player == 0 ? 1 : -1;
  }
}
