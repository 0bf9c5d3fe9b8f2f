package tricade.bricks.view;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.bricks.BricksWorld;
import tricade.bricks.Drop;
import tricade.bricks.Enemy;
import tricade.bricks.Paddle;
import tricade.bricks.Round;
import tricade.bricks.level.Level;
import tricade.core.Bounds;
import tricade.core.Event;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.ShakeAndFlash;
import tricade.play.View;
import tricade.store.Scores;
import tricade.ui.Widgets;

/** How a run of Bricks looks. */
final class BricksView implements View {
  private static final int BANNER_TICKS = Ticks.of(2.2);

  private static final List<String> SONGS = List.of("bricks", "bricks-2", "bricks-3", "bricks-4");
  private static final int ROUNDS_A_SONG = 8;

  private final BricksWorld world;
  private final @Nullable String packSong;
  private final Particles particles = new Particles();
  private final ShakeAndFlash shake = new ShakeAndFlash();
  private final WallPainter wall = new WallPainter();
  private final PaddlePainter paddle = new PaddlePainter();
  private final BallPainter balls = new BallPainter();
  private final BossPainter boss = new BossPainter();
  private final BricksHud hud = new BricksHud();
  private final EventEffects effects = new EventEffects(particles, shake, paddle, boss, hud);
  private Round round;
  private @Nullable FieldPainter fieldPainter;
  private int age;

  BricksView(BricksWorld world, @Nullable String packSong) {
    this.world = world;
    this.packSong = packSong;
    round = world.round();
    paddle.materialise(round);
    if (world.status().tick() > 0) {
      // A run that is continued does not announce its round again.
      age = 2 * BANNER_TICKS + world.status().tick();
      IntStream.range(0, Ticks.PER_SECOND).forEach(i -> paddle.tick(round));
    }
  }

  @Override
  public void tick(List<Event> events) {
    Round finished = round;
    followRound();
    age++;
    particles.tick();
    hud.tick();
    paddle.tick(round);
    balls.tick(round, world.outcome() == Outcome.PLAYING);
    round.boss().ifPresent(shown -> boss.tick(shown, particles, shake));
    round
        .seekers()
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
    for (Event event : events) {
      effects.show(event, round);
      if (event.kind().clearsLevel()) {
        finished
            .boss()
            .ifPresent(
                beaten ->
                    hud.tally.noteBroken(
                        BricksArt.portrait(beaten.kind()).still(), Palette.ORANGE));
        hud.endCombo();
        world.lastResult().ifPresent(hud.tally::show);
      }
      if (event.kind().opensLevel()) {
        // Nothing of the last round may lie over the new wall.
        particles.clear();
      }
    }
  }

  @Override
  public void draw(Frame frame) {
    followRound();
    fieldPainter().drawBehind(frame, round.effects(), age);
    wall.drawShadows(frame, round);
    balls.drawShadows(frame, round);
    round
        .enemies()
        .all()
        .forEach(
            enemy ->
                BricksArt.shadow(frame, image(enemy), Frame.art(enemy.x()), Frame.art(enemy.y())));
    wall.draw(frame, round, age);
    round.boss().ifPresent(shown -> boss.draw(frame, shown, age));
    round
        .enemies()
        .all()
        .forEach(
            enemy -> frame.drawCentred(image(enemy), Frame.art(enemy.x()), Frame.art(enemy.y())));
    if (world.outcome() != Outcome.LOST) {
      paddle.draw(frame, round);
    }
    fieldPainter().drawWalls(frame, round, age);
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
        .seekers()
        .missiles()
        .forEach(
            missile ->
                frame.drawCentred(
                    BricksArt.SHEET.get("missile").looped(age),
                    Frame.art(missile.x()),
                    Frame.art(missile.y())));
    round.boss().ifPresent(boss -> BossPainter.drawShots(frame, boss, age));
    balls.draw(frame, round);
  }

  @Override
  public void drawHud(Frame frame, int bestScore) {
    hud.draw(frame, world, fieldPainter().inside(), bestScore);
    round.boss().ifPresent(boss -> BossPainter.drawCaption(frame, boss));
  }

  @Override
  public List<Box> pointsOfInterest() {
    return Stream.concat(
            round.paddles().stream()
                .map(
                    each ->
                        Box.around(
                            Frame.art(each.x()),
                            Frame.art(Paddle.Y),
                            Frame.art(each.span()),
                            Paddle.HALF_HEIGHT)),
            round.balls().stream()
                .filter(ball -> !ball.held())
                .map(
                    ball ->
                        Box.around(
                            Frame.art(ball.x()),
                            Frame.art(ball.y()),
                            (int) ball.radius(),
                            (int) ball.radius())))
        .toList();
  }

  @Override
  public void drawBanner(Frame frame) {
    Level level = round.level();
    Widgets.banner(
        frame,
        age,
        level.rules().hasBoss() ? 2 * BANNER_TICKS : BANNER_TICKS,
        Widgets.LOWEST_BANNER,
        Palette.CYAN,
        "ROUND " + world.roundNumber(),
        level.rules().hasBoss()
            ? List.of(level.name(), level.rules().boss().weakness())
            : level.author().isEmpty()
                ? List.of(level.name())
                : List.of(level.name(), "by " + level.author()));
  }

  @Override
  public ShakeAndFlash shake() {
    return shake;
  }

  @Override
  public Bounds pointerRange() {
    return round.paddles().size() == 1 ? round.paddle().pointerRange() : View.super.pointerRange();
  }

  @Override
  public boolean waitsForPlayer() {
    return round.awaitingServe();
  }

  @Override
  public boolean needsWholeHeight() {
    return true;
  }

  @Override
  public String song() {
    if (packSong != null) {
      return packSong;
    }
    return round.boss().isPresent()
        ? "boss"
        : SONGS.get((world.roundNumber() - 1) / ROUNDS_A_SONG % SONGS.size());
  }

  @Override
  public void announceRecord() {
    hud.tally.noteRecord();
  }

  @Override
  public void drawRival(Frame frame, Scores.Ranked rival) {
    BricksHud.drawRival(frame, fieldPainter().inside(), rival);
  }

  private FieldPainter fieldPainter() {
    if (fieldPainter == null) {
      fieldPainter = new FieldPainter(round.field(), round.level().rules().background());
    }
    return fieldPainter;
  }

  private Bitmap image(Enemy enemy) {
    return BricksArt.enemy(enemy.kind()).looped(age);
  }

  private void followRound() {
    if (round != world.round()) {
      round = world.round();
      fieldPainter = null;
      particles.clear();
      balls.clearTrails();
      age = 0;
      paddle.materialise(round);
      shake.flash(Palette.WHITE);
    }
  }
}
