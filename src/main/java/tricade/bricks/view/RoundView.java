package tricade.bricks.view;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.bricks.BallPath;
import tricade.bricks.BricksEvent;
import tricade.bricks.Drop;
import tricade.bricks.Enemy;
import tricade.bricks.Idol;
import tricade.bricks.Paddle;
import tricade.bricks.Round;
import tricade.bricks.RoundWorld;
import tricade.core.Bounds;
import tricade.core.Event;
import tricade.core.LevelResult;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.ShakeAndFlash;
import tricade.language.Message;
import tricade.play.View;
import tricade.store.Scores;
import tricade.ui.Widgets;

/** How the round in play looks, in any mode of the upright field. */
abstract class RoundView implements View {
  private static final int BANNER_TICKS = Ticks.of(2.2);

  private static final int TICKS_AFTER_SERVE = Ticks.of(0.4);

  /** The paths of more balls would only be a tangle. */
  private static final int MOST_GUIDED = 4;

  private final RoundWorld world;
  final Particles particles = new Particles();
  private final ShakeAndFlash shake = new ShakeAndFlash();
  private final WallPainter wall = new WallPainter();
  private final PaddlePainter paddle = new PaddlePainter();
  private final BallPainter balls = new BallPainter();
  private final BossPainter boss = new BossPainter();
  final BricksHud hud = new BricksHud();
  private final EventEffects effects = new EventEffects(particles, shake, paddle, boss, hud);
  private final Ending ending;
  Round round;
  private @Nullable FieldPainter fieldPainter;
  int age;

  /** The banner leaves as soon as a ball is served. */
  private int sinceServe;

  /** The story is told after the Idol. */
  RoundView(RoundWorld world, Message story) {
    ending = new Ending(story);
    this.world = world;

    round = world.round();
    paddle.materialise(round);
    if (world.status().tick() > 0) {
      // A run that is continued does not announce its round again.
      age = 2 * BANNER_TICKS + world.status().tick();
      IntStream.range(0, Ticks.PER_SECOND).forEach(i -> paddle.tick(round));
    }
  }

  /** What the round that has just been cleared earned. */
  abstract Optional<LevelResult> cleared();

  /** What the tally calls the round of that number. */
  abstract Message clearedTitle(int number);

  /** The title of the round's banner, and the lines below it. */
  abstract List<String> announcement();

  /** The plates of the left panel below the lives, whose middle is at that x. */
  abstract void drawProgress(Frame frame, int x);

  /** The music while there is no boss. */
  abstract String roundSong();

  void drawOverBricks(Frame frame) {}

  Box inside() {
    return fieldPainter().inside();
  }

  @Override
  public void tick(List<Event> events) {
    Round finished = round;
    followRound();
    age++;
    particles.tick();
    hud.tick();
    ending.tick(world.outcome() == Outcome.WON);
    sinceServe = round.tally().ticks() > 0 ? sinceServe + 1 : 0;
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
      if (event.kind() instanceof BricksEvent) {
        effects.show(event, round);
      }
      if (event.kind().clearsLevel()) {
        finished
            .boss()
            .ifPresent(
                beaten ->
                    hud.tally.noteBroken(
                        BricksArt.portrait(beaten.kind()).still(), Palette.ORANGE));
        hud.endCombo();
        cleared().ifPresent(result -> hud.tally.show(result, clearedTitle(result.level())));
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
    WallPainter.Pen pen = WallPainter.upright(frame);
    boolean lit = !round.effects().modifiers().hiddenBricks;
    if (lit) {
      wall.drawShadows(pen, round.wall());
    }
    balls.drawShadows(frame, round);
    round
        .enemies()
        .all()
        .forEach(
            enemy ->
                BricksArt.shadow(frame, image(enemy), Frame.art(enemy.x()), Frame.art(enemy.y())));
    if (lit) {
      wall.draw(pen, round.wall(), age);
    }
    round.boss().ifPresent(shown -> boss.draw(frame, shown, age));
    round
        .enemies()
        .all()
        .forEach(
            enemy -> frame.drawCentred(image(enemy), Frame.art(enemy.x()), Frame.art(enemy.y())));
    drawOverBricks(frame);
    if (world.outcome() != Outcome.LOST) {
      paddle.draw(frame, round);
    }
    ending.draw(frame, round, inside());
    fieldPainter().drawWalls(frame, round, age);
    particles.draw(frame);
    for (Drop drop : round.drops()) {
      Bitmap capsule = BricksArt.capsule(drop.capsule()).looped(age);
      BricksArt.drawShadowed(frame, capsule, Frame.art(drop.x()), Frame.art(drop.y()));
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
    hud.draw(frame, round, inside(), bestScore);
    drawProgress(frame, BricksHud.leftPanel(inside()));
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
    List<String> words = announcement();
    int duration = words.size() > 2 ? 2 * BANNER_TICKS : BANNER_TICKS;
    Widgets.banner(
        frame,
        sinceServe > 0 ? Math.max(age, duration - TICKS_AFTER_SERVE + sinceServe) : age,
        duration,
        Widgets.LOWEST_BANNER,
        Palette.CYAN,
        words.get(0),
        words.subList(1, words.size()));
  }

  @Override
  public void drawGhost(Frame frame, World rival) {
    if (rival instanceof RoundWorld other && !pointsOfInterest().isEmpty()) {
      other.round().paddles().forEach(each -> PaddlePainter.drawGhost(frame, each));
    }
  }

  @Override
  public Box roomForLead() {
    return Box.around(BricksHud.leftPanel(inside()), 186, BricksHud.WIDTH, 38);
  }

  @Override
  public boolean hasGuides() {
    return true;
  }

  @Override
  public void drawGuides(Frame frame) {
    round.balls().stream()
        .filter(ball -> !round.finished())
        .limit(MOST_GUIDED)
        .flatMap(ball -> BallPath.of(round, ball).stream())
        .forEach(point -> BallPainter.drawGuide(frame, Frame.art(point.x()), Frame.art(point.y())));
  }

  @Override
  public boolean showsEnding() {
    return ending.isOn(round);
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
    return round
        .boss()
        .map(shown -> !(shown instanceof Idol) ? "boss" : shown.alive() ? "idol" : "dawn")
        .orElseGet(this::roundSong);
  }

  @Override
  public void announceRecord() {
    hud.tally.noteRecord();
  }

  @Override
  public void showMedals(boolean earned) {
    hud.tally.medalsShown = earned;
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
