package tricade.bricks.view;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.bricks.BricksEvent;
import tricade.bricks.Paddle;
import tricade.bricks.duel.Bout;
import tricade.bricks.duel.Court;
import tricade.bricks.duel.DuelEvent;
import tricade.bricks.duel.DuelWorld;
import tricade.bricks.duel.Side;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.PixelFont;
import tricade.gfx.ShakeAndFlash;
import tricade.gfx.SpriteSheet;
import tricade.play.LevelNoun;
import tricade.play.View;
import tricade.shipped.ShippedTitles;
import tricade.ui.Ghost;
import tricade.ui.Widgets;

/**
 * How a match of Duel looks. Its figures stand on the two walls, since the field fills the picture.
 */
final class DuelView implements View {
  private static final SpriteSheet SHEET = SpriteSheet.named("duel");

  private static final Bitmap FLASH = BricksArt.brick(Brick.WHITE).still().transposed();

  /** Words over the field keep this far from the sides. */
  private static final int WORDS_MARGIN = 56;

  private final DuelWorld world;
  private final String song;
  private final Particles particles = new Particles();
  private final ShakeAndFlash shake = new ShakeAndFlash();
  private Bout bout;
  private @Nullable CourtPainter court;
  private int age;
  private int sinceWin;

  DuelView(DuelWorld world, String song) {
    this.world = world;
    this.song = song;
    bout = world.bout();
    age = bout.ticks();
  }

  @Override
  public void tick(List<Event> events) {
    court().tick(world.boutWinner().isEmpty());
    age++;
    sinceWin = world.boutWinner().isPresent() ? sinceWin + 1 : 0;
    particles.tick();
    events.forEach(this::show);
  }

  @Override
  public void draw(Frame frame) {
    court().draw(frame, particles, age);
  }

  @Override
  public void drawHud(Frame frame, int bestScore) {
    int nameRoom = Math.max(66, widestName() + 6);
    Box plate = new Box(Widgets.CENTRE - 58 - nameRoom, 0, 2 * (58 + nameRoom), FieldPainter.WALL);
    frame.fill(plate, Palette.NIGHT);
    PixelFont.centred(frame, Ticks.clock(bout.ticks()), Widgets.CENTRE, -1, Palette.WHITE);
    for (Side side : bout.sides()) {
      int outwards = side.player() == 0 ? -1 : 1;
      for (int pip = 0; pip < DuelWorld.BOUTS_TO_WIN; pip++) {
        frame.drawCentred(
            SHEET.still(pip < world.boutsWon(side.player()) ? "pip.won" : "pip.open"),
            Widgets.CENTRE + outwards * (52 - 12 * pip),
            plate.centreY());
      }
      PixelFont.centred(
          frame,
          name(side.player()),
          Widgets.CENTRE + outwards * (58 + nameRoom / 2),
          -1,
          Widgets.playerColour(side.player()));
      drawEffects(frame, side, outwards, plate);
    }
  }

  @Override
  public void drawBanner(Frame frame) {
    world
        .boutWinner()
        .ifPresentOrElse(
            winner ->
                drawWords(
                    frame,
                    sinceWin,
                    Widgets.playerColour(winner),
                    boutTo(winner),
                    List.of(standing())),
            () -> {
              if (bout.awaitingServe()) {
                drawWords(
                    frame,
                    age,
                    Palette.CYAN,
                    LevelNoun.BOUT.numbered(world.boutNumber()).shown(),
                    List.of(
                        arenaTitle(),
                        world.boutNumber() == 1
                            ? tr("A ball through a gap in the guards wins it")
                            : standing()));
              }
            });
  }

  @Override
  public List<Box> pointsOfInterest() {
    return Stream.concat(
            bout.sides().stream()
                .map(
                    side ->
                        Box.around(
                            CourtPainter.paddleX(side),
                            CourtPainter.down(side.paddle().x()),
                            Paddle.HALF_HEIGHT,
                            Frame.art(side.paddle().span()))),
            bout.balls().stream()
                .map(
                    ball ->
                        Box.around(
                            CourtPainter.across(ball.y()),
                            CourtPainter.down(ball.x()),
                            (int) ball.radius(),
                            (int) ball.radius())))
        .toList();
  }

  /** The rival played on the left. */
  @Override
  public void drawGhost(Frame frame, World rival) {
    if (rival instanceof DuelWorld other) {
      Side side = other.bout().side(0);
      Ghost.draw(
          frame,
          PaddlePainter.stretched(BricksArt.SHEET.still("paddle"), Frame.art(side.paddle().span()))
              .transposed(),
          CourtPainter.paddleX(side),
          CourtPainter.down(side.paddle().x()));
    }
  }

  @Override
  public boolean hasGuides() {
    return true;
  }

  @Override
  public void drawGuides(Frame frame) {
    bout.balls().stream()
        .filter(ball -> world.boutWinner().isEmpty())
        .flatMap(ball -> bout.pathOf(ball).stream())
        .forEach(
            point ->
                BallPainter.drawGuide(
                    frame, CourtPainter.across(point.y()), CourtPainter.down(point.x())));
  }

  @Override
  public ShakeAndFlash shake() {
    return shake;
  }

  @Override
  public Controls steeringTo(int player, double x, double y) {
    Side side = bout.side(player);
    return Controls.towards(
        0, y - Court.down(side.paddle().x()), side.paddleSpeed() * Ticks.SECONDS);
  }

  @Override
  public boolean waitsForPlayer() {
    return bout.awaitingServe();
  }

  @Override
  public boolean needsWholeWidth() {
    return true;
  }

  @Override
  public boolean needsWholeHeight() {
    return true;
  }

  /** The left paddle and the bricks. */
  @Override
  public int focusX() {
    return 0;
  }

  @Override
  public String song() {
    return song;
  }

  @Override
  public int summaryHeight() {
    return 42;
  }

  @Override
  public void drawSummary(Frame frame, Box box) {
    for (int player = 0; player < 2; player++) {
      int x = box.centreX() + (player == 0 ? -1 : 1) * Math.max(40, widestName() / 2 + 6);
      PixelFont.centred(frame, name(player), x, box.y() + 2, Widgets.playerColour(player));
      PixelFont.heading(
          frame, Integer.toString(world.boutsWon(player)), x, box.y() + 10, Palette.WHITE);
    }
  }

  /** On a dark band along the top, clear of the paddles. */
  private static void drawWords(
      Frame frame, int age, int colour, String title, List<String> lines) {
    int width = Numbers.clamp(2 * PixelFont.width(title) + 24, 340, Frame.WIDTH - 2 * WORDS_MARGIN);
    int height = 32 + PixelFont.LINE * PixelFont.wrap(lines, 300).size();
    frame.fillTranslucent(
        new Box(Widgets.CENTRE - width / 2, 18, width, height),
        Palette.BLACK,
        Math.min(200, 20 * age));
    Widgets.banner(frame, age, Integer.MAX_VALUE, 19, colour, title, lines);
  }

  private String arenaTitle() {
    return PixelFont.fit(
        bout.arena().author().isEmpty()
            ? ShippedTitles.shown(bout.arena().name())
            // Translators: an arena, and who made it.
            : tr("%1$s by %2$s", ShippedTitles.shown(bout.arena().name()), bout.arena().author()),
        300);
  }

  private String boutTo(int winner) {
    return winner == 0 && world.opponent().isPresent()
        ? tr("BOUT TO YOU")
        : world.opponent().isPresent()
            ? tr("BOUT TO THE BOT")
            // Translators: %s has won the bout: a player such as 1UP.
            : tr("BOUT TO %s", name(winner));
  }

  private String standing() {
    // Translators: the bouts that each side has won, as in "2 to 1".
    return trc("the score of a duel", "%1$d to %2$d", world.boutsWon(0), world.boutsWon(1));
  }

  private int widestName() {
    return PixelFont.width(List.of(name(0), name(1)));
  }

  private String name(int player) {
    return world
        .opponent()
        .map(skill -> player == 0 ? tr("YOU") : Widgets.capitals(skill.label().shown()))
        .orElse(Widgets.playerName(player));
  }

  private static void drawEffects(Frame frame, Side side, int outwards, Box plate) {
    int x = Widgets.CENTRE + outwards * (plate.width() / 2 + 16);
    for (Capsule capsule : side.effects().running()) {
      frame.fill(Box.around(x, FieldPainter.WALL / 2, 26, FieldPainter.WALL), Palette.NIGHT);
      frame.drawCentred(BricksArt.capsule(capsule).still(), x, FieldPainter.WALL / 2 - 1);
      frame.fill(
          x - 11,
          FieldPainter.WALL - 1,
          Math.min(22, 22 * side.effects().ticksLeft(capsule) / Ticks.of(capsule.seconds())),
          1,
          Palette.YELLOW);
      x += outwards * 26;
    }
  }

  private void show(Event event) {
    double x = event.x() / 2;
    double y = event.y() / 2;
    if (event.kind() instanceof DuelEvent kind) {
      show(kind, event, x, y);
    } else if (event.kind() instanceof BricksEvent kind) {
      switch (kind) {
        case BRICK_BROKEN -> {
          particles.afterimage(FLASH, x, y, Palette.WHITE, 7, 256);
          particles.burst(
              x,
              y,
              14,
              Palette.opaque(Ids.parse(event.subject(), "brick", Brick.ALL).rgb()),
              1.6,
              0.03);
        }
        case BRICK_CRACKED, METAL_HIT, BRICK_RETURNED, BRICK_GROWN, BRICK_HEALED ->
            particles.afterimage(FLASH, x, y, Palette.WHITE, 6, 200);
        case BRICK_EXPLODED -> {
          particles.play(BricksArt.SHEET.get("brick.blast"), x, y);
          shake.shake(1.5);
        }
        case GOOD_CAPSULE -> say(capsuleOf(event), x, y, Palette.CYAN);
        case PADDLE_BOUNCE, SERVED -> particles.burst(x, y, 5, Palette.SKY, 1.2, 0);
        case WALL_BOUNCE, FLOOR_BOUNCE -> particles.ring(x, y, 6, Palette.SKY);
        default -> {}
      }
    }
  }

  private void show(DuelEvent kind, Event event, double x, double y) {
    switch (kind) {
      case GUARD_CRACKED -> particles.burst(x, y, 14, Widgets.playerColour(event.amount()), 1.8, 0);
      case GUARD_BROKEN -> {
        particles.burst(x, y, 36, Widgets.playerColour(event.amount()), 2.6, 0);
        shake.shake(2);
      }
      case GUARDS_MENDED -> particles.ring(x, y, 60, Widgets.playerColour(event.amount()));
      case ATTACK_SENT -> say(tr("Attack!"), x, y, Palette.YELLOW);
      case ATTACK_LANDED -> {
        particles.burst(x, y, 20, Palette.RED, 2, 0);
        say(capsuleOf(event), x, y, Palette.PINK);
      }
      case BOUT_QUICKENED -> particles.say(tr("MORE BALLS!"), x, 40, Palette.YELLOW);
      case BOUT_WON -> {
        particles.shockWave(x, y, 260, Widgets.playerColour(event.amount()));
        shake.shake(5);
      }
      case BOUT_STARTED -> {}
    }
  }

  private static String capsuleOf(Event event) {
    return Ids.parse(event.subject(), "capsule", Capsule.ALL).label().shown();
  }

  private void say(String words, double x, double y, int colour) {
    particles.say(
        Widgets.capitals(words),
        Numbers.clamp(x, WORDS_MARGIN, Frame.WIDTH - WORDS_MARGIN),
        Math.max(WORDS_MARGIN, y - 30),
        colour);
  }

  /** Of the bout in play. */
  private CourtPainter court() {
    if (bout != world.bout()) {
      bout = world.bout();
      court = null;
      age = 0;
      particles.clear();
    }
    if (court == null) {
      court = new CourtPainter(bout);
    }
    return court;
  }
}
