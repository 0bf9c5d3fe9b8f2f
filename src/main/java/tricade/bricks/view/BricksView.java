package tricade.bricks.view;

import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import tricade.bricks.BricksWorld;
import tricade.bricks.Drop;
import tricade.bricks.Enemy;
import tricade.bricks.Round;
import tricade.core.Event;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.gfx.Jolt;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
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
  private final Reactions reactions = new Reactions(particles, jolt, paddle, idol, hud);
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
    events.forEach(event -> reactions.answer(event, round));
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
        Chrome.LOWEST_BANNER,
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
}
