package tricade.bricks.view;

import java.awt.event.KeyEvent;
import java.util.List;
import tricade.bricks.BricksBot;
import tricade.bricks.BricksWorld;
import tricade.core.Difficulty;
import tricade.gfx.Palette;
import tricade.input.Keymap;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.screen.Cabinet;
import tricade.screen.Game;
import tricade.screen.Setup;
import tricade.store.Library;
import tricade.store.ShippedPacks;

/** Bricks, as the cabinet sees it. */
public final class BricksGame implements Game {
  private final Library library;

  public BricksGame(Library library) {
    this.library = library;
  }

  @Override
  public String id() {
    return "bricks";
  }

  @Override
  public int colour() {
    return Palette.ORANGE;
  }

  @Override
  public List<String> modes() {
    return List.of("arcade");
  }

  @Override
  public Keymap keys() {
    return Keymap.sideways(KeyEvent.VK_SPACE);
  }

  @Override
  public String fireLabel() {
    return "SERVE";
  }

  @Override
  public boolean playsLevelFiles() {
    return true;
  }

  @Override
  public Play start(Setup setup) {
    Pack pack = setup.pack() == null ? ShippedPacks.campaign() : setup.pack();
    return play(
        new BricksWorld(
            pack.levelsOrThrow(),
            setup.level() - 1,
            setup.seed(),
            setup.difficulty(),
            new LibraryFinder(library)),
        setup.seed());
  }

  @Override
  public Play demo(long seed) {
    List<Level> levels =
        seed == 0 ? List.of(ShippedPacks.opening()) : ShippedPacks.campaign().levels();
    return play(
        new BricksWorld(levels, (int) (seed % levels.size()), seed, Difficulty.NORMAL, null), seed);
  }

  @Override
  public List<Door> doors(Cabinet cabinet) {
    return List.of(new Door("LEVELS", () -> new LevelsScreen(cabinet, this, library)));
  }

  private static Play play(BricksWorld world, long seed) {
    return new Play(world, new BricksView(world), new BricksBot(world, seed));
  }

  private record LibraryFinder(Library library) implements BricksWorld.Finder {
    @Override
    public List<Level> find(String nameOrPath) {
      return library.find(nameOrPath).levelsOrThrow();
    }

    @Override
    public List<String> names() {
      return library.names();
    }
  }
}
