package tricade.blaster.view;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trn;

import java.util.List;
import tricade.blaster.Battle;
import tricade.blaster.BlasterEvent;
import tricade.blaster.stage.BossLook;
import tricade.blaster.stage.Power;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Rng;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.ShakeAndFlash;
import tricade.ui.Widgets;

/** The blasts, words and shakes that show each event. */
final class EventEffects {
  private static final int BOSS_BLAST_TICKS = 54;

  private final Particles particles;
  private final ShakeAndFlash shake;
  private final BossPainter bossPainter;
  private final Battle battle;
  private final Rng rng = new Rng(2);

  /** Where a boss is blowing up, and for how much longer. */
  private double wreckX;

  private double wreckY;
  private int wreckTicks;

  EventEffects(Particles particles, ShakeAndFlash shake, BossPainter bossPainter, Battle battle) {
    this.particles = particles;
    this.shake = shake;
    this.bossPainter = bossPainter;
    this.battle = battle;
  }

  void tick() {
    if (wreckTicks > 0 && wreckTicks-- % 5 == 0) {
      play(
          wreckTicks % 3 == 0 ? "blast.big" : "blast.small",
          wreckX + rng.between(-56, 56),
          wreckY + rng.between(-36, 36),
          3);
    }
  }

  /** One tick of the fortress falling apart. */
  void blowUpTheGround() {
    if (rng.chance(0.25)) {
      play(
          rng.chance(0.4) ? "blast.big" : "blast.small",
          rng.between(0, Frame.WIDTH),
          rng.between(40, Frame.HEIGHT),
          1.5);
    }
  }

  void show(Event event) {
    double x = event.x() / 2;
    double y = event.y() / 2;
    switch ((BlasterEvent) event.kind()) {
      case LEVEL_CLEARED -> shake.flash(Palette.WHITE);
      case ENEMY_SPAWNED -> particles.ring(x, y, 26, Palette.GREEN);
      case PICKUP_APPEARED -> {
        particles.afterimage(BlasterArt.SUPPLY_HATCH.still(), x, y, Palette.CYAN, 40, 200);
        particles.ring(x, y, 30, Palette.WHITE);
      }
      case EFFECT_ENDED -> particles.ring(x, y, 24, Palette.WHITE);
      case ENEMY_HIT -> splash(x, y);
      case SHOT_BLOCKED -> particles.burst(x, y, 2, Palette.ORANGE, 1.2, 0);
      case BOSS_HIT -> {
        splash(x, y);
        bossPainter.flinch();
      }
      case ENEMY_KILLED -> destroyEnemy(event, x, y);
      case PART_DESTROYED -> {
        play("blast.big", x, y, 4);
        particles.burst(x, y, 30, Palette.SILVER, 3, 0.05);
        particles.say("+" + event.amount(), x, y + 16, Palette.YELLOW);
      }
      case FORMATION_CLEARED -> {
        particles.ring(x, y, 34, Palette.YELLOW);
        particles.say(
            tr("CHAIN %d", battle.chain()) + "  +" + event.amount(),
            Numbers.clamp(x, 50, Frame.WIDTH - 50),
            y + 6,
            Palette.YELLOW);
      }
      case STUNNED -> {
        play("poison", x, y, 4);
        particles.say(tr("STUNNED"), x, y - 20, Palette.PINK);
      }
      case PLAYER_HURT -> play("blast.small", x, y, 4);
      case PLAYER_KILLED, SHIP_LOST -> {
        play("blast.big", x, y, 7);
        particles.burst(x, y, 50, Palette.SKY, 3.5, 0);
      }
      case HEALTH_TAKEN, SHIELD_TAKEN, SPEED_TAKEN, WEAPON_TAKEN, BOMB_TAKEN -> {
        Power power = Ids.parse(event.subject(), "power-up", Power.ALL);
        particles.burst(x, y, 24, BlasterArt.colour(power), 2.4, 0);
        particles.say(
            power == Power.HEALTH
                ? trn("+%d LIFE", "+%d LIVES", event.amount())
                : Widgets.capitals(power.label().shown()),
            x,
            y - 22,
            BlasterArt.colour(power));
      }
      case GEM_TAKEN -> particles.burst(x, y, 5, Palette.CYAN, 1.6, 0);
      case BOMB_DROPPED -> explodeBomb(x, y);
      case CHECKPOINT_PASSED -> particles.say(tr("CHECKPOINT"), x, 270, Palette.GREEN);
      case BOSS_BEAM -> shake.shake(2.5);
      case BOSS_ENRAGED -> changePhase(event, x, y);
      case GRAZED -> particles.burst(x, y, 3, Palette.WHITE, 1.8, 0);
      case SHIELD_BROKEN -> {
        particles.shockWave(x, y, 90, Palette.SKY);
        particles.say(tr("SHIELD DOWN"), x, y - 24, Palette.SKY);
        shake.shake(3);
      }
      case EXTRA_SHIP, SECRET_FOUND -> {
        particles.burst(x, y, 40, Palette.YELLOW, 3, 0);
        particles.say(
            event.kind() == BlasterEvent.EXTRA_SHIP ? tr("EXTRA SHIP") : tr("SECRET! EXTRA SHIP"),
            Numbers.clamp(x, 60, Frame.WIDTH - 60),
            y - 30,
            Palette.YELLOW);
      }
      case LIGHTNING -> shake.shake(3);
      case FITTING_TAKEN -> particles.ring(x, y, 30, Palette.GREEN);
      case QUICK_KILL ->
          particles.say(tr("QUICK KILL +%d", event.amount()), x, y + 62, Palette.CYAN);
      case BOSS_KILLED -> destroyBoss(event, x, y);
      case LEVEL_STARTED,
          BOSS_ARRIVED,
          FIRED,
          LANCE_FIRED,
          SEEKER_FIRED,
          ENEMY_FIRED,
          SNIPER_AIMED,
          BOSS_FIRED,
          BOSS_WINDUP -> {}
    }
  }

  /** In a crowded sky only the larger prizes pop up. */
  private void destroyEnemy(Event event, double x, double y) {
    boolean large = event.amount() >= 100;
    play(event.amount() >= 200 ? "blast.big" : "blast.small", x, y, large ? 2 : 1);
    particles.burst(
        x,
        y,
        battle.rules().arms().grow() ? 8 : 14,
        event.subject().equals("chaser") ? Palette.GREEN : Palette.ORANGE,
        2,
        0);
    if (large || !battle.rules().arms().grow()) {
      particles.say("+" + event.amount(), x, y - 10, Palette.WHITE);
    }
  }

  private void splash(double x, double y) {
    boolean strong =
        battle.ships().stream()
            .anyMatch(ship -> ship.weaponLevel() >= BlasterArt.LEVEL_OF_BIG_SHOTS);
    particles.play(BlasterArt.get(strong ? "shot.splash" : "shot.hit"), x, y);
  }

  private void changePhase(Event event, double x, double y) {
    play("blast.big", x, y, 4);
    particles.shockWave(x, y, 420, Palette.ORANGE);
    if (battle.boss().filter(boss -> boss.look() != look(event)).isPresent()) {
      particles.shatter(BossArt.get(look(event), "idle").still(), x, y);
      shake.shake(8);
    }
    particles.say(tr("PHASE %d", event.amount()), x, y + 52, Palette.YELLOW);
  }

  private static BossLook look(Event event) {
    return Ids.parse(event.subject(), "look", List.of(BossLook.values()));
  }

  private void explodeBomb(double x, double y) {
    particles.shockWave(x, y, 520, Palette.CYAN);
    for (int i = 0; i < 9; i++) {
      play("blast.big", 40 + 70 * i, rng.between(60, 260), 7);
    }
    particles.burst(x, y, 90, Palette.CYAN, 7, 0);
    shake.flash(Palette.WHITE);
  }

  private void destroyBoss(Event event, double x, double y) {
    BossLook look = look(event);
    BossArt.find(look, "death")
        .ifPresentOrElse(
            death -> particles.play(death, x, y),
            () -> particles.shatter(BossArt.get(look, "idle").still(), x, y));
    for (int side = -1; side <= 1; side += 2) {
      play("blast.big", x + 34 * side, y + 10 * side, 8);
    }
    particles.burst(x, y, 120, Palette.ORANGE, 4.5, 0);
    particles.ring(x, y, 150, Palette.CREAM);
    particles.say("+" + event.amount(), x, y + 46, Palette.YELLOW);
    shake.flash(Palette.WHITE);
    wreckX = x;
    wreckY = y;
    wreckTicks = BOSS_BLAST_TICKS;
  }

  private void play(String sprite, double x, double y, double strength) {
    particles.play(BlasterArt.SHEET.get(sprite), x, y);
    shake.shake(strength);
  }
}
