package tricade.blaster.view;

import tricade.blaster.Battle;
import tricade.blaster.Bullet;
import tricade.blaster.Enemy;
import tricade.blaster.Pickup;
import tricade.blaster.Spawner;
import tricade.blaster.StageRun;
import tricade.blaster.stage.BulletKind;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Power;
import tricade.core.Numbers;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Sprite;

/** Draws the gates, enemies, power-ups and bullets of a battle. */
record FieldPainter(Frame frame, Battle battle, int age, int place, boolean shadows) {
  private static final int SECRET_SEEN_WITHIN = 190;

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
              drawDimmed(BlasterArt.pickup(next.power(), place).still(), x, y, 170);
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
      Sprite sprite = BlasterArt.pickup(pickup.power(), place);
      int x = Frame.art(pickup.x());
      int y = Frame.art(pickup.y());
      if (pickup.power() == Power.SECRET
          && battle.ships().stream()
              .allMatch(
                  ship ->
                      Numbers.length(ship.x() - pickup.x(), ship.y() - pickup.y())
                          > SECRET_SEEN_WITHIN)) {
        frame.drawCentred(BlasterArt.get("relic.glint").looped(age), x, y);
        continue;
      }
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

  void drawShots() {
    for (Bullet shot : battle.shots()) {
      boolean big =
          battle.ships().get(shot.player()).weaponLevel() >= BlasterArt.LEVEL_OF_BIG_SHOTS;
      Bitmap image = BlasterArt.bullet(shot, big, age);
      // Over bright ground a pale shot needs a shadow to be seen.
      if (shadows) {
        drawShadow(frame, image, Frame.art(shot.x()), Frame.art(shot.y()), 2);
      }
      frame.drawCentred(image, Frame.art(shot.x()), Frame.art(shot.y()));
    }
  }

  /** A needle is thin, so it has a glow to make it as plain as a round bullet. */
  void drawBullets() {
    for (Bullet bullet : battle.bullets()) {
      Bitmap image = BlasterArt.bullet(bullet, false, age);
      int left = Frame.art(bullet.x()) - image.width / 2;
      int top = Frame.art(bullet.y()) - image.height / 2;
      for (int side = 0; side < 4 && bullet.kind() == BulletKind.NEEDLE; side++) {
        frame.stamp(image, left + (side - 1) % 2, top + (side - 2) % 2, Palette.ORANGE, 230);
      }
      frame.drawShot(image, Frame.art(bullet.x()), Frame.art(bullet.y()), Palette.WHITE);
    }
  }

  /** Arrows along the bottom, where something is about to come from behind. */
  void drawArrowsForWhatFollows(StageRun run) {
    run.enteringFromBelow(battle)
        .forEach(
            x ->
                frame.drawCentred(
                    BlasterArt.get("arrow.behind").looped(age),
                    Numbers.clamp(Frame.art(x), 8, Frame.WIDTH - 8),
                    Frame.HEIGHT - 9));
  }

  private void draw(Enemy enemy, EnemyKind kind) {
    if (enemy.submerged()) {
      frame.drawCentred(
          BlasterArt.get("diver.under").looped(age), Frame.art(enemy.x()), Frame.art(enemy.y()));
      return;
    }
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
    if (!onGround && kind != EnemyKind.GNAT && battle.surroundings().dark() > 0) {
      frame.stamp(
          image,
          x - image.width / 2,
          y - image.height / 2,
          Palette.NIGHT,
          (int) (130 * new SurroundingsPainter(frame, battle, age).darkness(x, y)));
    }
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
      Box dot =
          new Box(x + (int) (along * Math.cos(angle)), y - (int) (along * Math.sin(angle)), 2, 2);
      // By day the ground can be as light as the red.
      frame.fill(dot.grown(1), Palette.BLACK);
      frame.fill(dot, Palette.RED);
    }
  }

  private void drawDimmed(Bitmap image, int x, int y, int dimness) {
    frame.drawCentred(image, x, y);
    frame.stamp(image, x - image.width / 2, y - image.height / 2, Palette.NIGHT, dimness);
  }
}
