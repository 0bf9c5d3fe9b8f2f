package tricade.invaders.view;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.invaders.onslaught.Field;
import tricade.invaders.onslaught.Fighter;
import tricade.invaders.onslaught.OnslaughtWorld;
import tricade.invaders.onslaught.Weapon;
import tricade.play.LevelNoun;
import tricade.shipped.ShippedNames;
import tricade.ui.Widgets;

/** Onslaught's figures: the corners, each fighter's run, nova and refits, and the boss's health. */
final class OnslaughtHud {
  /** A nova that is one kill short must not look ready. */
  private static final double NEARLY_FULL = 0.85;

  private OnslaughtHud() {}

  static void draw(Frame frame, OnslaughtWorld world, int bestScore) {
    Field field = world.field();
    Widgets.corners(
        frame,
        world.status(),
        LevelNoun.WAVE.label().shown(),
        Integer.toString(world.status().level()),
        bestScore);
    for (int player = 0; player < field.fighters().size() && world.choice().isEmpty(); player++) {
      Fighter fighter = field.fighters().get(player);
      int x = player == 0 ? Widgets.CORNER : Frame.WIDTH - Widgets.CORNER;
      drawRun(frame, fighter, field.runLength(), x);
      if (field.rules().growth()) {
        CornerLabel.draw(
            frame,
            fighter.charged() ? tr("NOVA!") : tr("NOVA"),
            x,
            96,
            fighter.charged() ? Palette.YELLOW : Palette.RED);
        Widgets.gauge(
            frame,
            new Box(x - 23, 111, 46, 5),
            fighter.charged() ? 1 : NEARLY_FULL * fighter.charge(),
            fighter.charged() ? Palette.YELLOW : Palette.CYAN);
      }
      if (field.fighters().size() > 1) {
        Widgets.playerScore(frame, player, fighter.score(), x, 120);
      }
    }
    field
        .boss()
        .ifPresent(
            boss -> {
              Widgets.gauge(
                  frame, new Box(Widgets.CENTRE - 150, 4, 300, 4), boss.health(), Palette.RED);
              boss.attackName()
                  .map(name -> Widgets.capitals(ShippedNames.ATTACKS.shown(name)))
                  .ifPresent(
                      name -> {
                        frame.fillTranslucent(
                            new Box(
                                Widgets.CENTRE - 151,
                                11,
                                PixelFont.width(name) + 6,
                                PixelFont.LINE),
                            Palette.BLACK,
                            190);
                        PixelFont.left(frame, name, Widgets.CENTRE - 148, 11, Palette.CREAM);
                      });
            });
  }

  /** The weapon and its time, or else the run so far. */
  private static void drawRun(Frame frame, Fighter fighter, int runLength, int x) {
    if (fighter.weapon() != Weapon.BOLT) {
      int colour = ShotPainter.colourOf(fighter.weapon());
      CornerLabel.draw(frame, Widgets.capitals(fighter.weapon().label().shown()), x, 72, colour);
      Widgets.gauge(
          frame,
          new Box(x - 23, 87, 46, 5),
          (double) fighter.weaponTicks() / fighter.fullWeaponTicks(),
          colour);
      return;
    }
    CornerLabel.draw(
        frame,
        fighter.run() == 0
            ? trc("kills of one species in a row", "RUN")
            : Widgets.capitals(fighter.runKind().label().shown()),
        x,
        72,
        Palette.RED);
    for (int i = 0; i < runLength; i++) {
      Widgets.gauge(
          frame,
          new Box(x - 4 * runLength + 8 * i + 1, 87, 5, 5),
          i < fighter.run() ? 1 : 0,
          ShotPainter.colourOf(Weapon.wonFrom(fighter.runKind())));
    }
  }
}
