package tricade.app;

import static java.awt.event.KeyEvent.VK_DOWN;
import static java.awt.event.KeyEvent.VK_ENTER;
import static java.awt.event.KeyEvent.VK_F2;
import static java.awt.event.KeyEvent.VK_F4;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_TAB;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.awt.event.KeyEvent;
import java.nio.file.AccessDeniedException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import tricade.arcade.Wiring;
import tricade.blaster.mode.Fitting;
import tricade.bricks.ascent.AscentMap;
import tricade.bricks.ascent.AscentWorld;
import tricade.bricks.ascent.Perk;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.core.BadInput;
import tricade.core.Choice;
import tricade.core.Controls;
import tricade.core.Ids;
import tricade.core.Outcome;
import tricade.core.Ticks;
import tricade.core.Upgrade;
import tricade.gfx.Palette;
import tricade.input.PadKey;
import tricade.input.PadState;
import tricade.input.Stick;
import tricade.input.pad.Gamepads;
import tricade.input.pad.PadFamily;
import tricade.invaders.onslaught.Refit;
import tricade.language.Message;
import tricade.language.Messages;
import tricade.language.Translation;
import tricade.language.WatchedTranslation;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.ModeInfo;
import tricade.play.Setup;
import tricade.play.achievement.Deed;
import tricade.play.record.MedalScores;
import tricade.play.replay.Race;
import tricade.play.replay.Replay;
import tricade.play.run.Session;
import tricade.play.run.TestPlay;
import tricade.screen.BlankScreen;
import tricade.screen.PagePainter;
import tricade.screen.Screen;
import tricade.screen.achievements.Announcer;
import tricade.screen.controls.KeySlot;
import tricade.screen.options.Options;
import tricade.screen.options.PadSetupScreen;
import tricade.screen.run.DiscardScreen;
import tricade.screen.run.PlayScreen;
import tricade.screen.run.RecordedScore;
import tricade.screen.run.TestPlayScreen;
import tricade.shipped.ShippedTitles;
import tricade.store.Disk;
import tricade.store.Score;
import tricade.store.Scores;
import tricade.store.language.Language;
import tricade.store.language.Languages;
import tricade.store.pack.Library;
import tricade.store.pack.ShippedPacks;
import tricade.testing.Desktop;
import tricade.testing.Homes;
import tricade.testing.PseudoLanguage;
import tricade.testing.proof.Proofreader;
import tricade.ui.ChoicePanel;
import tricade.ui.Notices;

/**
 * Draws every screen of the game window in each language that ships and in the pseudo-language, and
 * fails on text that is cut, covered or untranslated.
 *
 * <p>{@code -Dscreens.language=de} (or {@code pseudo}) reads one language alone. {@code
 * -Dscreens.to=DIR} writes each picture to {@code DIR/LANGUAGE}, and the findings beside them.
 */
class EveryScreenTest {
  private static final Optional<Path> FOLDER =
      Optional.ofNullable(System.getProperty("screens.to")).map(Path::of);
  private static final Optional<String> ONLY =
      Optional.ofNullable(System.getProperty("screens.language"));
  private static final String PAD = "Retro pad";
  private static final int LONGEST_FIGHT = Ticks.of(180);
  private static final Map<String, WatchedTranslation> LANGUAGES = new LinkedHashMap<>();
  private static final List<Proofreader.Finding> FINDINGS = new ArrayList<>();

  @TempDir Path home;
  private Tour tour;
  private Wiring wiring;

  @BeforeAll
  static void readLanguages(@TempDir Path empty) {
    Languages languages = new Player(empty).files.languages();
    LANGUAGES.put(Proofreader.PSEUDO, new WatchedTranslation(new PseudoLanguage()));
    for (Language language : Languages.SHIPPED) {
      languages.use(language);
      LANGUAGES.put(language.code(), WatchedTranslation.ofCurrent());
    }
    ONLY.ifPresent(code -> LANGUAGES.keySet().retainAll(Set.of(code)));
    assertThat(LANGUAGES).as("the languages to read").isNotEmpty();
  }

  @AfterAll
  static void listFindings() {
    FOLDER.ifPresent(
        folder ->
            LANGUAGES
                .keySet()
                .forEach(
                    code ->
                        Disk.write(
                            folder.resolve(code).resolve("findings.txt"),
                            FINDINGS.stream()
                                .filter(finding -> finding.language().equals(code))
                                .map(finding -> finding + "\n")
                                .collect(Collectors.joining()))));
  }

  @AfterEach
  void leave() {
    // A screen stops its background work once it is hidden.
    wiring.navigator().show(new BlankScreen());
    Player.awaitLevelScans();
    Messages.use(Translation.english(Locale.US));
  }

  @Test
  void theMenuAndTheOptions() {
    begin("general");
    tour.everyFocus("menu", this::menu);
    tour.everyFocus("options", wiring::options);
    tour.everyFocus("assists", () -> behind(wiring.options(), tr("ASSISTS")));
    tour.screen("controls", wiring::controls, VK_RIGHT, VK_RIGHT, VK_DOWN, VK_ENTER);
    plugInPad();
    tour.screen("menu-with-pad", this::menu);
    tour.screen("controls-with-pad", wiring::controls, VK_RIGHT, VK_RIGHT);
    tour.visit("pad-set-up", wiring::padSetup, this::answerEveryQuestion);
    PadState unknown = new PadState("1", PAD, false, Set.of(), List.of(), Stick.CENTRED);
    Options options = (Options) Player.field(wiring, "options");
    PagePainter painter = (PagePainter) Player.field(wiring, "painter");
    tour.screen(
        "new-pad",
        () ->
            PadSetupScreen.ofNewPad(
                wiring.navigator(), painter, options, wiring.notices(), unknown));
    for (int key : List.of(KeyEvent.VK_LEFT, KeyEvent.VK_F, KeyEvent.VK_PAGE_DOWN)) {
      wiring
          .bindings()
          .bind(KeySlot.RETRY, List.of(key, KeyEvent.VK_CAPS_LOCK, KeyEvent.VK_CONTROL));
      tour.screen("controls-rebound", wiring::controls);
    }
    assertNothingFound();
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void theWaysIntoAGame(String id) {
    Game game = begin(id + "-menus").game(id);
    tour.screen("modes", () -> wiring.modes(game));
    for (String mode : game.modes()) {
      Setup setup = setup(game, mode);
      if (game.info(mode).variants().isPresent()) {
        tour.visit(
            mode + "-start",
            () -> wiring.start(game, setup),
            look -> turnThroughVariants(game.info(mode), look));
      }
      if (!game.info(mode).stops().isEmpty()) {
        tour.screen(mode + "-practice", () -> wiring.practice(game, setup), VK_RIGHT);
      }
    }
    tour.screen("daily", () -> wiring.daily(game, Daily.today()));
    tour.screen(
        "no-scores",
        () -> wiring.scores(game, setup(game, game.featuredMode()).board(game), List.of()));
    tour.everyPage("help", () -> wiring.help(game), VK_RIGHT);
    tour.visit("levels", () -> scanned(wiring.levels(game)), look -> browse(game, look));
    joinFriend(game);
    plugInPad();
    tour.screen("modes-for-two", () -> wiring.modes(game));
    tour.screen("help-with-pad", () -> wiring.help(game));
    tour.screen("levels-with-pad", () -> scanned(wiring.levels(game)), PadKey.WEST);
    assertNothingFound();
  }

  @Test
  void theAchievements() {
    Homes.write(
        home.resolve("achievements.json"),
        Homes.text(Path.of("src/test/resources/formats/achievements-1.json")));
    Game game = begin("achievements").game("bricks");
    for (int day = 1; day <= 9; day++) {
      wiring
          .files()
          .scores()
          .record(
              new Score(
                  setup(game, game.featuredMode()).board(game),
                  Scores.NO_NAME,
                  99_999 * day,
                  1,
                  true,
                  "2026-12-0" + day));
    }
    tour.everyFocus("icons", wiring::achievements);
    tour.everyFocus("looks", () -> behind(wiring.achievements(), tr("LOOKS")));
    tour.screen(
        "statistics",
        () -> behind(wiring.achievements(), tr("STATISTICS")),
        VK_DOWN,
        VK_RIGHT,
        VK_RIGHT,
        VK_RIGHT,
        VK_DOWN,
        VK_DOWN);
    Announcer announcer = (Announcer) Player.field(wiring.runner(), "announcer");
    start(game, setup(game, game.featuredMode()));
    wiring.files().achievements().note(Deed.of(Deed.Kind.TESTED));
    for (String name : List.of("line", "plate")) {
      tour.tick(30);
      tour.picture(name, frame -> announcer.draw(frame, wiring.runner().screen()));
      tour.press(KeyEvent.VK_ESCAPE);
    }
    assertNothingFound();
  }

  @Test
  void theGallery() {
    Game game = begin("gallery").game("invaders");
    tour.screen("model", () -> behind(wiring.help(game), tr("GALLERY")));
    assertNothingFound();
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void aRunOfEachModeThatIsLost(String id) {
    Game game = begin(id + "-lost").game(id);
    for (String mode : game.modes()) {
      PlayScreen play = start(game, setup(game, mode));
      Session run = play.run();
      tour.tick(30);
      tour.current(mode + "-opening");
      tour.watch(mode, run.bot()::nextControls, () -> run.world().status().tick() < Ticks.of(8));
      pauseAndAsk(mode, play);
      tour.watch(mode, () -> losing(run), () -> !run.ended());
      result(mode, play);
      tour.screen(mode + "-scores", () -> wiring.scores(game, run.board(), List.of()));
    }
    tour.screen("daily-played", () -> wiring.daily(game, Daily.today()));
    tour.screen("modes-played", () -> wiring.modes(game));
    assertNothingFound();
  }

  @ParameterizedTest
  @MethodSource("tricade.testing.TestGames#ids")
  void aRunOfEachModeForTwoWithAPad(String id) {
    Game game = begin(id + "-team").game(id);
    joinFriend(game);
    plugInPad();
    for (String mode : game.modes()) {
      PlayScreen play = start(game, setup(game, mode));
      tour.tick(30);
      tour.current(mode + "-opening");
      tour.watch(
          mode,
          play.run().bot()::nextControls,
          () -> play.run().world().status().tick() < Ticks.of(4));
      tour.screen(mode + "-pause", play::interrupted);
      play.resume();
      tour.tick(20);
      tour.current(mode + "-countdown");
    }
    tour.screen("continue", () -> wiring.savedRuns(game));
    tour.screen("modes", () -> wiring.modes(game));
    tour.screen("menu", this::menu);
    PlayScreen play = start(game, setup(game, game.featuredMode()));
    tour.watch("losing", () -> losing(play.run()), () -> !play.run().ended());
    tour.press(PadKey.NORTH);
    result("letters", play);
    assertNothingFound();
  }

  /** The opening of each stage or world, and its boss with the tally and the choice that follow. */
  @ParameterizedTest
  @CsvSource({"invaders, onslaught", "blaster, voyage"})
  void everyBossOfAShooter(String id, String mode) {
    Game game = begin(mode).game(id);
    for (ModeInfo.Stop stop : game.info(mode).stops()) {
      openings(game, setup(game, mode), stop.level(), stop.medalLevel());
      win("boss", game, setup(game, mode).fromLevel(stop.medalLevel()), 1);
    }
    assertNothingFound();
  }

  @Test
  void theRoundsOfBricks() {
    Game game = begin("arcade").game("bricks");
    int rounds = ShippedPacks.campaign(game.levels().type()).levels().size();
    openings(game, setup(game, "arcade"), 1, rounds);
    win("first", game, setup(game, "arcade"), 1);
    start(game, setup(game, "arcade"));
    while (tour.player.session().world().status().level() == 1) {
      tour.player.playWell(60);
    }
    tour.screen("rated-and-cleared", () -> rated(scanned(wiring.levels(game))));
    win("last", game, setup(game, "arcade").fromLevel(rounds), 1);
    assertNothingFound();
  }

  @Test
  void theStepsOfAscent() {
    Game game = begin("ascent").game("bricks");
    win("climb", game, setup(game, "ascent"), AscentMap.STEPS);
    assertNothingFound();
  }

  @Test
  void everyUpgradeOnOffer() {
    begin("upgrades");
    offer(Perk.values(), 1);
    offer(Refit.values(), 2);
    offer(Fitting.values(), 2);
    assertNothingFound();
  }

  @Test
  void aReplay() {
    Game game = begin("replay").game("blaster");
    Session run = start(game, setup(game, "voyage")).run();
    tour.watch("run", run.bot()::nextControls, () -> run.world().status().tick() < Ticks.of(5));
    tour.visit(
        "bar",
        () -> wiring.replay(Replay.of(run)),
        look -> {
          tour.tick(Ticks.of(4));
          look.run();
          tour.press(KeyEvent.VK_SPACE);
          look.run();
          tour.press(VK_DOWN);
          look.run();
        });
    assertNothingFound();
  }

  @Test
  void theListOfReplaysAndARace() {
    Game game = begin("rivals").game("bricks");
    tour.screen("no-replays", () -> wiring.replays(null), VK_RIGHT, VK_RIGHT, VK_RIGHT);
    Session rival = new Session(game, setup(game, "arcade"));
    rival.letBotPlay(true);
    IntStream.range(0, 600).forEach(tick -> rival.tickIdle());
    Replay replay =
        Replay.of(rival).credited(new Replay.Credit("", Optional.of(new Replay.Raced("", 12_345))));
    Disk.write(home.resolve("replays/1.replay"), replay.bytes());
    tour.screen(
        "saved",
        () -> {
          wiring.navigator().show(wiring.replays(null));
          Desktop.await(
              "the replay is read",
              () -> tour.reader.texts(wiring.navigator().current()::draw).contains(tr("TIME")));
          return wiring.navigator().current();
        });
    tour.screen("rename", () -> behind(wiring.replays(null), tr("RENAME")));
    PlayScreen play = wiring.launcher().play(Race.start(game, replay));
    tour.player.playWell(200);
    tour.current("race");
    tour.watch("race", () -> losing(play.run()), () -> !play.run().ended());
    result("race", play);
    wiring
        .files()
        .dailyMedals()
        .keep(game, LocalDate.of(2026, 9, 30), new MedalScores(13_710, 83_380, 185_920));
    tour.screen("past-daily", () -> wiring.daily(game, LocalDate.of(2026, 9, 30)));
    assertNothingFound();
  }

  @Test
  void aLevelFromTheEditor() {
    Game game = begin("test-play").game("bricks");
    TestPlay test =
        new TestPlay(
            ShippedPacks.opening(game.levels().type()), 1, Optional.empty(), List.of(), run -> {});
    Session run = test.start(game, setup(game, "arcade"));
    wiring
        .navigator()
        .show(
            new TestPlayScreen(
                wiring.navigator(), wiring.bindings(), wiring::driver, run, test, () -> {}));
    tour.watch("playing", () -> losing(run), () -> !run.ended());
    tour.tick(30);
    tour.current("over");
    tour.press(KeyEvent.VK_F5);
    tour.tick(Ticks.of(5));
    tour.press(KeyEvent.VK_P);
    tour.current("paused");
    assertNothingFound();
  }

  @Test
  void whatCannotBeReadOrSaved() {

    Disk.write(home.resolve("levels/zz.level"), "§");
    Game game = begin("faults").game("bricks");
    tour.reader.allow(List.of("zz.level", "zz", "zzz"));
    tour.visit(
        "broken-level",
        () -> scanned(wiring.levels(game)),
        look -> {
          tour.player.type("zz");
          look.run();
          tour.player.type("z");
          look.run();
          tour.press(KeyEvent.VK_ESCAPE);
        });
    BadInput refusal = BadInput.cannotWrite("zz.level", new AccessDeniedException(""));
    tour.player
        .files
        .writes()
        .submit(
            home,
            msg("Your run could not be saved"),
            () -> {
              throw refusal;
            });
    tour.screen(
        "save-failed",
        () -> {
          menu();
          wiring.runner().quit();
          return wiring.navigator().current();
        });
    tour.picture(
        "notice",
        frame -> {
          Notices notices = new Notices();
          notices.post(refusal.getLocalizedMessage());
          IntStream.range(0, 30).forEach(tick -> notices.tick());
          frame.clear(Palette.NIGHT);
          notices.draw(frame);
        });
    Disk.write(home.resolve("runs"), "a file where the folder should be");
    PlayScreen play = start(game, setup(game, "arcade"));
    tour.player.playWell(300);
    play.save();
    tour.current("not-saved");
    assertNothingFound();
  }

  private Wiring begin(String prefix) {
    Player player = new Player(home);
    wiring = player.wiring;
    // So that the options name it.
    ONLY.filter(code -> !code.equals(Proofreader.PSEUDO))
        .map(Language::new)
        .ifPresent(player.files.languages()::use);
    tour = new Tour(player, new Proofreader(LANGUAGES, FOLDER), prefix);
    tour.reader.allow(
        Stream.of(
                Stream.of(PAD, Scores.NO_NAME, home.toString(), Language.ENGLISH.ownName()),
                wiring.games().stream().map(Game::id),
                wiring.games().stream().flatMap(game -> namesByMakers(game.levels().library())))
            .flatMap(names -> names)
            .toList());
    return wiring;
  }

  /** Those that are not among the titles that ship translated. */
  private static <T> Stream<String> namesByMakers(Library<T> library) {
    ContentType<T> type = library.type();
    List<Pack<T>> packs = new ArrayList<>();
    library.scan(entry -> packs.add(entry.pack()));
    return packs.stream()
        .filter(pack -> !pack.name().equals(Library.LOOSE_NAME))
        .flatMap(
            pack ->
                Stream.concat(
                    Stream.of(pack.name(), pack.author()),
                    pack.levels().stream()
                        .flatMap(level -> Stream.of(type.name(level), type.author(level)))))
        .filter(name -> !ShippedTitles.of(name).equals(msg(name)));
  }

  private void assertNothingFound() {
    FINDINGS.addAll(tour.reader.findings());
    assertThat(tour.reader.findings())
        .withFailMessage(
            () ->
                tour.reader.findings().stream()
                    .map(finding -> "\n" + finding)
                    .collect(Collectors.joining()))
        .isEmpty();
  }

  private Screen menu() {
    wiring.navigator().showMenu();
    return wiring.navigator().current();
  }

  /** What that button of the screen leads to. */
  private Screen behind(Screen screen, String label) {
    wiring.navigator().show(screen);
    tour.player.buttons().stream()
        .filter(button -> button.label().equals(label))
        .findFirst()
        .orElseThrow()
        .press()
        .run();
    return wiring.navigator().current();
  }

  private Setup setup(Game game, String mode) {
    Setup setup = wiring.setups().of(game, mode);
    return mode.equals(Daily.MODE) ? setup : setup.withSeed(1);
  }

  private PlayScreen start(Game game, Setup setup) {
    Session run = new Session(game, setup);
    if (run.world() instanceof AscentWorld ascent) {
      tour.reader.allow(
          ascent.map().rows().stream()
              .flatMap(List::stream)
              .filter(place -> place.title().equals(Message.verbatim(place.level().name())))
              .map(place -> place.level().name())
              .toList());
    }
    return wiring.launcher().play(run);
  }

  private void joinFriend(Game game) {
    wiring.navigator().show(wiring.modes(game));
    tour.press(KeyEvent.VK_F);
    assertThat(wiring.setups().players()).isEqualTo(2);
  }

  /** Of the make whose buttons have the longest names. */
  private void plugInPad() {
    ReflectionSupport.findFields(
            Gamepads.class,
            field -> field.getName().equals("family"),
            HierarchyTraversalMode.TOP_DOWN)
        .forEach(
            field -> {
              try {
                field.setAccessible(true);
                field.set(Player.field(wiring, "gamepads"), Optional.of(PadFamily.PLAYSTATION));
              } catch (IllegalAccessException e) {
                throw new IllegalStateException(e);
              }
            });
    tour.reader.allow(List.of(PadFamily.PLAYSTATION.label(PadKey.START)));
  }

  private void answerEveryQuestion(Runnable look) {
    for (int control = 0; control < 10; control++) {
      for (Set<String> pressed : List.of(Set.<String>of(), Set.of("b" + control))) {
        tour.player.input.padsAt(
            List.of(new PadState("1", PAD, true, pressed, List.of(), Stick.CENTRED)));
        tour.tick(1);
      }
      look.run();
    }
    tour.player.input.padsAt(List.of());
  }

  private void turnThroughVariants(ModeInfo mode, Runnable look) {
    tour.press(VK_UP);
    for (int turn = 1; turn < mode.variants().orElseThrow().all().size(); turn++) {
      tour.press(VK_RIGHT);
      look.run();
    }
    tour.player.type("?");
    look.run();
  }

  private Screen scanned(Screen levels) {
    wiring.navigator().show(levels);
    tour.tick(1);
    Player.awaitLevelScans();
    tour.tick(1);
    return levels;
  }

  /**
   * Through each pack, order and tab, and back to where it began, since the list remembers that.
   */
  private void browse(Game game, Runnable look) {
    int packs = ShippedPacks.all(game.levels().type()).size();
    tour.press(VK_LEFT);
    Stream.of(
            Collections.nCopies(packs - 1, VK_DOWN),
            Collections.nCopies(packs - 1, VK_UP),
            List.of(VK_TAB, VK_TAB, VK_TAB, VK_F2, VK_F2),
            Collections.nCopies(5, VK_F4))
        .flatMap(List::stream)
        .forEach(
            key -> {
              tour.press(key);
              look.run();
            });
  }

  private Screen rated(Screen levels) {
    Desktop.await(
        "the bot has tried the level",
        () -> {
          tour.tick(1);
          return !tour.reader.texts(levels::draw).contains(tr("A bot is trying it"));
        });
    return levels;
  }

  private void pauseAndAsk(String mode, PlayScreen play) {
    tour.screen(mode + "-pause", play::interrupted);
    if (play.run().mayRewind()) {
      tour.screen(mode + "-rewind", () -> wiring.rewindQuestion(play));
    }
    for (DiscardScreen.Question question : DiscardScreen.Question.values()) {
      tour.screen(
          mode + "-discard",
          () ->
              wiring.discardQuestion(
                  new DiscardScreen.Request(play.run(), question, () -> {}, () -> {}, () -> {})));
    }
    play.resume();
    tour.tick(Ticks.of(3));
  }

  /** Keeps to a corner, and serves now and then. */
  private static Controls losing(Session run) {
    return Controls.steer(-1, -1, run.world().status().tick() % 120 == 0);
  }

  private void result(String name, PlayScreen play) {
    for (int tick = 0; tick < Ticks.of(60) && tour.player.screen().equals("PlayScreen"); tick++) {
      tour.tick(1);
    }
    RecordedScore score = (RecordedScore) Player.field(wiring.navigator().current(), "score");
    tour.screen(
        name + "-given-up", () -> counted(wiring.givenUpResult(play.run(), score, () -> {})));
    tour.screen(name + "-result", () -> counted(wiring.result(play, score)));
  }

  /** Once its figures have come in. */
  private Screen counted(Screen result) {
    wiring.navigator().show(result);
    tour.tick(Ticks.of(2));
    return result;
  }

  /** The banner of each of those levels. */
  private void openings(Game game, Setup setup, int first, int last) {
    for (int level = first; level <= last; level++) {
      Session run = start(game, setup.fromLevel(level)).run();
      tour.watch("level-" + level, () -> Controls.NONE, () -> run.world().status().tick() < 36);
    }
  }

  /** The bot plays so many levels with lives to spare, and then any ending and the result. */
  private void win(String name, Game game, Setup setup, int levels) {
    PlayScreen play = start(game, setup);
    Session run = play.run();
    run.prepare(List.of("set", "lives", "9")).perform();
    if (game.id().equals("blaster")) {
      // Straight to the boss, and through it soon.
      run.prepare(List.of("set", "stage_time", "9999")).perform();
      run.prepare(List.of("set", "weapon_level", "9")).perform();
    }
    tour.watch(
        name,
        run.bot()::nextControls,
        () ->
            !run.ended()
                && run.world().status().level() < setup.level() + levels
                && run.world().status().tick() < levels * LONGEST_FIGHT);
    assertThat(
            run.world().outcome() == Outcome.WON
                || run.world().status().level() >= setup.level() + levels)
        .as("%s is won: %s", name, run.statusLine())
        .isTrue();
    if (run.ended()) {
      tour.watch(name + "-ending", () -> Controls.NONE, run.view()::showsEnding);
      result(name, play);
    }
  }

  private <E extends Enum<E> & Upgrade> void offer(E[] upgrades, int players) {
    for (int first = 0; first < upgrades.length; first += Choice.OFFERED) {
      List<E> hand =
          List.of(upgrades).subList(first, Math.min(upgrades.length, first + Choice.OFFERED));
      Choice<E> choice = new Choice<>(Collections.nCopies(players, hand), Ticks.of(5));
      tour.picture(
          Ids.of(hand.get(0)),
          frame -> {
            frame.clear(Palette.NIGHT);
            ChoicePanel.draw(frame, choice, "1 2 3", Palette.ORANGE, 0);
          });
    }
  }
}
