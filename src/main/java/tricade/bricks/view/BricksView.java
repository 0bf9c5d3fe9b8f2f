package tricade.bricks.view;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricade.bricks.BricksEvent;
import tricade.bricks.BricksWorld;
import tricade.bricks.Drop;
import tricade.bricks.Enemy;
import tricade.bricks.Round;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.gfx.Jolt;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.level.Brick;
import tricade.level.Level;
import tricade.screen.Chrome;
import tricade.screen.View;

/** How a run of Bricks looks. */
final class BricksView implements View {
  private static final int BANNER_TICKS = Ticks.of(2.2);

  private final BricksWorld world;
  private final Particles particles = new Particles();
  private final Jolt jolt = new Jolt();
  private final WallLook wall = new WallLook();
  private final PaddleLook paddle = new PaddleLook();
  private final BallLook balls = new BallLook();
  private final IdolLook idol = new IdolLook();
  private final BricksHud hud = new BricksHud();
  private Round round;
  private @Nullable Arena arena;
  private int age;

  BricksView(BricksWorld world) {
    this.world = world;
    round = world.round();
    paddle.materialise(round);
    if (world.status().tick() > 0) {
      // A run that is continued is past its entrance.
      age = BANNER_TICKS;
      IntStream.range(0, Ticks.PER_SECOND).forEach(i -> paddle.tick(round));
    }
  }

  @Override
  public void tick(List<Event> events) {
    followRound();
    age++;
    particles.tick();
    hud.tick();
    paddle.tick(round);
    balls.tick(round, world.outcome() == Outcome.PLAYING);
    round.idol().ifPresent(boss -> idol.tick(boss, particles, jolt));
    round
        .rescue()
        .missiles()
        .forEach(
            missile ->
                particles.afterimage(
                    BricksArt.SHEET.still("missile"),
                    missile.x() / 2,
                    missile.y() / 2,
                    Palette.GREEN,
                    8,
                    120));
    events.forEach(this::answer);
  }

  @Override
  public void draw(Frame frame) {
    followRound();
    arena().drawBehind(frame, round.effects(), age);
    wall.drawShadows(frame, round);
    balls.drawShadows(frame, round);
    round
        .enemies()
        .all()
        .forEach(
            enemy ->
                BricksArt.shadow(frame, image(enemy), Frame.art(enemy.x()), Frame.art(enemy.y())));
    wall.draw(frame, round, age);
    round.idol().ifPresent(boss -> idol.draw(frame, boss, age));
    round
        .enemies()
        .all()
        .forEach(
            enemy -> frame.drawCentred(image(enemy), Frame.art(enemy.x()), Frame.art(enemy.y())));
    if (world.outcome() != Outcome.LOST) {
      paddle.draw(frame, round);
    }
    arena().drawWalls(frame, round, age);
    particles.draw(frame);
    for (Drop drop : round.drops()) {
      Bitmap capsule = BricksArt.capsule(drop.capsule()).looped(age);
      BricksArt.shadow(frame, capsule, Frame.art(drop.x()), Frame.art(drop.y()));
      frame.drawCentred(capsule, Frame.art(drop.x()), Frame.art(drop.y()));
    }
    round
        .beams()
        .forEach(
            beam ->
                frame.drawCentred(
                    BricksArt.SHEET.get("laser.beam").looped(age),
                    Frame.art(beam.x()),
                    Frame.art(beam.y())));
    round
        .rescue()
        .missiles()
        .forEach(
            missile ->
                frame.drawCentred(
                    BricksArt.SHEET.get("missile").looped(age),
                    Frame.art(missile.x()),
                    Frame.art(missile.y())));
    round.idol().ifPresent(boss -> IdolLook.drawShots(frame, boss, age));
    balls.draw(frame, round);
  }

  @Override
  public void drawHud(Frame frame, int bestScore) {
    hud.draw(frame, world, arena().inside(), bestScore);
    round.idol().ifPresent(boss -> IdolLook.drawCaption(frame, boss));
    Level level = round.level();
    Chrome.banner(
        frame,
        age,
        BANNER_TICKS,
        204,
        Palette.CYAN,
        "ROUND " + world.roundNumber(),
        level.author().isEmpty()
            ? List.of(level.name())
            : List.of(level.name(), "by " + level.author()));
  }

  @Override
  public Jolt jolt() {
    return jolt;
  }

  @Override
  public boolean bossIsUp() {
    return round.idol().isPresent();
  }

  private Arena arena() {
    if (arena == null) {
      arena = new Arena(round.field(), round.level().rules().background());
    }
    return arena;
  }

  private Bitmap image(Enemy enemy) {
    return BricksArt.enemy(enemy.kind()).looped(age);
  }

  private void followRound() {
    if (round != world.round()) {
      round = world.round();
      arena = null;
      age = 0;
      paddle.materialise(round);
      jolt.flash(Palette.WHITE);
    }
  }

  private void answer(Event event) {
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
        jolt.shake(1.5);
      }
      case POINTS_CAPSULE -> particles.say("+" + event.amount(), x, y - 16, Palette.YELLOW);
      case HELP_SENT -> {
        particles.ring(x, y, 30, Palette.GREEN);
        particles.say("CATCH THIS!", x, y - 10, Palette.GREEN);
      }
      case BOSS_HIT, BOSS_KILLED -> {
        idol.hit();
        particles.burst(x, y, 24, Palette.SILVER, 2.4, 0.1);
        particles.say("+" + event.amount(), x, y, Palette.YELLOW);
        jolt.shake(2.5);
      }
      case BRICK_HEALED ->
          particles.afterimage(
              BricksArt.brick(Brick.WHITE).still(), x, y, Palette.MAGENTA, 14, 120);
      case BRICK_RETURNED, BRICK_GROWN ->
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
        jolt.shake(4);
      }
      case GOOD_CAPSULE, LIFE_GAINED -> announce(event, Palette.CYAN);
      case BAD_CAPSULE -> announce(event, Palette.PINK);
      case ENEMY_KILLED -> {
        particles.play(BricksArt.SHEET.get("enemy.burst"), x, y);
        jolt.shake(1);
      }
      case ESCAPED -> particles.say("+" + event.amount(), x - 24, y - 12, Palette.MAGENTA);
      case LASER_FIRED -> paddle.recoil();
      case ROUND_STARTED, HATCH_OPENED, BOSS_WINDUP, BOSS_FIRED -> {}
    }
  }

  private void shatter(Brick brick, double x, double y, int points) {
    particles.afterimage(BricksArt.brick(Brick.WHITE).still(), x, y, Palette.WHITE, 7, 256);
    for (int side = -1; side <= 1; side += 2) {
      particles.burst(x + 6 * side, y, 7, Palette.opaque(brick.rgb()), 1.5, 0.11);
    }
    particles.say("+" + points, x, y, points == 1 ? Palette.WHITE : Palette.YELLOW);
    hud.scored(points);
    jolt.shake(points >= 5 ? 1 : 0);
  }

  private void announce(Event event, int colour) {
    particles.ring(event.x() / 2, event.y() / 2, 24, colour);
    particles.say(
        Chrome.capitals(event.subject().replace('_', ' ')),
        event.x() / 2,
        event.y() / 2 - 16,
        colour);
  }
}
