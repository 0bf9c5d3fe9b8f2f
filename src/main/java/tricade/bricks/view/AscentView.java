package tricade.bricks.view;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trn;

import java.util.List;
import java.util.Optional;
import tricade.bricks.ascent.AscentEvent;
import tricade.bricks.ascent.AscentMap;
import tricade.bricks.ascent.AscentWorld;
import tricade.bricks.ascent.Perk;
import tricade.bricks.ascent.Stop;
import tricade.core.Bounds;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.LevelResult;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.language.Message;
import tricade.play.LevelNoun;
import tricade.store.Scores;
import tricade.ui.ChoicePanel;
import tricade.ui.Widgets;

/**
 * How a run of Ascent looks: its rounds with the build at work, the choice of upgrades, and the
 * map.
 */
final class AscentView extends RoundView {
  private static final Message STORY =
      msg(
          "The Idol is down, and the peak is yours.\n"
              + "Far below, the sun comes up\non the long road home.");

  /** In world units: a pointer that has moved less than this is at rest. */
  private static final int POINTER_SLACK = 12;

  private final AscentWorld world;
  private final BuildPanel build;
  private final PowersPainter powers;
  private final MapPainter map;

  /** What to announce once a bonus game or a repair is over. */
  private List<Message> outcome = List.of();

  private int sinceOutcome;

  /**
   * Where the pointer was when the cursor had followed it. While it rests there, the other player
   * can choose.
   */
  private double settledX = -World.WIDTH;

  AscentView(AscentWorld world) {
    super(world, STORY);
    this.world = world;
    build = new BuildPanel(world.build());
    powers = new PowersPainter(world, particles, shake());
    map = new MapPainter(world, build);
  }

  @Override
  public void tick(List<Event> events) {
    super.tick(events);
    build.tick();
    powers.tick();
    sinceOutcome++;
    if (world.choice().filter(choice -> choice.hands().get(0).ready()).isEmpty()) {
      settledX = -World.WIDTH;
    }
    for (Event event : events) {
      if (event.kind() instanceof AscentEvent kind) {
        powers.show(kind, event);
        switch (kind) {
          case UPGRADE_FIRED, UPGRADE_TAKEN ->
              build.light(Ids.parse(event.subject(), "upgrade", Perk.ALL));
          case BONUS_WON -> announce(msg("BONUS WON"), msg("+%d and an upgrade", event.amount()));
          case BONUS_MISSED -> announce(msg("TIME IS UP"), msg("No prize, and no harm done"));
          case REPAIRED -> announce(msg("REPAIRED"), msg("One more life"));
          default -> {}
        }
      } else if (event.kind().clearsLevel()) {
        outcome = List.of();
      }
    }
  }

  @Override
  public void draw(Frame frame) {
    if (world.stage() == AscentWorld.Stage.ROUTE) {
      map.draw(frame, age);
    } else if (atRepair()) {
      map.drawRepair(frame, sinceOutcome);
      particles.draw(frame);
    } else {
      super.draw(frame);
    }
  }

  @Override
  public void drawHud(Frame frame, int bestScore) {
    if (world.stage() != AscentWorld.Stage.ROUTE && !atRepair()) {
      super.drawHud(frame, bestScore);
    }
    world
        .upgradeChoice()
        .ifPresent(
            choice -> {
              ChoicePanel.draw(
                  frame,
                  choice,
                  world.picksLeft() > 1
                      ? trn("CHOOSE %d UPGRADE", "CHOOSE %d UPGRADES", world.picksLeft())
                      : tr("CHOOSE AN UPGRADE"),
                  Palette.ORANGE,
                  age);
              build.drawExplained(frame, 288);
            });
  }

  @Override
  public void drawBanner(Frame frame) {
    if (world.stage() == AscentWorld.Stage.ROUND) {
      super.drawBanner(frame);
    } else if (world.stage() == AscentWorld.Stage.CLEARED && !outcome.isEmpty()) {
      Widgets.banner(
          frame,
          sinceOutcome,
          Integer.MAX_VALUE,
          atRepair() ? 262 : 150,
          Palette.YELLOW,
          outcome.get(0).shown(),
          List.of(outcome.get(1).shown()));
    } else if (world.stage() == AscentWorld.Stage.CLEARED) {
      hud.tally.drawLarge(frame);
    }
  }

  @Override
  public void drawRival(Frame frame, Scores.Ranked rival) {
    if (world.choice().isEmpty() && !atRepair()) {
      super.drawRival(frame, rival);
    }
  }

  @Override
  public Controls steeringTo(int player, double x, double y) {
    if (world.choice().isEmpty() || Math.abs(x - settledX) < POINTER_SLACK) {
      return Controls.NONE;
    }
    Controls steering =
        world
            .routeChoice()
            .map(choice -> map.steeringTo(choice, x))
            .orElseGet(() -> ChoicePanel.steeringTo(world.choice().orElseThrow(), 0, x));
    settledX = steering.x() == 0 ? x : -World.WIDTH;
    return steering;
  }

  @Override
  public void drawGuides(Frame frame) {
    if (world.stage() == AscentWorld.Stage.ROUND) {
      super.drawGuides(frame);
    }
  }

  @Override
  public Bounds pointerRange() {
    return world.choice().isPresent() ? WHOLE_WIDTH : super.pointerRange();
  }

  @Override
  public List<Box> pointsOfInterest() {
    return world.choice().isPresent() ? List.of() : super.pointsOfInterest();
  }

  @Override
  public String song() {
    return world.choice().isPresent() ? "ascent-map" : super.song();
  }

  @Override
  public int summaryHeight() {
    return PixelFont.LINE + 4 + build.heightInRows(BuildPanel.ACROSS_A_RESULT) + PixelFont.LINE;
  }

  @Override
  public void drawSummary(Frame frame, Box box) {
    PixelFont.centred(
        frame,
        tr("TIER %d", world.tier().number()) + "   •   " + tr("SEED %d", world.seed()),
        box.centreX(),
        box.y(),
        Palette.YELLOW);
    build.drawNamed(frame, box.centreX(), box.y() + PixelFont.LINE + 3, BuildPanel.ACROSS_A_RESULT);
  }

  @Override
  Optional<LevelResult> cleared() {
    return world.cleared();
  }

  @Override
  Message clearedTitle(int number) {
    return msg("STEP %d CLEAR", number);
  }

  @Override
  List<String> announcement() {
    AscentMap.Place place = world.place();
    String title =
        place.stop() == Stop.PLAIN
            ? LevelNoun.STEP.numbered(world.step() + 1).shown()
            : Widgets.capitals(place.stop().label().shown());
    int hits = 1 + round.effects().modifiers().extraHits;
    if (place.stop() == Stop.BOSS) {
      return List.of(title, place.title().shown(), place.level().rules().boss().weakness().shown());
    }
    return place
        .stop()
        .game()
        .map(game -> List.of(title, game.task().shown(), tr("A lost ball costs nothing")))
        .orElse(
            hits == 1
                ? List.of(title, place.title().shown())
                : List.of(
                    title,
                    place.title().shown(),
                    trn("Every brick takes %d hit", "Every brick takes %d hits", hits)));
  }

  @Override
  void drawProgress(Frame frame, int x) {
    String act = tr("ACT %d", world.step() / AscentMap.STEPS_AN_ACT + 1);
    String step = tr("%1$d of %2$d", world.step() + 1, AscentMap.STEPS);
    world
        .current()
        .bonus()
        .ifPresentOrElse(
            bonus -> {
              BricksHud.plate(frame, x, 64, 100);
              Widgets.caption(frame, act, step, x, 68);

              // Translators: how many are left to hit or catch, in a narrow panel; at most 14
              // letters.
              Widgets.counter(frame, tr("TO GO"), bonus.toGo(), x, 93);
              Widgets.counter(frame, tr("SECONDS"), Ticks.wholeSeconds(bonus.ticksLeft()), x, 127);
            },
            () -> hud.drawRound(frame, round, act, step, world.place().title().shown(), x));
    if (world.choice().isEmpty()) {
      build.draw(frame, x, 208, BuildPanel.ACROSS_A_PANEL, true);
    }
  }

  @Override
  String roundSong() {
    return world.current().bonus().isPresent() ? "bricks-2" : "ascent";
  }

  @Override
  void drawOverBricks(Frame frame) {
    if (world.place().stop() == Stop.GALLERY) {
      round
          .wall()
          .blocks()
          .forEach(block -> drawBullseye(frame, Frame.art(block.x()), Frame.art(block.y())));
    }
    powers.draw(frame, age);
  }

  private static void drawBullseye(Frame frame, int x, int y) {
    frame.fill(Box.around(x, y, 10, 10), Palette.WHITE);
    for (int radius : List.of(7, 6, 5, 2, 1, 0)) {
      frame.ring(x, y, radius, radius == 7 ? Palette.BLACK : Palette.RED);
    }
  }

  private boolean atRepair() {
    return world.place().stop() == Stop.REPAIR;
  }

  private void announce(Message title, Message line) {
    outcome = List.of(title, line);
    sinceOutcome = 0;
  }
}
