package tricade.bricks.view;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;
import static tricade.language.Messages.trc;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import tricade.bricks.BricksEvent;
import tricade.bricks.BricksWorld;
import tricade.bricks.bot.BricksBot;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.bricks.saves.VersionOneRuns;
import tricade.content.LoadedPacks;
import tricade.content.Pack;
import tricade.content.RunContent;
import tricade.core.Action;
import tricade.core.Bot;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Lazy;
import tricade.core.LevelResult;
import tricade.core.Snapshot;
import tricade.gfx.Palette;
import tricade.input.Keymap;
import tricade.language.Message;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.HelpTopic;
import tricade.play.LevelNoun;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.shipped.ShippedTitles;
import tricade.store.Home;
import tricade.store.Migration;
import tricade.store.pack.Library;
import tricade.store.pack.ShippedPacks;

/** Bricks, as the arcade sees it. */
public final class BricksGame implements Game {
  /** The preview gives no later round away. */
  private static final int DEMO_ROUNDS = 8;

  static final String CAMPAIGN = "arcade";

  /** Its reader takes a while to load, and the menu does without. */
  private final Lazy<Library<Level>> library;

  public BricksGame(Home home) {
    library = new Lazy<>(() -> new Library<>(LevelType.LEVELS, home));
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
    return List.of(CAMPAIGN, AscentMode.ID, DuelMode.ID, Shuffle.MODE, Daily.MODE);
  }

  @Override
  public Keymap keys() {
    return Keymap.sideways().withAdded(Action.UP, Keymap.UP).withAdded(Action.DOWN, Keymap.DOWN);
  }

  @Override
  public String actionLabel(Action action) {
    return switch (action) {
      case FIRE -> trc("control", "SERVE");
      // Translators: the control that moves a paddle up, which only Duel has.
      case UP -> trc("control", "DUEL UP");
      case DOWN -> trc("control", "DUEL DOWN");
      default -> Game.super.actionLabel(action);
    };
  }

  @Override
  public GameLevels<Level> levels() {
    return new BricksLevels(library.get());
  }

  @Override
  public String packMode() {
    return CAMPAIGN;
  }

  @Override
  public RunContent ownContent(Setup setup) {
    return switch (setup.mode()) {
      case AscentMode.ID -> AscentMode.content(setup);
      case DuelMode.ID -> DuelMode.content(setup);
      default -> BricksContent.of(setup, library.get());
    };
  }

  @Override
  public List<String> modesOf(Pack<?> pack) {
    return pack.levels().stream()
        .map(level -> level instanceof Level own && own.rules().arena() ? DuelMode.ID : CAMPAIGN)
        .toList();
  }

  @Override
  public boolean playsPacksIn(String mode) {
    return mode.equals(CAMPAIGN) || mode.equals(DuelMode.ID);
  }

  @Override
  public RunContent releaseTwoContent(Setup setup, Snapshot world) {
    return BricksContent.ofReleaseTwo(setup, world);
  }

  @Override
  public ModeInfo info(String mode) {
    return mode.equals(DuelMode.ID)
        ? DuelMode.INFO
        : uprightInfo(mode).without(Action.UP, Action.DOWN);
  }

  private static ModeInfo uprightInfo(String mode) {
    return switch (mode) {
      case AscentMode.ID -> AscentMode.INFO;
      case CAMPAIGN ->
          ModeInfo.of(
              msgc("mode", "CAMPAIGN"),
              LevelNoun.ROUND,
              msg("33 rounds and four bosses, with a medal to win in each."),
              ModeInfo.Feature.CONTINUES,
              ModeInfo.Feature.REWIND,
              ModeInfo.Feature.TWO_PLAYERS);
      case Shuffle.MODE ->
          ModeInfo.of(
              msgc("mode", "SHUFFLE"),
              LevelNoun.ROUND,
              msg("Ten levels, drawn from all that is installed."),
              ModeInfo.Feature.CONTINUES,
              ModeInfo.Feature.REWIND,
              ModeInfo.Feature.TWO_PLAYERS);
      default ->
          ModeInfo.of(
              msgc("mode", "DAILY"),
              LevelNoun.ROUND,
              msg("Three rounds and a twist, the same for everyone today."));
    };
  }

  @Override
  public Play start(Setup setup) {
    return play(setup, Optional.empty());
  }

  @Override
  public Play restore(Setup setup, Snapshot snapshot) {
    return play(setup, Optional.of(snapshot));
  }

  /** The first needs only one level to be read, so that the menu is up sooner. */
  @Override
  public Demo demo(String mode, long seed) {
    if (mode.equals(AscentMode.ID)) {
      return AscentMode.demo(seed);
    } else if (mode.equals(DuelMode.ID)) {
      return new Demo(Setup.of(seed, mode, Difficulty.NORMAL), "");
    }
    if (mode.equals(Shuffle.MODE)) {
      BricksContent.prepareShuffle(library.get());
    }
    int round = (int) (seed + 3L * modes().indexOf(mode));
    List<Level> levels =
        round == 0
            ? List.of(ShippedPacks.opening(LevelType.LEVELS).levels().get(0))
            : ShippedPacks.campaign(LevelType.LEVELS).levels().subList(0, DEMO_ROUNDS);
    return new Demo(
        Setup.of(seed, modes().get(0), Difficulty.NORMAL)
            .withLevels(Pack.of(LevelType.LEVELS, "Demo", levels), 1 + round % levels.size()),
        "");
  }

  @Override
  public Optional<String> progressFile(String mode) {
    return mode.equals(CAMPAIGN) ? Optional.of("progress.json") : Game.super.progressFile(mode);
  }

  /** The campaign's rounds go by number, so that their medals outlast any tuning. */
  @Override
  public String recordName(Setup setup, LevelResult result) {
    return setup.pack() == null && setup.mode().equals(CAMPAIGN)
        ? Game.super.recordName(setup, result)
        : result.fingerprint();
  }

  @Override
  public List<String> dailyBriefing(Setup setup) {
    RunContent content = setup.content(this);
    return List.of(
        LevelType.levelsOf(content).stream()
            .map(Level::name)
            .map(ShippedTitles::shown)
            .collect(Collectors.joining(", ")),
        Ids.parse(content.twist(), "twist", List.of(DailyLevels.Twist.values())).rule.shown());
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
  public List<String> goal(String mode) {
    List<Message> sentences =
        switch (mode) {
          case AscentMode.ID -> AscentMode.GOAL;
          case DuelMode.ID -> DuelMode.GOAL;
          default ->
              List.of(
                  msg("Break every brick, and keep the ball from falling past your paddle."),
                  msg("Where the ball meets the paddle decides where it goes."),
                  msg("Catch the capsules that fall, but not the spiked ones."));
        };
    return sentences.stream().map(Message::shown).toList();
  }

  @Override
  public List<HelpTopic> help() {
    return BricksHelp.topics();
  }

  /**
   * The console may have taken a run further than its own levels go, so the first level is clamped.
   */
  private BricksWorld world(Setup setup) {
    List<Level> levels = LevelType.levelsOf(setup.content(this));
    return new BricksWorld(
        levels,
        Math.min(setup.level(), levels.size()) - 1,
        setup.players(),
        setup.seed(),
        setup.difficulty(),
        setup.edition(),
        new LibraryFinder(library.get(), setup.levels().loaded()));
  }

  private Play play(Setup setup, Optional<Snapshot> saved) {
    return switch (setup.mode()) {
      case AscentMode.ID -> AscentMode.play(setup, setup.content(this), saved);
      case DuelMode.ID -> DuelMode.play(setup, setup.content(this), saved);
      default -> playList(setup, saved);
    };
  }

  private Play playList(Setup setup, Optional<Snapshot> saved) {
    BricksWorld world = world(setup);
    saved.ifPresent(world::restore);
    return new Play(
        world,
        new BricksView(world, setup.content(this).song().orElse(null)),
        world.round().paddles().stream()
            .<Bot>map(paddle -> new BricksBot(world, paddle.player(), setup.seed()))
            .toList());
  }

  private record LibraryFinder(Library<Level> library, LoadedPacks loaded)
      implements BricksWorld.Finder {
    @Override
    public List<Level> find(String nameOrPath) {
      return library.find(nameOrPath).levelsOrThrow();
    }

    @Override
    public List<String> names() {
      return library.names();
    }

    @Override
    public String carry(List<Level> levels) {
      return loaded.add(LevelType.LEVELS.carried("", levels));
    }

    @Override
    public List<Level> carried(String id) {
      return LevelType.levelsOf(loaded.get(id));
    }
  }
}
