package tricade.store.language;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.fedorahosted.tennera.jgettext.PoParser;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.language.Message;

/** The template and the translations that ship. */
class CataloguesTest {
  private static final Path TEMPLATE = Path.of("po/tricade.pot");
  private static final Pattern KEY_NAME = Pattern.compile("\\{[a-z]+}");
  private static final Pattern PLACEHOLDER = Pattern.compile("%(?:(\\d+)\\$)?[-+,0-9.]*([sdf%])");

  static Stream<Language> translated() {
    return Languages.SHIPPED.stream().filter(language -> !language.equals(Language.ENGLISH));
  }

  private static List<org.fedorahosted.tennera.jgettext.Message> entries(Path file)
      throws IOException {
    List<org.fedorahosted.tennera.jgettext.Message> entries = new ArrayList<>();
    new PoParser()
        .parseCatalog(new StringReader(Files.readString(file)), false)
        .forEach(entries::add);
    return entries.stream().filter(entry -> !entry.isHeader()).toList();
  }

  /** Each as its position and kind, such as "2d"; and the names of keys. */
  private static Set<String> placeholders(String text, boolean formatted) {
    Set<String> found =
        new TreeSet<>(KEY_NAME.matcher(text).results().map(MatchResult::group).toList());
    int next = 1;
    for (Matcher each = PLACEHOLDER.matcher(text); formatted && each.find(); ) {
      if (!each.group(2).equals("%")) {
        found.add((each.group(1) == null ? String.valueOf(next++) : each.group(1)) + each.group(2));
      }
    }
    return found;
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void theTemplateHasTheTextsOfTheSource(@TempDir Path folder) throws Exception {
    Assumptions.assumeTrue(Files.isExecutable(Path.of("/usr/bin/xgettext")), "needs GNU gettext");
    Path fresh = folder.resolve("fresh.pot");
    assertThat(new ProcessBuilder("sh", "po/update.sh", fresh.toString()).start().waitFor())
        .isZero();
    assertThat(englishOf(TEMPLATE)).as("run po/update.sh").hasSameElementsAs(englishOf(fresh));
  }

  private static Set<String> englishOf(Path file) throws IOException {
    return entries(file).stream()
        .map(entry -> entry.getMsgctxt() + "|" + entry.getMsgid() + "|" + entry.getMsgidPlural())
        .collect(Collectors.toSet());
  }

  @ParameterizedTest
  @MethodSource("translated")
  void everyTextIsTranslatedWithItsPlaceholders(Language language) throws IOException {
    PoFile file = new PoFile(Files.readString(Path.of("po", language.fileName())));
    List<String> faults = new ArrayList<>();
    for (var entry : entries(TEMPLATE)) {
      String english = entry.isPlural() ? entry.getMsgidPlural() : entry.getMsgid();
      boolean formatted = entry.getFormats().contains("java-printf-format");
      for (int count : entry.isPlural() ? List.of(2, 5, 21) : List.of(0)) {
        String wording =
            file.find(
                new Message(
                    Objects.requireNonNullElse(entry.getMsgctxt(), ""),
                    entry.getMsgid(),
                    entry.getMsgidPlural(),
                    count,
                    List.of()));
        if (wording == null
            || !placeholders(wording, formatted).equals(placeholders(english, formatted))) {
          faults.add(english + " => " + wording);
        }
      }
    }
    assertThat(faults).isEmpty();
    assertThat(Path.of("po", "glossary-" + language.fileName().replace(".po", ".md")))
        .isNotEmptyFile();
  }
}
