package tricade.bricks.view;

import java.util.List;
import java.util.Optional;
import tricade.bricks.BricksBot;
import tricade.bricks.BricksEvent;
import tricade.bricks.BricksWorld;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.gfx.Palette;
import tricade.input.Keymap;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.screen.Cabinet;
import tricade.screen.Game;
import tricade.screen.Session;
import tricade.screen.Setup;
import tricade.store.Library;
import tricade.store.ShippedPacks;

/** Bricks, as the cabinet sees it. */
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
        seed == 0
            ? List.of(ShippedPacks.opening())
            : ShippedPacks.campaign().levels().subList(0, DEMO_ROUNDS);
    return play(
        new BricksWorld(levels, (int) (seed % levels.size()), seed, Difficulty.NORMAL, null), seed);
  }

  @Override
  public Optional<Door> continuation(Cabinet cabinet) {
    Keepsakes keepsakes = new Keepsakes(cabinet);
    return keepsakes.canContinue()
        ? Optional.of(
            new Door(
                "CONTINUE",
                () ->
                    ContinueScreen.offer(
                        cabinet, keepsakes.load().stream().map(this::restore).toList())))
        : Optional.empty();
  }

  @Override
  public void putAside(Cabinet cabinet, Session session) {
    new Keepsakes(cabinet).putAside(session, (BricksWorld) session.world());
  }

  @Override
  public Optional<Runnable> wayOut(Session session) {
    BricksWorld world = (BricksWorld) session.world();
    return world.round().maySkip() ? Optional.of(world::nextRound) : Optional.empty();
  }

  private Session restore(Keepsakes.Kept stored) {
    Keepsakes.Unfinished kept = stored.unfinished();
    BricksWorld world = kept.run().restore(new LibraryFinder(library));
    Pack pack = kept.pack().isEmpty() ? null : Pack.of(kept.pack(), world.levels());
    // A round that was being practised must not come back as a run of the whole campaign.
    int first = pack == null && stored.slot() == Keepsakes.Slot.OTHER ? world.roundNumber() : 1;
    Session session =
        new Session(
            this,
            new Setup(kept.seed(), modes().get(0), kept.run().difficulty(), pack, first),
            play(world, kept.seed()));
    if (kept.tampered()) {
      session.markTampered();
    }
    return session;
  }

  @Override
  public List<Door> doors(Cabinet cabinet) {
    return List.of(new Door("LEVELS", () -> new LevelsScreen(cabinet, this, library)));
  }

  /** The ping rises through a combo. */
  @Override
  public int transposition(Event event) {
    return event.kind() == BricksEvent.BRICK_BROKEN ? event.amount() - 1 : 0;
  }

  @Override
  public List<Topic> help() {
    return BricksHelp.topics();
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
