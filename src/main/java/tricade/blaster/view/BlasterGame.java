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
import tricade.core.Snapshot;
import tricade.gfx.Palette;
import tricade.input.Keymap;
import tricade.play.Game;
import tricade.play.HelpTopic;
import tricade.play.Setup;

/** Blaster, as the arcade sees it. */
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
  public boolean offersContinue(String mode) {
    return !mode.equals(Ids.of(BlasterWorld.Mode.ENDLESS));
  }

  @Override
  public String levelLabel(String mode) {
    return mode.equals(Ids.of(BlasterWorld.Mode.ENDLESS)) ? "WAVE" : "LEVEL";
  }

  @Override
  public Play start(Setup setup) {
    return play(world(setup));
  }

  @Override
  public Play restore(Setup setup, Snapshot snapshot) {
    return play(world(setup).restore(snapshot));
  }

  @Override
  public Demo demo(long seed) {
    return new Demo(
        Setup.of(seed, Ids.of(BlasterWorld.Mode.ENDLESS), Difficulty.NORMAL)
            .withLevels(null, 7 + (int) (seed % 2)),
        seed % 2 == 0 ? "spawn matriarch" : "spawn dreadnought");
  }

  @Override
  public List<HelpTopic> help() {
    return List.of(
        new HelpTopic(
            "Power-ups: invincibility and speed never run together",
            Power.ALL.stream()
                .map(
                    power ->
                        new HelpTopic.Item(
                            BlasterArt.pickup(power)::looped, Ids.label(power), power.effect()))
                .toList()),
        new HelpTopic(
            "Enemies",
            Enemy.Kind.ALL.stream()
                .filter(kind -> !kind.isBoss())
                .map(BlasterGame::describe)
                .toList()),
        new HelpTopic(
            "Bosses: each signals before it attacks",
            Enemy.Kind.ALL.stream()
                .filter(Enemy.Kind::isBoss)
                .map(BlasterGame::describe)
                .toList()));
  }

  private static HelpTopic.Item describe(Enemy.Kind kind) {
    return new HelpTopic.Item(BlasterArt.enemy(kind, 0.25)::looped, Ids.label(kind), kind.habit());
  }

  private static BlasterWorld world(Setup setup) {
    return new BlasterWorld(
        Ids.parse(setup.mode(), "mode", MODES), setup.level(), setup.seed(), setup.difficulty());
  }

  private static Play play(BlasterWorld world) {
    return new Play(world, new BlasterView(world), new BlasterBot(world));
  }
}
