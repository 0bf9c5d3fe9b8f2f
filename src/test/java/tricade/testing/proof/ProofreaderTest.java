package tricade.testing.proof;

import static org.assertj.core.api.Assertions.assertThat;
import static tricade.language.Messages.tr;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.language.Messages;
import tricade.language.Translation;
import tricade.language.WatchedTranslation;
import tricade.testing.PseudoLanguage;
import tricade.testing.proof.Fault.Kind;
import tricade.ui.Widgets;

/** Each check can fail, and lets pass what is sound. */
class ProofreaderTest {
  private static final Box PANEL = new Box(100, 100, 120, 28);

  private final Proofreader pseudo = reader(Proofreader.PSEUDO, new PseudoLanguage());

  @AfterEach
  void backToEnglish() {
    Messages.use(Translation.english(Locale.US));
  }

  static Stream<Arguments> faultyPictures() {
    return Stream.of(
        faulty(
            Kind.CUT_SHORT,
            frame -> Widgets.button(frame, PANEL, tr("RETRY AS PRACTICE"), false, false)),
        faulty(
            Kind.CUT_SHORT,
            frame -> write(frame, PixelFont.wrap(tr("One line and another"), 90).get(0), 0)),
        faulty(Kind.OFF_THE_SCREEN, frame -> write(frame, tr("Options"), 620)),
        faulty(
            Kind.OUT_OF_ITS_BOX,
            frame -> {
              Widgets.panel(frame, PANEL, Palette.RED);
              write(frame, tr("Options"), 190);
            }),
        faulty(
            Kind.OUT_OF_ITS_BOX,
            frame -> {
              frame.fill(PANEL, Palette.NAVY);
              write(frame, tr("Options"), 180);
            }),
        faulty(
            Kind.OUT_OF_ITS_BOX,
            frame -> {
              Widgets.panel(frame, PANEL, Palette.RED);
              PixelFont.left(frame, List.of("1", "2", "3"), 110, 103, Palette.WHITE);
            }),
        faulty(
            Kind.OVERLAPS,
            frame -> {
              write(frame, tr("Options"), 0);
              write(frame, tr("Back"), 50);
            }),
        faulty(
            Kind.COVERED,
            frame -> {
              write(frame, tr("Options"), 110);
              Widgets.panel(frame, PANEL, Palette.RED);
            }),
        faulty(Kind.UNTRANSLATED, frame -> write(frame, "PTS", 0)),
        faulty(Kind.UNTRANSLATED, frame -> write(frame, tr("Sort: %s", "easiest"), 0)),
        faulty(Kind.NOT_IN_THE_FONT, frame -> write(frame, tr("Options") + "☃", 0)));
  }

  @ParameterizedTest
  @MethodSource("faultyPictures")
  void findsTheFault(Kind kind, Consumer<Frame> picture) {
    pseudo.read("picture", picture);

    assertThat(kinds(pseudo)).containsExactly(kind);
  }

  @Test
  void namesNumbersAndADialogOverAVeilAreSound() {
    pseudo.allow(List.of("Ada Lovelace"));
    pseudo.read(
        "picture",
        frame -> {
          write(frame, tr("Best: %1$s, %2$,d", "Ada Lovelace", 12_000), 80);
          write(frame, PixelFont.fit("Ada Lovelace", 40), 400);
          frame.fillTranslucent(Frame.ALL, Palette.NIGHT, 120);
          Widgets.panel(frame, PANEL, Palette.RED);
          write(frame, tr("Wait…"), 110);
        });

    assertThat(pseudo.findings()).isEmpty();
  }

  @Test
  void aRealLanguageHasToHaveEachText() {
    Proofreader german = reader("de", Translation.english(Locale.GERMANY));
    german.read("picture", frame -> write(frame, tr("Options"), 0));

    assertThat(german.findings()).singleElement().hasToString("de/picture: Untranslated: Options");
  }

  @Test
  void aTextMustNotOutlastItsLanguage() {
    String kept = tr("Options");
    Proofreader english = reader("en", Translation.english(Locale.US));
    english.read("picture", frame -> write(frame, kept, 0));

    assertThat(kinds(english)).containsExactly(Kind.KEPT_FROM_ANOTHER_LANGUAGE);
  }

  @Test
  void newWordsCountOnceTheyStandStill() {
    assertThat(
            IntStream.of(300, 200, 200, 200)
                .mapToObj(x -> pseudo.showsNews(frame -> write(frame, tr("Round 1"), x))))
        .containsExactly(false, false, true, false);
  }

  private static Arguments faulty(Kind kind, Consumer<Frame> picture) {
    return Arguments.of(kind, picture);
  }

  private static void write(Frame frame, String text, int x) {
    PixelFont.left(frame, text, x, 108, Palette.WHITE);
  }

  private static List<Kind> kinds(Proofreader reader) {
    return reader.findings().stream().map(finding -> finding.fault().kind()).toList();
  }

  private static Proofreader reader(String code, Translation translation) {
    return new Proofreader(Map.of(code, new WatchedTranslation(translation)), Optional.empty());
  }
}
