package tricade.blaster.view;

import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ForkJoinPool;
import tricade.blaster.Battle;
import tricade.blaster.BlasterEvent;
import tricade.blaster.BlasterWorld;
import tricade.blaster.Boss;
import tricade.blaster.Enemy;
import tricade.blaster.Ship;
import tricade.blaster.Spawner;
import tricade.blaster.StageRun;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Movement;
import tricade.blaster.stage.Power;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.ShakeAndFlash;
import tricade.play.View;
import tricade.ui.ChoicePanel;
import tricade.ui.Ghost;
import tricade.ui.Widgets;

/** How a run of Blaster looks. */
final class BlasterView implements View {
  private static final int BANNER_TICKS = Ticks.of(2.8);
  private static final int WARNING_TICKS = Ticks.of(2.2);
  private static final int FADE_TICKS = 30;

  private final BlasterWorld world;
  private final Battle battle;
  private final Starfield starfield;
  private final Ground ground = new Ground();
  private final Particles particles = new Particles(BlasterHud.BAR.bottom());
  private final BossPainter bossPainter = new BossPainter();
  private final ShakeAndFlash shake = new ShakeAndFlash();
  private final EventEffects effects;

  /** For each ship: how far it leans, from -1 to 1, and where it was. */
  private final double[] banks;

  private final double[] lastXs;
  private int age;

  /** That of the picture that was drawn last. */
  private ShipSkin skin = ShipSkin.STANDARD;

  private int levelAge;
  private boolean newRecord;
  private boolean medalsShown = true;

  BlasterView(BlasterWorld world) {
    this.world = world;
    battle = world.battle();
    age = world.status().tick();
    starfield = new Starfield(age);
    effects = new EventEffects(particles, shake, bossPainter, battle);
    lastXs = battle.ships().stream().mapToDouble(Ship::x).toArray();
    banks = new double[lastXs.length];
    // A run that is continued does not announce its level again.
    levelAge = age > 0 ? BANNER_TICKS : 0;
  }

  @Override
  public void load() {
    if (world.director() instanceof StageRun run) {
      Ground.terrain(run.stage());
      BossArt.load(run.stage());
    } else {
      Nebula.of(Starfield.scene(world.director().level()));
    }
  }

  @Override
  public void tick(List<Event> events) {
    age++;
    levelAge++;
    starfield.tick();
    particles.tick();
    bossPainter.tick();
    effects.tick();
    for (Ship ship : battle.ships()) {
      int player = ship.player();
      double moved = ship.x() - lastXs[player];
      banks[player] =
          Numbers.approach(banks[player], Math.abs(moved) < 1 ? 0 : Math.signum(moved), 0.16);
      lastXs[player] = ship.x();
      if (ship.power().equals(Optional.of(Power.SPEED)) && age % 3 == 0) {
        particles.afterimage(shipImage(ship), ship.x() / 2, ship.y() / 2, Palette.YELLOW, 12, 90);
      }
    }
    events.forEach(this::show);
    if (world.victoryTicks() > 0 && !world.story().isEmpty()) {
      effects.blowUpTheGround();
    }
    if (world.endingAge() == 1) {
      starfield.warp();
    }
  }

  @Override
  public void draw(Frame frame) {
    skin = ShipSkin.ALL.in(frame);
    if (world.endingAge() > 0) {
      Ending.draw(frame, world, starfield, age);
      return;
    }
    if (world.choice().isPresent()) {
      starfield.drawSky(frame, Starfield.scene(world.director().level()));
      ChoicePanel.draw(frame, world.choice().get(), tr("CHOOSE A FITTING"), Palette.MAGENTA, age);
      return;
    }
    boolean overGround = world.director() instanceof StageRun;
    FieldPainter field =
        new FieldPainter(
            frame,
            battle,
            age,
            world.director() instanceof StageRun flown
                ? flown.stage().placeNumber()
                : (world.director().level() - 1) / 2,
            overGround);
    if (frame.look().plain()) {
      frame.clear(Palette.NIGHT);
    } else if (world.director() instanceof StageRun run) {
      ground.draw(frame, run, age);
      // The next place is read while this one is flown.
      if (run.progress() > 0.5 && run.level() < world.stages().size()) {
        Ground.prepare(world.stages().get(run.level()));
      }
    } else if (world.director() instanceof Spawner spawner) {
      starfield.draw(frame, spawner.level());
    }
    if (world.director() instanceof Spawner spawner) {
      field.drawGates(spawner);
    }
    field.drawEnemies(true);
    SurroundingsPainter surroundings = new SurroundingsPainter(frame, battle, age);
    if (world.director() instanceof StageRun run) {
      surroundings.drawOverGround(Frame.art(run.scrolled()));
      field.drawArrowsForWhatFollows(run);
    }
    for (Enemy enemy : battle.enemies()) {
      if (enemy instanceof Boss boss) {
        bossPainter.draw(frame, boss, overGround);
      }
    }
    particles.draw(frame);
    field.drawShots();
    field.drawPickups();
    field.drawEnemies(false);
    int leaving = world.victoryTicks() > 0 ? Math.max(0, 2 * FADE_TICKS - world.victoryTicks()) : 0;
    for (Ship ship : battle.ships()) {
      if (ship.present() && world.outcome() != Outcome.LOST) {
        new ShipPainter(frame, battle, age, overGround)
            .draw(ship, shipImage(ship), leaving * leaving / 8);
      }
    }
    battle.lightning().ifPresent(surroundings::drawLightning);
    field.drawBullets();
    int dark =
        Math.max(
            leaving - FADE_TICKS,
            overGround && world.director().level() > 1 ? FADE_TICKS - levelAge : 0);
    if (dark > 0) {
      frame.fillTranslucent(Frame.ALL, Palette.BLACK, 256 * dark / FADE_TICKS);
    }
  }

  @Override
  public void drawHud(Frame frame, int bestScore) {
    BlasterHud.draw(frame, world, bestScore);
  }

  @Override
  public List<Box> pointsOfInterest() {
    return battle.ships().stream()
        .filter(ship -> world.choice().isEmpty())
        .map(ship -> Box.around(Frame.art(ship.x()), Frame.art(ship.y()) + 2, 24, 28))
        .toList();
  }

  @Override
  public void drawBanner(Frame frame) {
    List<String> objective = world.objective();
    List<String> lines = new ArrayList<>(objective.subList(0, objective.size() - 1));
    if (world.director() instanceof Spawner) {
      world.lastTally().ifPresent(tally -> lines.add(StageTally.oneLine(tally, battle.rules())));
    }
    Widgets.banner(
        frame,
        levelAge,
        BANNER_TICKS,
        130,
        Palette.MAGENTA,
        BlasterGame.levelNoun(world.mode()).numbered(world.director().level()).shown(),
        lines);
    if (world.victoryTicks() > 0 && world.endingAge() == 0 && world.choice().isEmpty()) {
      StageTally.draw(frame, world, newRecord, medalsShown);
    }
    Optional<BossDesign> coming =
        world.director() instanceof StageRun run
            ? run.coming(WARNING_TICKS).stream()
                .flatMap(arrival -> run.stage().bossOf(arrival).stream())
                .findFirst()
            : Optional.empty();
    coming
        .or(() -> battle.boss().filter(boss -> boss.age() < WARNING_TICKS / 2).map(Boss::design))
        .ifPresent(boss -> BlasterHud.drawWarning(frame, world, boss, age));
  }

  @Override
  public void announceRecord() {
    newRecord = true;
  }

  @Override
  public void showMedals(boolean earned) {
    medalsShown = earned;
  }

  @Override
  public void drawGhost(Frame frame, World rival) {
    if (rival instanceof BlasterWorld other && world.choice().isEmpty() && world.endingAge() == 0) {
      other.battle().ships().stream()
          .filter(Ship::present)
          .forEach(
              ship ->
                  Ghost.draw(
                      frame,
                      BlasterArt.ship(0, ShipSkin.STANDARD, ship.tint()).part(0.5),
                      Frame.art(ship.x()),
                      Frame.art(ship.y())));
    }
  }

  @Override
  public ShakeAndFlash shake() {
    return shake;
  }

  @Override
  public Controls steeringTo(int player, double x, double y) {
    return world
        .choice()
        .map(choice -> ChoicePanel.steeringTo(choice, player, x))
        .orElseGet(() -> battle.ships().get(player).steeringTo(x, y));
  }

  @Override
  public int focusX() {
    return Frame.art(battle.ships().get(0).x());
  }

  @Override
  public String song() {
    if (world.endingAge() > 0) {
      return "title";
    }
    if (battle.boss().filter(boss -> !boss.isSetPiece()).isPresent()) {
      return "boss";
    }
    return world.director() instanceof StageRun run ? run.stage().heading().song() : "blaster";
  }

  private void show(Event event) {
    effects.show(event);
    if (event.kind().opensLevel()) {
      levelAge = 0;
      newRecord = false;
      starfield.warp();
      ground.clear();
      if (world.director() instanceof StageRun run) {
        ForkJoinPool.commonPool().execute(() -> BossArt.load(run.stage()));
      }
    } else if (event.kind() == BlasterEvent.ENEMY_KILLED
        && world.director() instanceof StageRun run) {
      EnemyKind kind = Ids.parse(event.subject(), "kind", EnemyKind.ALL);
      if (kind.onGround() && kind.movement() != Movement.SAIL) {
        ground.addCrater(event.x(), event.y(), run);
      }
    }
  }

  @Override
  public boolean playsAtFoot() {
    return world.victoryTicks() == 0 && world.choice().isEmpty();
  }

  private Bitmap shipImage(Ship ship) {
    return BlasterArt.ship(ship.player(), skin, ship.tint()).part((banks[ship.player()] + 1) / 2);
  }
}
