package tricade.app;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.content.ContentType;
import tricade.core.Rng;
import tricade.language.Message;
import tricade.play.Game;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.SettingsFile;
import tricade.store.pack.PackImport;
import tricade.testing.Homes;
import tricade.testing.PseudoLanguage;
import tricade.testing.TestGames;

/** What readers and stores have to say reaches a window translated, and the console in English. */
class TranslatedErrorsTest {
  private static final List<String> SLIPS =
      List.of("", "zz", "99999", "1,200", "x=9000", "a=1 a=2", "[x]", "boss: golem", "#####");

  @TempDir Path folder;

  @Test
  void everyFindingOfASpoiltLevelIsTranslated() {
    Set<Message> findings = new HashSet<>();
    for (ContentType<?> type : Game.contentTypes(TestGames.ALL)) {
      String text = Homes.text(Path.of("src/test/resources/formats/1" + type.ending()));
      List<MatchResult> words = Pattern.compile("\\S+").matcher(text).results().toList();
      Rng rng = new Rng(1);
      for (int i = 0; i < 300; i++) {
        MatchResult word = rng.pick(words);
        String spoilt =
            text.substring(0, word.start()) + rng.pick(SLIPS) + text.substring(word.end());
        type.reader(Map.of())
            .read("a", spoilt.getBytes(UTF_8))
            .findings()
            .forEach(problem -> findings.add(problem.message()));
      }
    }
    assertThat(findings.stream().map(Message::singular).distinct()).hasSizeGreaterThan(20);
    assertThat(findings.stream().flatMap(TranslatedErrorsTest::untranslated))
        .as("sentences, rather than a keyword or a quoted word")
        .noneMatch(text -> text.matches("[^',]* [^',]* .*"));
  }

  @Test
  void aDamagedFileIsToldOfInThePlayersLanguage() {
    Path file = folder.resolve("settings.json");
    List<String> notices = new ArrayList<>();
    PseudoLanguage.during(
        () -> {
          for (String text : List.of("{", "{\"format\": 99}")) {
            Homes.write(file, text);
            new JsonFile<>(file, SettingsFile.FORMAT, notices::add).load();
          }
        });
    assertThat(notices)
        .hasSize(2)
        .allSatisfy(
            notice ->
                assertThat(notice)
                    .startsWith("[[settings.json ")
                    .doesNotContain(" is ", "options"));
    assertThat(file).as("the newer one stays, in any language").exists();
  }

  @Test
  void aFailedImportNamesItsCauseInEitherLanguage() {
    Path pack = folder.resolve("Caves");
    Homes.write(pack.resolve("a.level"), "[bricks]\né");
    PseudoLanguage.during(
        () ->
            assertThatThrownBy(
                    () ->
                        PackImport.install(
                            pack,
                            new Home(folder.resolve("home")),
                            Game.contentTypes(TestGames.ALL)))
                .hasMessage(
                    "cannot import "
                        + pack
                        + ": no level of 'Caves' can be read; a.level:2: error: unknown brick symbol 'é' in column 1")
                .extracting(Throwable::getLocalizedMessage)
                .asString()
                .contains("a.level:2", "'é'")
                .doesNotContain("cannot", "read", "error:", "unknown"));
  }

  /** The texts in a message that no translation can change. */
  private static Stream<String> untranslated(Message message) {
    return message.values().stream()
        .flatMap(
            value ->
                value instanceof Message inner ? untranslated(inner) : Stream.of(value.toString()));
  }
}
