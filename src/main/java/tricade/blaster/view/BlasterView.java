package tricade.blaster.view;

import java.util.List;
import java.util.Optional;
import tricade.blaster.BlasterWorld;
import tricade.blaster.Boss;
import tricade.blaster.Mission;
import tricade.blaster.MissionRun;
import tricade.blaster.Pickup;
import tricade.blaster.Power;
import tricade.blaster.Ship;
import tricade.blaster.Spawner;
import tricade.core.Controls;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.ShakeAndFlash;
import tricade.gfx.Sprite;
import tricade.play.View;
import tricade.ui.Widgets;

/** How a run of Blaster looks. */
final class BlasterView implements View {
  private static final int BANNER_TICKS = Ticks.of(3.2);

  private final BlasterWorld world;
  private final Starfield starfield = new Starfield();
  private final Particles particles = new Particles();
  private final BossPainter bossPainter = new BossPainter();
  private final ShakeAndFlash shake = new ShakeAndFlash();
  private final EventEffects effects = new EventEffects(particles, shake, starfield, bossPainter);
  private int age;
  private int levelAge;
  private double bank;
  private double lastX;

  BlasterView(BlasterWorld world) {
    this.world = world;
    lastX = world.run().ship().x();
    // A run that is continued does not announce its level again.
    levelAge = world.status().tick() > 0 ? BANNER_TICKS : 0;
  }

  @Override
  public void tick(List<Event> events) {
    age++;
    levelAge++;
    starfield.tick();
    particles.tick();
    bossPainter.tick();
    Ship ship = world.run().ship();
    bank =
        Numbers.approach(
            bank, Math.abs(ship.x() - lastX) < 1 ? 0 : Math.signum(ship.x() - lastX), 0.16);
    lastX = ship.x();
    if (ship.power().equals(Optional.of(Power.SPEED)) && age % 3 == 0) {
      particles.afterimage(shipImage(ship), ship.x() / 2, ship.y() / 2, Palette.YELLOW, 12, 90);
    }
    for (Event event : events) {
      levelAge = event.kind().opensLevel() ? 0 : levelAge;
      effects.show(event);
    }
  }

  @Override
  public void draw(Frame frame) {
    MissionRun run = world.run();
    starfield.draw(frame, run.mission().number());
    drawGates(frame, run.spawner());
    for (Pickup pickup : run.pickups()) {
      drawPickup(frame, pickup, run.ship().canTake(pickup.power()));
    }
    run.enemies().stream()
        .filter(Boss.class::isInstance)
        .forEach(boss -> bossPainter.draw(frame, (Boss) boss));
    particles.draw(frame);
    run.enemies().stream()
        .filter(enemy -> !enemy.kind().isBoss())
        .forEach(
            enemy ->
                frame.drawCentred(
                    BlasterArt.enemy(enemy.kind(), enemy.heading()).looped(enemy.age()),
                    Frame.art(enemy.x()),
                    Frame.art(enemy.y())));
    if (world.outcome() != Outcome.LOST) {
      drawShip(frame, run.ship());
    }
    run.allBullets()
        .forEach(
            bullet ->
                frame.drawCentred(
                    BlasterArt.bullet(bullet.kind()).looped(age),
                    Frame.art(bullet.x()),
                    Frame.art(bullet.y())));
  }

  @Override
  public void drawHud(Frame frame, int bestScore) {
    BlasterHud.draw(frame, world, bestScore);
  }

  @Override
  public List<Box> pointsOfInterest() {
    Ship ship = world.run().ship();
    return List.of(Box.around(Frame.art(ship.x()), Frame.art(ship.y()) + 2, 24, 28));
  }

  @Override
  public void drawBanner(Frame frame) {
    Mission mission = world.run().mission();
    Widgets.banner(
        frame,
        levelAge,
        BANNER_TICKS,
        130,
        Palette.MAGENTA,
        (world.mode() == BlasterWorld.Mode.ENDLESS ? "WAVE " : "LEVEL ") + mission.number(),
        mission.briefing());
  }

  @Override
  public ShakeAndFlash shake() {
    return shake;
  }

  @Override
  public Controls steeringTo(double x, double y) {
    return world.run().ship().steeringTo(x, y);
  }

  @Override
  public int focusX() {
    return Frame.art(world.run().ship().x());
  }

  @Override
  public String song() {
    return world.run().boss().isPresent() ? "boss" : "blaster";
  }

  private void drawGates(Frame frame, Spawner spawner) {
    for (int gate = 0; gate < Spawner.GATES.size() && spawner.toCome() > 0; gate++) {
      boolean active = gate == spawner.activeGate();
      Bitmap image = BlasterArt.SHEET.get("spawner").looped(active ? 2 * age : age + 9 * gate);
      drawDimmed(frame, image, Spawner.GATES.get(gate) / 2, Spawner.GATE_Y / 2, active ? 0 : 150);
    }
  }

  private void drawPickup(Frame frame, Pickup pickup, boolean available) {
    Sprite sprite = BlasterArt.pickup(pickup.power());
    int x = Frame.art(pickup.x());
    int y = Frame.art(pickup.y());
    if (available) {
      frame.ring(
          x,
          y,
          12 + age / 6 % 5,
          Palette.opaque(
              Palette.scale(BlasterArt.colour(pickup.power()), 200 - 36 * (age / 6 % 5))));
    }
    drawDimmed(frame, available ? sprite.looped(age) : sprite.still(), x, y, available ? 0 : 165);
  }

  private static void drawDimmed(Frame frame, Bitmap image, int x, int y, int dimness) {
    frame.drawCentred(image, x, y);
    frame.stamp(image, x - image.width / 2, y - image.height / 2, Palette.NIGHT, dimness);
  }

  private void drawShip(Frame frame, Ship ship) {
    int x = Frame.art(ship.x());
    int y = Frame.art(ship.y());
    frame.drawCentred(BlasterArt.SHEET.get("ship.flame").looped(age), x, y + 15);
    drawDimmed(frame, shipImage(ship), x, y, ship.recovering() && age / 5 % 2 == 0 ? 150 : 0);
    // The shield stutters as it runs out.
    if (ship.invincible() && (ship.powerTicks() > Ticks.of(2) || age / 8 % 2 == 0)) {
      frame.drawCentred(BlasterArt.SHEET.get("shield").looped(age), x, y);
    }
    for (int mote = 0; mote < 3 && ship.stunTicks() > 0; mote++) {
      double angle = age * 0.12 + mote * 2.1;
      frame.ring(
          x + (int) (15 * Math.cos(angle)), y - 10 + (int) (5 * Math.sin(angle)), 1, Palette.GREEN);
    }
  }

  private Bitmap shipImage(Ship ship) {
    return BlasterArt.ship(ship.tint()).part((bank + 1) / 2);
  }
}
