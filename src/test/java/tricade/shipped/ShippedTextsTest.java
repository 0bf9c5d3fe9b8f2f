package tricade.shipped;

import static org.assertj.core.api.Assertions.assertThat;
import static tricade.language.Messages.msg;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import tricade.bricks.ascent.AscentMap;
import tricade.bricks.ascent.Stop;
import tricade.content.Songs;
import tricade.core.Difficulty;
import tricade.core.Ids;
import tricade.language.Message;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.testing.TestGames;

class ShippedTextsTest {
  private static final String SHOOTERS = ".*\\.(stage|waves)|bosses\\.txt";

  @Test
  void everyTitleAndLineOfTheShippedFilesCanBeTranslated() throws IOException {
    List<String> texts = new ArrayList<>(written("pack\\.txt", "(?:name|description): (.+)"));
    texts.addAll(written(".*\\.level", "name: (.+)"));
    texts.addAll(written(SHOOTERS, "(?:title|line|ending|note) (.+)"));
    texts.addAll(written(SHOOTERS, "wave ([^=]+?)(?: \\w+=.*)?"));

    assertThat(texts)
        .hasSizeGreaterThan(80)
        .allSatisfy(text -> assertTranslatable(ShippedTitles.of(text), text));
  }

  @Test
  void everyNameInTheShippedFilesCanBeTranslated() throws IOException {
    assertNamed(ShippedNames.BOSSES, written(SHOOTERS, "\\[boss (\\w+)]"));
    assertNamed(ShippedNames.ATTACKS, written(SHOOTERS, "attack (\\w+).*"));
    assertNamed(ShippedNames.PLACES, written(SHOOTERS, "place (\\w+)"));
    assertNamed(ShippedNames.PATHS, written("paths\\.txt", "(\\w+) +-?\\d+,.*"));
    assertNamed(
        ShippedNames.SONGS,
        Songs.ALL.stream()
            .filter(song -> TestGames.ids().stream().noneMatch(song::startsWith))
            .toList());
  }

  @Test
  void everyNameThatAscentMakesUpCanBeTranslated() {
    Game bricks = TestGames.named("bricks");
    for (int seed = 0; seed < 10; seed++) {
      assertThat(
              AscentMap.of(Setup.of(seed, "ascent", Difficulty.NORMAL).content(bricks))
                  .rows()
                  .stream()
                  .flatMap(List::stream)
                  .filter(place -> place.stop() == Stop.PLAIN || place.stop() == Stop.HARD))
          .isNotEmpty()
          .allSatisfy(
              place -> {
                assertThat(place.title()).isNotEqualTo(Message.verbatim(place.level().name()));
                assertThat(place.title().english()).isEqualTo(place.level().name());
              });
    }
  }

  @Test
  void theArchitectsEndIsOneSentence() {
    Message boss = ShippedNames.withArticle(ShippedNames.BOSSES.of("architect"));
    assertTranslatable(ShippedTitles.orWhole(msg("%s is silent", boss)), "The Architect is silent");
  }

  @Test
  void aPlayersOwnWordsStayAsTheyAre() {
    assertThat(ShippedNames.BOSSES.of("my_pet_2")).isEqualTo(Message.verbatim("My pet 2"));
    assertThat(AscentNames.of("Frost Bite")).isEqualTo(Message.verbatim("Frost Bite"));
    assertThat(ShippedTitles.of("100% %s")).isEqualTo(Message.verbatim("100% %s"));
    assertThat(ShippedNames.BOSSES.of("big_bad")).isEqualTo(Message.verbatim("Big bad"));
  }

  private static void assertNamed(ShippedNames names, List<String> ids) {
    assertThat(ids).isNotEmpty().allSatisfy(id -> assertTranslatable(names.of(id), Ids.label(id)));
  }

  private static void assertTranslatable(Message message, String english) {
    assertThat(message.singular()).isEqualTo(english);
  }

  /** The first group of each line like that, in the files of such a name. */
  private static List<String> written(String fileName, String line) throws IOException {
    List<String> found = new ArrayList<>();
    Pattern pattern = Pattern.compile(line);
    for (String folder : List.of("levels", "resources/missions")) {
      try (Stream<Path> files = Files.walk(Path.of(folder))) {
        for (Path file : files.filter(each -> each.toFile().getName().matches(fileName)).toList()) {
          Files.readAllLines(file).stream()
              .map(pattern::matcher)
              .filter(Matcher::matches)
              .forEach(match -> found.add(match.group(1)));
        }
      }
    }
    return found;
  }
}
