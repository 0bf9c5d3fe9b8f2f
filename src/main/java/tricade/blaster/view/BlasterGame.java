package tricade.blaster.view;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Map;
import tricade.blaster.BlasterBot;
import tricade.blaster.BlasterWorld;
import tricade.core.Action;
import tricade.core.Difficulty;
import tricade.core.Ids;
import tricade.gfx.Palette;
import tricade.input.Keymap;
import tricade.screen.Game;
import tricade.screen.Setup;

/** Blaster, as the cabinet sees it. */
public final class BlasterGame implements Game {
  private static final List<BlasterWorld.Mode> MODES = List.of(BlasterWorld.Mode.values());

  @Override
  public String id() {
    return "blaster";
  }

  @Override
  public int colour() {
    return Palette.MAGENTA;
  }

  @Override
  public List<String> modes() {
    return Ids.all(MODES);
  }

  @Override
  public Keymap keys() {
    return new Keymap(
        Map.of(
            Action.LEFT,
            Keymap.LEFT_KEYS,
            Action.RIGHT,
            Keymap.RIGHT_KEYS,
            Action.UP,
            List.of(KeyEvent.VK_UP, KeyEvent.VK_W),
            Action.DOWN,
            List.of(KeyEvent.VK_DOWN, KeyEvent.VK_S),
            Action.FIRE,
            List.of(KeyEvent.VK_SPACE)));
  }

  @Override
  public String fireLabel() {
    return "FIRE";
  }

  @Override
  public boolean offersRetry() {
    return true;
  }

  @Override
  public Play start(Setup setup) {
    return play(
        new BlasterWorld(
            Ids.parse(setup.mode(), "mode", MODES),
            setup.level(),
            setup.seed(),
            setup.difficulty()));
  }

  @Override
  public Play demo(long seed) {
    return play(
        new BlasterWorld(
            BlasterWorld.Mode.ENDLESS, 3 + 3 * (int) (seed % 2), seed, Difficulty.NORMAL));
  }

  private static Play play(BlasterWorld world) {
    return new Play(world, new BlasterView(world), new BlasterBot(world));
  }
}
