package tricade.blaster.view;

import java.util.List;
import java.util.Map;
import tricade.blaster.BlasterBot;
import tricade.blaster.BlasterWorld;
import tricade.blaster.Enemy;
import tricade.blaster.Power;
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
            Keymap.LEFT,
            Action.RIGHT,
            Keymap.RIGHT,
            Action.UP,
            Keymap.UP,
            Action.DOWN,
            Keymap.DOWN,
            Action.FIRE,
            Keymap.FIRE));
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
    BlasterWorld world =
        new BlasterWorld(BlasterWorld.Mode.ENDLESS, 7 + (int) (seed % 2), seed, Difficulty.NORMAL);
    world.spawn(seed % 2 == 0 ? Enemy.Kind.MATRIARCH : Enemy.Kind.DREADNOUGHT);
    return play(world);
  }

  @Override
  public List<Topic> help() {
    return List.of(
        new Topic(
            "Power-ups: invincibility and speed never run together",
            Power.ALL.stream()
                .map(
                    power ->
                        new Topic.Item(
                            BlasterArt.pickup(power)::looped, Ids.label(power), power.effect()))
                .toList()),
        new Topic(
            "Enemies",
            Enemy.Kind.ALL.stream()
                .filter(kind -> !kind.isBoss())
                .map(BlasterGame::describe)
                .toList()),
        new Topic(
            "Bosses: each signals before it attacks",
            Enemy.Kind.ALL.stream()
                .filter(Enemy.Kind::isBoss)
                .map(BlasterGame::describe)
                .toList()));
  }

  private static Topic.Item describe(Enemy.Kind kind) {
    return new Topic.Item(BlasterArt.enemy(kind, 0.25)::looped, Ids.label(kind), kind.habit());
  }

  private static Play play(BlasterWorld world) {
    return new Play(world, new BlasterView(world), new BlasterBot(world));
  }
}
