package tricade.blaster.view;

import tricade.blaster.BlasterEvent;
import tricade.blaster.Power;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.gfx.Palette;
import tricade.gfx.Particles;
import tricade.gfx.ShakeAndFlash;
import tricade.ui.Widgets;

/** The blasts, words and shakes that show each event. */
record EventEffects(
    Particles particles, ShakeAndFlash shake, Starfield starfield, BossPainter bossPainter) {
  void show(Event event) {
    double x = event.x() / 2;
    double y = event.y() / 2;
    switch ((BlasterEvent) event.kind()) {
      case LEVEL_STARTED -> starfield.warp();
      case LEVEL_CLEARED -> shake.flash(Palette.WHITE);
      case ENEMY_SPAWNED -> particles.ring(x, y, 26, Palette.GREEN);
      case PICKUP_APPEARED, EFFECT_ENDED -> particles.ring(x, y, 24, Palette.WHITE);
      case ENEMY_HIT -> play("shot.hit", x, y, 0);
      case BOSS_HIT -> {
        play("shot.hit", x, y, 0);
        bossPainter.flinch();
      }
      case ENEMY_KILLED -> {
        play("blast.small", x, y, 1);
        particles.burst(
            x, y, 14, event.subject().equals("chaser") ? Palette.GREEN : Palette.ORANGE, 2, 0);
        particles.say("+" + event.amount(), x, y - 10, Palette.WHITE);
      }
      case STUNNED -> {
        play("poison", x, y, 4);
        particles.say("STUNNED", x, y - 20, Palette.PINK);
      }
      case PLAYER_HURT -> play("blast.small", x, y, 4);
      case PLAYER_KILLED -> play("blast.big", x, y, 7);
      case HEALTH_TAKEN, SHIELD_TAKEN, SPEED_TAKEN -> {
        Power power = Ids.parse(event.subject(), "power-up", Power.ALL);
        particles.burst(x, y, 24, BlasterArt.colour(power), 2.4, 0);
        particles.say(
            power == Power.HEALTH ? "+2 LIVES" : power.name(), x, y - 22, BlasterArt.colour(power));
      }
      case BOSS_ARRIVED ->
          particles.say(
              "▼ WARNING ▼ " + Widgets.capitals(event.subject()) + " ▼",
              Widgets.CENTRE,
              170,
              Palette.RED);
      case BOSS_BEAM -> shake.shake(2.5);
      case BOSS_ENRAGED -> play("blast.big", x, y, 4);
      case BOSS_KILLED -> destroyBoss(event, x, y);
      case FIRED, ENEMY_FIRED, BOSS_FIRED, BOSS_WINDUP -> {}
    }
  }

  private void destroyBoss(Event event, double x, double y) {
    play(event.subject() + ".death", x, y, 8);
    for (int side = -1; side <= 1; side += 2) {
      play("blast.big", x + 34 * side, y + 10 * side, 0);
    }
    particles.burst(x, y, 120, Palette.ORANGE, 4.5, 0);
    particles.ring(x, y, 150, Palette.CREAM);
    particles.say("+" + event.amount(), x, y + 46, Palette.YELLOW);
    shake.flash(Palette.WHITE);
  }

  private void play(String sprite, double x, double y, double strength) {
    particles.play(BlasterArt.SHEET.get(sprite), x, y);
    shake.shake(strength);
  }
}
