package tricade.bricks.view;

import static tricade.language.Messages.tr;

import java.util.List;
import tricade.bricks.BricksEvent;
import tricade.bricks.Round;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.ShakeAndFlash;
import tricade.ui.Widgets;

/** The sparks, words and shakes that show each event. */
record EventEffects(
    Particles particles,
    ShakeAndFlash shake,
    PaddlePainter paddle,
    BossPainter boss,
    BricksHud hud) {
  void show(Event event, Round round) {
    double x = event.x() / 2;
    double y = event.y() / 2;
    switch ((BricksEvent) event.kind()) {
      case BRICK_BROKEN ->
          shatter(Ids.parse(event.subject(), "brick", Brick.ALL), x, y, event.amount());
      case BRICK_CRACKED, METAL_HIT -> {
        particles.play(BricksArt.SHEET.get("brick.glint"), x, y);
        particles.afterimage(BricksArt.brick(Brick.WHITE).still(), x, y, Palette.WHITE, 5, 200);
        particles.burst(x, y, 4, Palette.CREAM, 1.6, 0.08);
      }
      case BRICK_EXPLODED -> {
        particles.play(BricksArt.SHEET.get("brick.blast"), x, y);
        shake.shake(1.5);
      }
      case POINTS_CAPSULE -> particles.say("+" + event.amount(), x, y - 16, Palette.YELLOW);
      case HELP_SENT -> {
        particles.ring(x, y, 30, Palette.GREEN);
        particles.say(tr("HELP IS COMING"), x, y - 10, Palette.GREEN);
      }
      case BOSS_HIT, BOSS_KILLED -> {
        boss.hit();
        particles.burst(x, y, 24, Palette.SILVER, 2.4, 0.1);
        particles.say("+" + event.amount(), x, y, Palette.YELLOW);
        shake.shake(2.5);
      }
      case BOSS_CHANGED -> {
        List.of(50, 75, 100).forEach(radius -> particles.ring(x, y, radius, Palette.CREAM));
        particles.burst(x, y, 90, Palette.ORANGE, 3.6, 0.05);
        round
            .boss()
            .ifPresent(
                changed -> particles.shatter(BricksArt.portrait(changed.kind()).still(), x, y));
        shake.shake(5);
        shake.flash(Palette.ORANGE);
      }
      case BRICK_CRUSHED -> particles.burst(x, y, 16, Palette.ORANGE, 2, 0.1);
      case BOSS_SHRUGGED -> particles.burst(x, y, 6, Palette.SKY, 1.6, 0.05);
      case SHIELD_RAISED -> particles.ring(x, y, 44, Palette.CYAN);
      case SHIELD_FELL -> {
        particles.burst(x, y, 60, Palette.CYAN, 3, 0.06);
        particles.say(tr("HIT IT NOW!"), x, y + 40, Palette.YELLOW);
        shake.shake(2);
      }
      case BRICK_EATEN -> {
        particles.burst(x, y, 16, Palette.GREEN, 1.6, 0.05);

        // Translators: the sound of a boss that swallows a brick.
        particles.say(tr("GULP"), x, y - 16, Palette.PINK);
      }
      case BOMB_THROWN -> {
        particles.ring(x, y, 18, Palette.ORANGE);
        shake.shake(1);
      }
      case FINISHER_FIRED -> particles.ring(x, y, 16, Palette.GREEN);
      case BRICK_HEALED ->
          particles.afterimage(
              BricksArt.brick(Brick.WHITE).still(), x, y, Palette.MAGENTA, 14, 120);
      case BRICK_RETURNED, BRICK_GROWN, BRICK_LAID ->
          particles.afterimage(BricksArt.brick(Brick.WHITE).still(), x, y, Palette.GREEN, 18, 256);
      case PADDLE_BOUNCE, BALL_CAUGHT, SERVED -> {
        paddle.recoil();
        particles.burst(x, y + 2, 4, Palette.SKY, 1.1, 0.02);
      }
      case WALL_BOUNCE, FLOOR_BOUNCE -> particles.ring(x, y, 6, Palette.SKY);
      case BALL_RECALLED -> particles.ring(x, y, 20, Palette.CYAN);
      case BALL_DROPPED -> particles.burst(x, y, 12, Palette.CYAN, 2, 0.03);
      case LIFE_LOST -> {
        particles.play(BricksArt.SHEET.get("paddle.explode"), x, y);
        particles.burst(x, y, 40, Palette.ORANGE, 3, 0.08);
        paddle.materialise(round);
        shake.shake(4);
      }
      case GOOD_CAPSULE, LIFE_GAINED -> announce(event, Palette.CYAN);
      case BAD_CAPSULE -> announce(event, Palette.PINK);
      case ENEMY_KILLED -> {
        particles.play(BricksArt.SHEET.get("enemy.burst"), x, y);
        particles.say("+" + event.amount(), x, y, Palette.CYAN);
        shake.shake(1);
      }
      case ESCAPED -> particles.say("+" + event.amount(), x - 24, y - 12, Palette.MAGENTA);
      case LASER_FIRED -> paddle.recoil();
      case ROUND_CLEARED, ROUND_STARTED, HATCH_OPENED, BOSS_WINDUP, BOSS_FIRED -> {}
    }
  }

  private void shatter(Brick brick, double x, double y, int points) {
    particles.afterimage(BricksArt.brick(Brick.WHITE).still(), x, y, Palette.WHITE, 7, 256);
    for (int side = -1; side <= 1; side += 2) {
      particles.burst(x + 6 * side, y, 7, Palette.opaque(brick.rgb()), 1.5, 0.11);
    }
    particles.say("+" + points, x, y, points == 1 ? Palette.WHITE : Palette.YELLOW);
    hud.scored(points);
    hud.tally.noteBroken(BricksArt.brick(brick).still(), Palette.opaque(brick.rgb()));
    shake.shake(points >= 5 ? 1 : 0);
  }

  private void announce(Event event, int colour) {
    particles.ring(event.x() / 2, event.y() / 2, 24, colour);
    particles.say(
        Widgets.capitals(Ids.parse(event.subject(), "capsule", Capsule.ALL).label().shown()),
        event.x() / 2,
        event.y() / 2 - 16,
        colour);
  }
}
