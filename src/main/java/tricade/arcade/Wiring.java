package tricade.arcade;

import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.audio.Mixer;
import tricade.core.Ids;
import tricade.input.InputQueue;
import tricade.input.pad.Gamepads;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.Setup;
import tricade.play.achievement.RunWatch;
import tricade.play.record.ReplayShelves;
import tricade.play.replay.Race;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.play.run.Session;
import tricade.play.run.TestPlay;
import tricade.play.save.Autosave;
import tricade.screen.Exit;
import tricade.screen.GameCard;
import tricade.screen.Host;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Screen;
import tricade.screen.Setups;
import tricade.screen.Sounds;
import tricade.screen.achievements.AchievementsScreen;
import tricade.screen.browser.LevelList;
import tricade.screen.browser.LevelsScreen;
import tricade.screen.browser.PackRecords;
import tricade.screen.controls.Bindings;
import tricade.screen.controls.Seats;
import tricade.screen.daily.DailyScreen;
import tricade.screen.menu.ContinueScreen;
import tricade.screen.menu.MenuScreen;
import tricade.screen.menu.ModesScreen;
import tricade.screen.menu.PracticeScreen;
import tricade.screen.options.AssistsScreen;
import tricade.screen.options.ControlsScreen;
import tricade.screen.options.HelpScreen;
import tricade.screen.options.NewPads;
import tricade.screen.options.Options;
import tricade.screen.options.OptionsScreen;
import tricade.screen.options.PadSetupScreen;
import tricade.screen.replay.ReplayExporter;
import tricade.screen.replay.ReplayScreen;
import tricade.screen.replay.ReplaysScreen;
import tricade.screen.run.DiscardScreen;
import tricade.screen.run.JoinPlate;
import tricade.screen.run.PauseScreen;
import tricade.screen.run.PlayScreen;
import tricade.screen.run.ResultChoices;
import tricade.screen.run.ResultScreen;
import tricade.screen.run.RewindQuestion;
import tricade.screen.run.RunDriver;
import tricade.screen.run.RunLauncher;
import tricade.screen.run.RunResult;
import tricade.screen.run.RunScreens;
import tricade.screen.run.Scorekeeper;
import tricade.screen.run.ScoresScreen;
import tricade.screen.run.StartScreen;
import tricade.screen.run.TestPlayScreen;
import tricade.store.Board;
import tricade.store.Home;
import tricade.store.Settings;
import tricade.ui.Backdrop;
import tricade.ui.MenuItem;
import tricade.ui.Notices;
import tricade.window.ScreenRunner;
import tricade.window.WindowCommands;

/**
 * The one place that knows what every screen needs. It makes the parts that screens share, and
 * hands each screen those that it uses. It needs no window.
 */
public final class Wiring implements RunScreens {
  private final List<GameCard> cards;
  private final List<Game> games;
  private final Host host;
  private final Notices notices = new Notices();
  private final Seats seats = new Seats();
  private final Navigator navigator = new Navigator(this::menu);
  private final HomeFiles files;
  private final Settings settings;
  private final Sounds sounds;
  private final Gamepads gamepads;
  private final Bindings bindings;
  private final Options options;
  private final PagePainter painter;
  private final Setups setups;
  private final Scorekeeper scorekeeper;
  private final RunLauncher launcher;
  private final Exit exit;
  private final ScreenRunner runner;

  /**
   * Reads the home folder.
   *
   * @param writer does all writing to the home folder, one task at a time
   * @param scriptOutput takes what a start-up script prints
   */
  public Wiring(
      List<GameCard> cards,
      Home home,
      Host host,
      Mixer mixer,
      InputQueue input,
      Executor writer,
      Consumer<String> scriptOutput) {
    this.cards = cards;
    this.host = host;
    games = cards.stream().map(GameCard::game).toList();
    files = HomeFiles.open(home, writer, notices::post, () -> GameCard.catalogue(cards));
    settings = files.settings();

    sounds = new Sounds(mixer);
    gamepads = new Gamepads(input, notices::post);
    bindings = new Bindings(settings, input.layout(), gamepads::family);
    options =
        new Options(files.settingsFile(), sounds, gamepads, files.scores(), files.languages());
    options.applyVolumes();
    options.applyPads();

    Backdrop backdrop = new Backdrop();
    painter = new PagePainter(backdrop, bindings);
    setups = new Setups(files.settingsFile(), seats);
    scorekeeper =
        new Scorekeeper(files.scores(), files.records(), files.replays(), files.settingsFile());
    exit = new Exit(navigator, host, files.settingsFile(), files.writes(), notices);
    launcher =
        new RunLauncher(navigator, this, setups, files.savedRuns(), files.progress(), notices);
    WindowCommands commands = new WindowCommands(navigator, launcher, setups, games);
    runner =
        new ScreenRunner(
            navigator,
            exit,
            bindings,
            sounds,
            settings,
            notices,
            backdrop,
            commands,
            new NewPads(
                navigator,
                pad -> PadSetupScreen.ofNewPad(navigator, painter, options, notices, pad)),
            files.achievements(),
            files.history(),
            scriptOutput);
  }

  private Screen menu() {
    return new MenuScreen(
        navigator,
        this,
        painter,
        launcher,
        setups,
        files.savedRuns(),
        files.scores(),
        host,
        exit,
        games);
  }

  @Override
  public Screen modes(Game game) {
    return new ModesScreen(
        navigator,
        this,
        painter,
        launcher,
        setups,
        files.savedRuns(),
        files.scores(),
        new JoinPlate(seats, bindings, game, ModesScreen.PLATE),
        game);
  }

  @Override
  public Screen savedRuns(Game game) {
    return new ContinueScreen(navigator, painter, launcher, files.savedRuns(), game);
  }

  @Override
  public Screen practice(Game game, Setup setup) {
    return new PracticeScreen(
        navigator, painter, launcher, files.progress(), files.records(), notices, game, setup);
  }

  @Override
  public Screen daily(Game game, LocalDate day) {
    return new DailyScreen(
        navigator,
        this,
        painter,
        launcher,
        files.savedRuns(),
        files.scores(),
        files.dailyMedals(),
        notices,
        game,
        day);
  }

  @Override
  public Screen levels(Game game) {
    return levels(game, game.levels());
  }

  <T> LevelsScreen<T> levels(Game game, GameLevels<T> kind) {
    PackRecords<T> records =
        new PackRecords<>(
            files.records(), files.progress(), setups.of(game, game.packMode()), game, kind);
    LevelList<T> list = new LevelList<>(game, kind, files.bookmarks(), files.ratings());
    return new LevelsScreen<>(
        navigator, painter, bindings, launcher, setups, notices, host, list, records, game, kind);
  }

  @Override
  public Screen scores(Game game, Board first, List<MenuItem> ways) {
    return new ScoresScreen(
        navigator,
        this,
        painter,
        files.scores(),
        files.replays(),
        files.writes(),
        game,
        first,
        ways);
  }

  @Override
  public Screen replay(Replay replay) {
    ReplayExporter exporter = new ReplayExporter(games, files.replays(), notices);
    ReplayPlayer playback = ReplayScreen.load(games, replay);
    return new ReplayScreen(navigator, launcher, exporter, bindings, sounds, notices, playback);
  }

  @Override
  public Screen replays(@Nullable Path chosen) {
    files.writes().flush();
    return new ReplaysScreen(
        navigator, this, painter, bindings, launcher, shelves(), host, notices, games, chosen);
  }

  @Override
  public Screen help(Game game) {
    return new HelpScreen(
        navigator, painter, bindings, cards.get(games.indexOf(game)), files.achievements()::note);
  }

  @Override
  public Screen achievements() {
    return new AchievementsScreen(navigator, this, painter, files.achievements(), files.scores());
  }

  @Override
  public Screen options() {
    return new OptionsScreen(navigator, this, painter, options, gamepads, host, notices);
  }

  @Override
  public Screen assists() {
    return new AssistsScreen(navigator, painter, options, games);
  }

  @Override
  public Screen controls() {
    return new ControlsScreen(navigator, painter, bindings, options, games);
  }

  @Override
  public Screen padSetup() {
    host.lookForPads();
    return PadSetupScreen.ofAnyPad(navigator, painter, options, notices);
  }

  @Override
  public PlayScreen play(Session session, Optional<Race> race, Autosave autosave) {
    return new PlayScreen(
        navigator,
        this,
        bindings,
        sounds,
        settings,
        scorekeeper,
        launcher,
        driver(session),
        race,
        autosave,
        new RunWatch(files.achievements(), session));
  }

  @Override
  public Screen start(Game game, Setup setup) {
    return new StartScreen(
        navigator,
        painter,
        launcher,
        bindings,
        files.progress().variantsWon(game, setup.mode()),
        game,
        setup);
  }

  @Override
  public Screen pause(PlayScreen play) {
    return new PauseScreen(
        navigator,
        this,
        launcher,
        bindings,
        sounds,
        host,
        new JoinPlate(seats, bindings, play.run().game(), PauseScreen.PLATE),
        play);
  }

  @Override
  public Screen rewindQuestion(PlayScreen play) {
    return new RewindQuestion(navigator, bindings, files.settingsFile(), play);
  }

  @Override
  public Screen discardQuestion(DiscardScreen.Request request) {
    return new DiscardScreen(navigator, this, painter, scorekeeper, request);
  }

  @Override
  public Screen result(PlayScreen play, RunResult result) {
    ResultChoices choices = new ResultChoices(navigator, this, launcher, setups);
    return ResultScreen.ofFinished(navigator, bindings, choices, play, result);
  }

  @Override
  public Screen givenUpResult(Session session, RunResult result, Runnable next) {
    return ResultScreen.ofGivenUp(navigator, bindings, session, result, next);
  }

  ReplayShelves shelves() {
    return new ReplayShelves(files.replays(), files.scores());
  }

  Sounds sounds() {
    return sounds;
  }

  Screen testPlay(TestPlay test, Runnable leave) {
    Game game = Game.playing(test.levels().type(), games());
    return new TestPlayScreen(
        navigator,
        bindings,
        this::driver,
        test.start(game, setups().of(game)),
        test.followedBy(files.achievements()::followTest),
        leave);
  }

  public RunDriver driver(Session session) {
    return new RunDriver(bindings, sounds, settings, seats, session);
  }

  // The parts that the program around the screens works with.

  public Game game(String id) {
    return Ids.find(id, "game", games, Game::id);
  }

  public List<Game> games() {
    return games;
  }

  public HomeFiles files() {
    return files;
  }

  public Notices notices() {
    return notices;
  }

  Gamepads gamepads() {
    return gamepads;
  }

  public Bindings bindings() {
    return bindings;
  }

  public Navigator navigator() {
    return navigator;
  }

  public Setups setups() {
    return setups;
  }

  public RunLauncher launcher() {
    return launcher;
  }

  Exit exit() {
    return exit;
  }

  public ScreenRunner runner() {
    return runner;
  }
}
