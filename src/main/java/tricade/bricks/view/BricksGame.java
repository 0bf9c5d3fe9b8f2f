package tricade.bricks.view;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import tricade.bricks.BricksBot;
import tricade.bricks.BricksEvent;
import tricade.bricks.BricksWorld;
import tricade.bricks.saves.VersionOneRuns;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Snapshot;
import tricade.gfx.Palette;
import tricade.input.Keymap;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.play.Game;
import tricade.play.HelpTopic;
import tricade.play.Setup;
import tricade.store.Library;
import tricade.store.Migration;
import tricade.store.ShippedPacks;

/** Bricks, as the arcade sees it. */
public final class BricksGame implements Game {
  /** The preview gives no later round away. */
  private static final int DEMO_ROUNDS = 8;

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
    return Keymap.sideways();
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
  public String modeLabel(String mode) {
    return "CAMPAIGN";
  }

  @Override
  public String levelLabel(String mode) {
    return "ROUND";
  }

  @Override
  public Play start(Setup setup) {
    return play(world(setup), setup.seed());
  }

  @Override
  public Play restore(Setup setup, Snapshot snapshot) {
    return play(world(setup).restore(snapshot), setup.seed());
  }

  /** The first needs only one level to be read, so that the menu is up sooner. */
  @Override
  public Demo demo(long seed) {
    List<Level> levels =
        seed == 0
            ? List.of(ShippedPacks.opening())
            : ShippedPacks.campaign().levels().subList(0, DEMO_ROUNDS);
    return new Demo(
        Setup.of(seed, modes().get(0), Difficulty.NORMAL)
            .withLevels(Pack.of("Demo", levels), 1 + (int) (seed % levels.size())),
        "");
  }

  @Override
  public Optional<String> progressFile() {
    return Optional.of("progress.json");
  }

  @Override
  public Map<String, Migration> versionOneRuns() {
    return VersionOneRuns.files();
  }

  /** The ping rises through a combo. */
  @Override
  public int transposition(Event event) {
    return event.kind() == BricksEvent.BRICK_BROKEN ? event.amount() - 1 : 0;
  }

  @Override
  public List<HelpTopic> help() {
    return BricksHelp.topics();
  }

  private BricksWorld world(Setup setup) {
    List<Level> levels =
        (setup.pack() == null ? ShippedPacks.campaign() : setup.pack()).levelsOrThrow();
    Snapshot.check(setup.level() <= levels.size(), "level");
    return new BricksWorld(
        levels, setup.level() - 1, setup.seed(), setup.difficulty(), new LibraryFinder(library));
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
