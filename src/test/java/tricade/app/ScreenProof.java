package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.io.TempDir;
import org.junit.platform.commons.support.HierarchyTraversalMode;
import org.junit.platform.commons.support.ReflectionSupport;
import tricade.arcade.Wiring;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.core.Controls;
import tricade.core.Ticks;
import tricade.input.PadKey;
import tricade.input.pad.Gamepads;
import tricade.input.pad.PadFamily;
import tricade.language.Message;
import tricade.language.Messages;
import tricade.language.Translation;
import tricade.language.WatchedTranslation;
import tricade.play.Daily;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.run.Session;
import tricade.screen.BlankScreen;
import tricade.screen.Screen;
import tricade.screen.run.PlayScreen;
import tricade.screen.run.RunResult;
import tricade.shipped.ShippedTitles;
import tricade.store.Disk;
import tricade.store.Scores;
import tricade.store.language.Language;
import tricade.store.language.Languages;
import tricade.store.pack.Library;
import tricade.testing.PseudoLanguage;
import tricade.testing.proof.Proofreader;

/**
 * What the tests named {@code Every*ScreenTest} share. They draw every screen of the game window in
 * each language that ships and in the pseudo-language, and fail on text that is cut, covered or
 * untranslated.
 *
 * <p>{@code -Dscreens.language=de} (or {@code pseudo}) reads one language alone. {@code
 * -Dscreens.to=DIR} writes each picture to {@code DIR/LANGUAGE}, and the findings beside them.
 */
abstract class ScreenProof {
  private static final Optional<Path> FOLDER =
      Optional.ofNullable(System.getProperty("screens.to")).map(Path::of);
  private static final Optional<String> ONLY =
      Optional.ofNullable(System.getProperty("screens.language"));
  static final String PAD = "Retro pad";
  private static final Map<String, WatchedTranslation> LANGUAGES = new LinkedHashMap<>();
  private static final List<Proofreader.Finding> FINDINGS = new ArrayList<>();

  @TempDir Path home;
  Tour tour;
  Wiring wiring;

  @BeforeAll
  static void readLanguages(@TempDir Path empty) {
    if (!LANGUAGES.isEmpty()) {
      return;
    }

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

  Wiring begin(String prefix) {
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
        .filter(name -> ShippedTitles.of(name).equals(Message.verbatim(name)));
  }

  void assertNothingFound() {
    FINDINGS.addAll(tour.reader.findings());
    assertThat(tour.reader.findings())
        .withFailMessage(
            () ->
                tour.reader.findings().stream()
                    .map(finding -> "\n" + finding)
                    .collect(Collectors.joining()))
        .isEmpty();
  }

  Screen menu() {
    wiring.navigator().showMenu();
    return wiring.navigator().current();
  }

  /** What that button of the screen leads to. */
  Screen behind(Screen screen, String label) {
    wiring.navigator().show(screen);
    tour.player.buttons().stream()
        .filter(button -> button.label().equals(label))
        .findFirst()
        .orElseThrow()
        .press()
        .run();
    return wiring.navigator().current();
  }

  Setup setup(Game game, String mode) {
    Setup setup = wiring.setups().of(game, mode);
    return mode.equals(Daily.MODE) ? setup : setup.withSeed(1);
  }

  PlayScreen start(Game game, Setup setup) {
    return wiring.launcher().play(new Session(game, setup));
  }

  void joinFriend(Game game) {
    wiring.navigator().show(wiring.modes(game));
    tour.press(KeyEvent.VK_F);
    assertThat(wiring.setups().players()).isEqualTo(2);
  }

  /** Of the make whose buttons have the longest names. */
  void plugInPad() {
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

  Screen scanned(Screen levels) {
    wiring.navigator().show(levels);
    tour.tick(1);
    Player.awaitLevelScans();
    tour.tick(1);
    return levels;
  }

  /** Keeps to a corner, and serves now and then. */
  static Controls losing(Session run) {
    return Controls.steer(-1, -1, run.world().status().tick() % 120 == 0);
  }

  void result(String name, PlayScreen play) {
    for (int tick = 0; tick < Ticks.of(60) && tour.player.screen().equals("PlayScreen"); tick++) {
      tour.tick(1);
    }
    RunResult kept = (RunResult) Player.field(wiring.navigator().current(), "result");
    tour.screen(
        name + "-given-up", () -> counted(wiring.givenUpResult(play.run(), kept, () -> {})));
    tour.screen(name + "-result", () -> counted(wiring.result(play, kept)));
  }

  /** Once its figures have come in. */
  private Screen counted(Screen result) {
    wiring.navigator().show(result);
    tour.tick(Ticks.of(2));
    return result;
  }
}
