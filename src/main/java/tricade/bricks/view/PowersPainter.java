package tricade.bricks.view;

import static tricade.language.Messages.tr;

import java.util.List;
import tricade.bricks.Paddle;
import tricade.bricks.ascent.AscentEvent;
import tricade.bricks.ascent.AscentWorld;
import tricade.bricks.ascent.Perk;
import tricade.bricks.ascent.Powers;
import tricade.bricks.ascent.Sparks;
import tricade.bricks.ascent.SpreadingHits;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Rng;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.ShakeAndFlash;
import tricade.gfx.Sprite;
import tricade.gfx.SpriteSheet;

/** What Ascent's upgrades put into the field: sparks, flames, lightning, rays and the moon. */
final class PowersPainter {
  private static final SpriteSheet SHEET = SpriteSheet.named("ascent");
  private static final int RAY_TICKS = 16;

  private final AscentWorld world;
  private final Particles particles;
  private final ShakeAndFlash shake;

  /** Green, as the other things that upgrades fire, so that nobody takes it for a ball. */
  private final Sprite moonlet = SHEET.get("moonlet").tinted(Palette.GREEN);

  private int rayX;
  private int rayLeft;

  PowersPainter(AscentWorld world, Particles particles, ShakeAndFlash shake) {
    this.world = world;
    this.particles = particles;
    this.shake = shake;
  }

  void tick() {
    rayLeft = Math.max(0, rayLeft - 1);
    if (inPlay()) {
      world
          .current()
          .powers()
          .sparks()
          .flying()
          .forEach(
              spark ->
                  particles.afterimage(
                      sprite(spark.kind()).still(),
                      spark.x() / 2,
                      spark.y() / 2,
                      spark.kind() == Sparks.Kind.METEOR ? Palette.ORANGE : Palette.GREEN,
                      5,
                      90));
    }
  }

  void show(AscentEvent kind, Event event) {
    double x = event.x() / 2;
    double y = event.y() / 2;
    switch (kind) {
      case UPGRADE_FIRED -> particles.ring(x, y, 12, Palette.YELLOW);
      case SUNBEAM_SHONE -> {
        rayX = (int) x;
        rayLeft = RAY_TICKS;
      }
      case GROUND_SHAKEN -> shake.shake(3);
      case PADDLE_SWUNG -> particles.play(SHEET.get("parry"), x, y - 12);
      case PARRIED -> {
        particles.burst(x, y - 6, 20, Palette.MAGENTA, 2.5, 0.02);
        particles.say(tr("PARRY!"), x, y - 24, Palette.MAGENTA);
      }
      case LIFE_SALVAGED -> particles.say(tr("ONE MORE LIFE"), x, y, Palette.CYAN);
      case BONUS_WON, REPAIRED ->
          particles.burst(
              x, y, 90, kind == AscentEvent.REPAIRED ? Palette.CYAN : Palette.YELLOW, 3.5, 0.04);
      case UPGRADE_TAKEN,
          ROUTE_CHOSEN,
          BONUS_MISSED,
          SPARKS_FIRED,
          LIGHTNING_STRUCK,
          BRICK_IGNITED -> {}
    }
  }

  void draw(Frame frame, int age) {
    if (rayLeft > 0) {
      for (int half : List.of(rayLeft / 2 + 2, rayLeft / 4 + 1)) {
        frame.fillTranslucent(
            new Box(rayX - half, FieldPainter.WALL, 2 * half, Paddle.Y / 2 - FieldPainter.WALL),
            Palette.CREAM,
            110);
      }
    }
    if (!inPlay()) {
      return;
    }
    Powers powers = world.current().powers();
    powers
        .hits()
        .pending()
        .forEach(
            hit ->
                powers
                    .hits()
                    .targetOf(hit)
                    .ifPresent(
                        block ->
                            drawHit(frame, hit, Frame.art(block.x()), Frame.art(block.y()), age)));
    powers
        .sparks()
        .flying()
        .forEach(
            spark ->
                frame.drawCentred(
                    sprite(spark.kind()).looped(age), Frame.art(spark.x()), Frame.art(spark.y())));
    if (world.build().has(Perk.MOONLET)) {
      powers
          .moon()
          .ifPresent(
              moon ->
                  frame.drawCentred(moonlet.looped(age), Frame.art(moon.x()), Frame.art(moon.y())));
    }
  }

  private boolean inPlay() {
    return world.stage() == AscentWorld.Stage.ROUND && world.round().live();
  }

  private static Sprite sprite(Sparks.Kind kind) {
    return kind == Sparks.Kind.MISSILE ? BricksArt.SHEET.get("missile") : SHEET.get(Ids.of(kind));
  }

  private static void drawHit(Frame frame, SpreadingHits.Hit hit, int x, int y, int age) {
    Box brick = Box.around(x, y, BricksArt.BRICK_WIDTH, BricksArt.BRICK_HEIGHT);
    switch (hit.kind()) {
      case FIRE -> frame.drawCentred(SHEET.get("flame").looped(age + x), x, y - 2);
      case RUST -> frame.fillTranslucent(brick, Palette.of('o'), 200 - 3 * hit.ticksLeft());
      case TOPPLE, TREMOR ->
          frame.fillTranslucent(
              new Box(brick.x() + age / 2 % 3 - 1, brick.y(), brick.width(), brick.height()),
              Palette.WHITE,
              130);
      case LIGHTNING -> {
        frame.fillTranslucent(brick, Palette.CYAN, 150);
        drawBolt(
            frame,
            Frame.art(hit.from().x()),
            Frame.art(hit.from().y()),
            x,
            y,
            new Rng(age / 2 + x));
      }
    }
  }

  private static void drawBolt(Frame frame, int fromX, int fromY, int toX, int toY, Rng rng) {
    int joints = 5;
    int x = fromX;
    int y = fromY;
    for (int joint = 1; joint <= joints; joint++) {
      int jitter = joint == joints ? 0 : 6;
      int nextX = fromX + (toX - fromX) * joint / joints + (int) rng.between(-jitter, jitter);
      int nextY = fromY + (toY - fromY) * joint / joints + (int) rng.between(-jitter, jitter);
      frame.line(x + 1, y + 1, nextX + 1, nextY + 1, Palette.COBALT);
      frame.line(x - 1, y, nextX - 1, nextY, Palette.CYAN);
      frame.line(x, y, nextX, nextY, Palette.WHITE);
      x = nextX;
      y = nextY;
    }
  }
}
