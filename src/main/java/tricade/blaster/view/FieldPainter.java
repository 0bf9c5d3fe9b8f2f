package tricade.blaster.view;

import java.util.List;
import tricade.blaster.Battle;
import tricade.blaster.Bullet;
import tricade.blaster.Enemy;
import tricade.blaster.Pickup;
import tricade.blaster.Ship;
import tricade.blaster.Spawner;
import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Power;
import tricade.core.Ticks;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Sprite;
import tricade.ui.ReturnMark;
import tricade.ui.Widgets;

/** Draws the gates, enemies, power-ups, ships and bullets of a battle. */
record FieldPainter(Frame frame, Battle battle, int age, int place, boolean shadows) {
  static void drawShadow(Bitmap frame, Bitmap image, int x, int y, int height) {
    frame.stamp(
        image,
        x - image.width / 2 + height * 2 / 3,
        y - image.height / 2 + height,
        Palette.BLACK,
        90);
  }

  /** Pale for a moment after a hit. */
  static void drawStruck(Frame frame, Bitmap image, int x, int y, int sinceHit) {
    frame.drawCentred(image, x, y);
    if (sinceHit < 3) {
      frame.stamp(image, x - image.width / 2, y - image.height / 2, Palette.WHITE, 150);
    }
  }

  void drawGates(Spawner spawner) {
    for (int gate = 0; gate < Spawner.GATES.size() && spawner.toCome() > 0; gate++) {
      boolean active = gate == spawner.activeGate();
      drawDimmed(
          BlasterArt.SHEET.get("spawner").looped(active ? 2 * age : age + 9 * gate),
          Spawner.GATES.get(gate) / 2,
          Spawner.GATE_Y / 2,
          active ? 0 : 150);
    }
    spawner
        .nextPickup()
        .ifPresent(
            next -> {
              int x = Frame.art(next.x());
              int y = Frame.art(next.y());
              drawDimmed(BlasterArt.SUPPLY_HATCH.looped(age), x, y, 110);
              drawDimmed(BlasterArt.pickup(next.power()).still(), x, y, 170);
            });
  }

  void drawEnemies(boolean onGround) {
    for (Enemy enemy : battle.enemies()) {
      if (enemy.kind() instanceof EnemyKind kind && kind.onGround() == onGround) {
        draw(enemy, kind);
      }
    }
  }

  void drawPickups() {
    for (Pickup pickup : battle.pickups()) {
      Sprite sprite = BlasterArt.pickup(pickup.power());
      int x = Frame.art(pickup.x());
      int y = Frame.art(pickup.y());
      boolean available = battle.ships().stream().anyMatch(ship -> ship.canTake(pickup.power()));
      if (available && pickup.power() != Power.GEM) {
        frame.ring(
            x,
            y,
            12 + age / 6 % 5,
            Palette.opaque(
                Palette.scale(BlasterArt.colour(pickup.power()), 200 - 36 * (age / 6 % 5))));
      }
      drawDimmed(available ? sprite.looped(age) : sprite.still(), x, y, available ? 0 : 165);
    }
  }

  void drawShip(Ship ship, Bitmap image, int lift) {
    int x = Frame.art(ship.x());
    int y = Frame.art(ship.y()) - lift;
    if (shadows) {
      drawShadow(frame, image, x, y, 12);
    }
    frame.drawCentred(BlasterArt.SHEET.get("ship.flame").looped(age), x, y + 15);
    frame.drawCentred(image, x, y);
    ship.sinceReturn()
        .ifPresent(
            since ->
                ReturnMark.draw(frame, x, y + 2, 18, since, Widgets.playerColour(ship.player())));
    if (battle.rules().arms().grow()) {
      frame.drawCentred(BlasterArt.core().looped(age), x, y);
    }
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

  /** A needle is thin, so it has a glow to make it as plain as a round bullet. */
  void drawBullets(List<Bullet> bullets) {
    bullets.stream()
        .filter(bullet -> bullet.kind() == BulletKind.NEEDLE)
        .forEach(
            needle -> {
              Bitmap image = BlasterArt.bullet(needle, age);
              for (int side = 0; side < 4; side++) {
                frame.stamp(
                    image,
                    Frame.art(needle.x()) - image.width / 2 + (side - 1) % 2,
                    Frame.art(needle.y()) - image.height / 2 + (side - 2) % 2,
                    Palette.ORANGE,
                    230);
              }
            });
    bullets.forEach(
        bullet ->
            frame.drawCentred(
                BlasterArt.bullet(bullet, age), Frame.art(bullet.x()), Frame.art(bullet.y())));
  }

  private void draw(Enemy enemy, EnemyKind kind) {
    int x = Frame.art(enemy.x());
    int y = Frame.art(enemy.y());
    boolean onGround = kind.onGround();
    Bitmap image =
        kind == EnemyKind.SILO
            ? BlasterArt.VOYAGE.get("silo").part(1 - enemy.ticksToFire() / 50.0)
            : BlasterArt.enemy(
                kind,
                onGround ? -battle.angleToShip(enemy.x(), enemy.y()) / 360 : enemy.heading(),
                enemy.age(),
                place);
    enemy.sightLine().ifPresent(degrees -> drawSightLine(x, y, Math.toRadians(degrees)));
    if (kind == EnemyKind.TURRET || kind == EnemyKind.DEPOT) {
      drawPlatform(Box.around(x, y, 32, 32));
    }
    if (shadows) {
      drawShadow(frame, image, x, y, onGround ? 2 : 12);
    }
    drawStruck(frame, image, x, y, enemy.sinceHit());
    if (enemy.shielded()) {
      frame.drawCentred(BlasterArt.ENEMY_SHIELD.looped(age), x, y);
    }
  }

  /** It shows that what stands on it is part of the ground. */
  private void drawPlatform(Box box) {
    frame.fill(box.x() + 2, box.y() + 2, box.width(), box.height(), Palette.BLACK);
    frame.fill(box, Palette.SLATE);
    frame.border(box, Palette.STEEL);
    frame.border(box.grown(-2), Palette.DUSK);
  }

  private void drawSightLine(int x, int y, double angle) {
    for (int along = 12 + age % 6; along < Frame.WIDTH; along += 6) {
      frame.fill(
          x + (int) (along * Math.cos(angle)),
          y - (int) (along * Math.sin(angle)),
          2,
          2,
          Palette.RED);
    }
  }

  private void drawDimmed(Bitmap image, int x, int y, int dimness) {
    frame.drawCentred(image, x, y);
    frame.stamp(image, x - image.width / 2, y - image.height / 2, Palette.NIGHT, dimness);
  }
}
