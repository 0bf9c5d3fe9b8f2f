package tricade.invaders.view;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import java.util.List;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;
import org.joml.Vector3f;
import org.jspecify.annotations.Nullable;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.LevelResult;
import tricade.core.Medal;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.PixelFont;
import tricade.gfx.ShakeAndFlash;
import tricade.invaders.InvadersEvent;
import tricade.invaders.Playfield;
import tricade.invaders.onslaught.Field;
import tricade.invaders.onslaught.Fighter;
import tricade.invaders.onslaught.OnslaughtWorld;
import tricade.invaders.onslaught.Prize;
import tricade.invaders.onslaught.Weapon;
import tricade.invaders.onslaught.WorldTally;
import tricade.invaders.waves.Hazard;
import tricade.invaders.waves.Planet;
import tricade.play.View;
import tricade.shipped.ShippedTitles;
import tricade.ui.ChoicePanel;
import tricade.ui.ReturnMark;
import tricade.ui.TallyCard;
import tricade.ui.Widgets;

/** How Onslaught looks: the scene, with points, sparks, the HUD and each world's tally over it. */
final class OnslaughtView implements View {

  private static final int BANNER_TICKS = Ticks.of(2.4);
  private static final int TALLY_FROM = Ticks.of(1.8);
  private static final int TALLY_UNTIL = Ticks.of(6.8);

  private final OnslaughtWorld world;
  private final Field field;
  private final OnslaughtScene scene;
  private final Particles particles = new Particles();
  private final ShakeAndFlash shake = new ShakeAndFlash();
  private int waveAge;
  private boolean newRecord;
  private boolean medalsShown = true;
  private @Nullable Planet loading;

  OnslaughtView(OnslaughtWorld world) {
    this.world = world;
    field = world.field();
    scene = new OnslaughtScene(world);
    // A run that is continued does not announce its wave again.
    waveAge = world.status().tick() > 0 ? BANNER_TICKS : 0;
  }

  @Override
  public void load() {
    OnslaughtScene.loadForFirstPicture(world.planet());
  }

  @Override
  public void tick(List<Event> events) {
    waveAge++;
    scene.tick();
    particles.tick();
    for (Event event : events) {
      scene.show(event);
      show(event, scene.camera().onScreen(event.x(), event.y()));
    }
  }

  @Override
  public void draw(Frame frame) {
    Planet needed =
        world.flightTicks() > 0 ? world.nextPlanet().orElse(world.planet()) : world.planet();
    if (loading == null || !needed.heading().equals(loading.heading())) {
      loading = needed;
      ForkJoinPool.commonPool().execute(() -> OnslaughtScene.load(needed));
    }
    scene.setPlain(frame.look().plain());
    scene.setGhosts(List.of());
    scene.setSkin(ShipSkin.ALL.in(frame));
    frame.show(scene);
    if (world.choice().isPresent()) {
      ChoicePanel.draw(frame, world.choice().get(), tr("CHOOSE A REFIT"), Palette.GREEN, waveAge);
      return;
    }
    if (frame.look().plain()) {
      field
          .enemyShots()
          .forEach(shot -> Projection.outline(frame, scene.camera().onScreen(shot.x(), shot.y())));
    }
    HazardPainter.drawMarks(frame, field.ground(), scene.camera());
    for (Prize prize : field.prizes()) {
      Vector3f at = scene.camera().onScreen(prize.x(), prize.y());
      drawLetter(frame, prize.weapon(), (int) at.x, (int) at.y);
    }
    for (Fighter fighter : field.fighters()) {
      Vector3f at = scene.camera().onScreen(fighter.x(), Playfield.PLAYER_Y);
      if (fighter.present() && fighter.shielded()) {
        frame.ring((int) at.x, (int) at.y, 24 + waveAge / 12 % 2, Palette.SKY);
      }
      if (fighter.present() && fighter.focused()) {
        frame.border(Box.around((int) at.x, (int) at.y, 19, 15), Palette.WHITE);
      }
      fighter
          .sinceReturn()
          .ifPresent(
              since ->
                  ReturnMark.draw(
                      frame,
                      (int) at.x,
                      (int) at.y,
                      28,
                      since,
                      Widgets.playerColour(field.fighters().indexOf(fighter))));
    }
    particles.draw(frame);
  }

  @Override
  public void drawHud(Frame frame, int bestScore) {
    OnslaughtHud.draw(frame, world, bestScore);
  }

  @Override
  public void drawBanner(Frame frame) {
    boolean opensWorld = world.waveOfPlanet() == 1 && !world.wave().hasBoss();
    Widgets.banner(
        frame,
        waveAge,
        BANNER_TICKS,
        world.wave().hasBoss() ? Widgets.LOWEST_BANNER : 14,
        Palette.GREEN,
        Widgets.capitals(
            opensWorld ? ShippedTitles.shown(world.planet().title()) : world.waveName().shown()),
        Stream.of(
                opensWorld
                    ? world.planet().hazard() == Hazard.NONE
                        ? ShippedTitles.shown(world.wave().name())
                        : world.planet().hazard().effect().shown()
                    : "",
                opensWorld || world.wave().hasBoss() ? world.objective().get(1) : "")
            .toList());
    if (world.outcome() == Outcome.PLAYING) {
      int y = 40;
      for (String line :
          world.story().subList(0, Math.min(world.story().size(), world.endingAge() / 90))) {
        y =
            2
                + PixelFont.centred(
                    frame,
                    PixelFont.wrap(ShippedTitles.shown(line), Frame.WIDTH - 4 * Widgets.CORNER),
                    Widgets.CENTRE,
                    y,
                    Palette.CREAM);
      }
    }
    int flown = OnslaughtWorld.FLIGHT_TICKS - world.flightTicks();
    if (world.flightTicks() > 0 && flown < TALLY_UNTIL) {
      world
          .lastResult()
          .ifPresent(result -> tally(result).draw(frame, flown - TALLY_FROM, Palette.GREEN));
    }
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
  public List<Box> pointsOfInterest() {
    return field.fighters().stream()
        .filter(fighter -> fighter.present() && world.choice().isEmpty())
        .map(fighter -> scene.camera().onScreen(fighter.x(), Playfield.PLAYER_Y))
        .map(at -> Box.around((int) at.x, (int) at.y, 40, 34))
        .toList();
  }

  @Override
  public void drawGhost(Frame frame, World rival) {
    if (rival instanceof OnslaughtWorld other && world.flightTicks() == 0) {
      scene.setGhosts(
          other.field().fighters().stream().filter(Fighter::present).map(Fighter::x).toList());
    }
  }

  @Override
  public ShakeAndFlash shake() {
    return shake;
  }

  /**
   * The picture's width stands for the field's from every angle, since the camera may follow the
   * ship.
   */
  @Override
  public Controls steeringTo(int player, double x, double y) {
    if (world.choice().isPresent()) {
      return ChoicePanel.steeringTo(world.choice().get(), player, x);
    }
    double goal = World.WIDTH / 2.0 + (x - World.WIDTH / 2.0) * 0.86;
    return Controls.towards(
        goal - field.fighters().get(player).x(), 0, field.fighters().get(player).step());
  }

  @Override
  public int focusX() {
    return ((int) scene.camera().onScreen(field.fighters().get(0).x(), Playfield.PLAYER_Y).x
            + Widgets.CENTRE)
        / 2;
  }

  @Override
  public String song() {
    if (world.endingAge() > 0) {
      return "title";
    }
    return field.boss().isPresent() ? "boss" : world.planet().heading().song();
  }

  /** Tells the prizes apart. Like a capsule's, the letter is the same in every language. */
  static void drawLetter(Bitmap picture, Weapon weapon, int x, int y) {
    Box tag = Box.around(x, y, 13, 13);
    picture.fill(tag.grown(-1), Palette.NIGHT);
    picture.border(tag, ShotPainter.colourOf(weapon));
    PixelFont.centred(picture, weapon.name().substring(0, 1), x, y - 7, Palette.WHITE);
  }

  private TallyCard tally(LevelResult result) {
    WorldTally tally = field.tally();
    String note =
        !tally.whole()
            ? tr("Better medals are for a whole world")
            : result.medal() == Medal.GOLD
                ? tr("Sharp and swift")
                : tr(
                    "Gold: %1$d%% within %2$s",
                    WorldTally.GOOD_ACCURACY, Ticks.clock(tally.goodTicks()));
    return new TallyCard(
            tr("WORLD CLEAR"),
            List.of(
                new TallyCard.Row(
                    tr("ACCURACY"), tr("%d%%", tally.accuracy()), tally.accuracyBonus()),
                new TallyCard.Row(tr("TIME"), Ticks.clock(tally.ticks()), tally.timeBonus()),
                new TallyCard.Row(tr("WORLD SCORE"), Integer.toString(result.score()), 0)),
            result.medal(),
            note)
        .asEarned(medalsShown, newRecord);
  }

  private void show(Event event, Vector3f at) {
    switch ((InvadersEvent) event.kind()) {
      case WAVE_STARTED -> {
        waveAge = 0;
        newRecord = false;
      }
      case INVADER_KILLED -> {
        particles.say(event.amount() > 0 ? "+" + event.amount() : "", at.x, at.y, Palette.WHITE);
        shake.shake(0.8);
      }
      case SHIELD_HIT, BOSS_HIT ->
          particles.burst(
              at.x,
              at.y,
              5,
              event.kind() == InvadersEvent.BOSS_HIT ? Palette.ORANGE : Palette.SKY,
              1.6,
              0);
      case BLAST -> particles.ring(at.x, at.y, 40, Palette.MAGENTA);
      case PRIZE_DROPPED ->
          particles.say(
              event.amount() > 0
                  ? trc("kills of one species in a row", "RUN +%d", event.amount())
                  : trc("kills of one species in a row", "RUN"),
              at.x,
              at.y - 12,
              Palette.YELLOW);
      case WEAPON_TAKEN -> {
        particles.ring(at.x, at.y, 34, Palette.WHITE);
        particles.say(
            Widgets.capitals(
                Ids.parse(event.subject(), "weapon", List.of(Weapon.values())).label().shown()),
            at.x,
            at.y - 26,
            Palette.YELLOW);
      }
      case PLAYER_KILLED -> {
        particles.ring(at.x, at.y, 70, Palette.ORANGE);
        particles.burst(at.x, at.y, 60, Palette.ORANGE, 3.5, 0);
        shake.shake(6);
      }
      case PIECE_DESTROYED -> {
        particles.say("+" + Field.PIECE_POINTS, at.x, at.y + 10, Palette.YELLOW);
        particles.burst(at.x, at.y - 20, 50, Palette.ORANGE, 4, 0.04);
        shake.shake(5);
      }
      case BOSS_KILLED -> {
        particles.ring(at.x, at.y - 20, 160, Palette.CREAM);
        particles.say("+" + event.amount(), at.x, at.y + 20, Palette.YELLOW);
        shake.shake(9);
      }
      case BEAM_FIRED, GEYSER_ERUPTED -> shake.shake(2);
      case SHOTS_COLLIDED -> particles.burst(at.x, at.y, 8, Palette.WHITE, 1.8, 0);
      case BOSS_ENRAGED -> {
        particles.shockWave(at.x, at.y, 400, Palette.ORANGE);
        particles.say(tr("PHASE %d", event.amount()), at.x, at.y + 40, Palette.YELLOW);
        shake.shake(6);
      }
      case NOVA -> {
        particles.shockWave(at.x, at.y, 380, Palette.CYAN);
        shake.shake(6);
      }
      case NOVA_CHARGED -> particles.say(tr("NOVA READY"), at.x, at.y - 30, Palette.CYAN);
      case SHIELD_BROKEN -> {
        particles.shockWave(at.x, at.y, 90, Palette.SKY);
        particles.say(tr("SHIELD DOWN"), at.x, at.y - 30, Palette.SKY);
      }
      case EXTRA_SHIP -> particles.say(tr("EXTRA SHIP"), at.x, at.y - 42, Palette.YELLOW);
      case BONUS_STARTED ->
          particles.say(tr("BONUS ROUND: SHOOT THEM ALL"), Widgets.CENTRE, 60, Palette.YELLOW);
      case BONUS_ENDED ->
          particles.say(
              event.amount() > 0 ? tr("PERFECT! +%d", event.amount()) : tr("SOME GOT AWAY"),
              Widgets.CENTRE,
              150,
              Palette.YELLOW);
      default -> {}
    }
  }
}
