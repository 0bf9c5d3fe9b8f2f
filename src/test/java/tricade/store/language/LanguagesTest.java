package tricade.store.language;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;
import static tricade.language.Messages.trn;

import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.assertj.core.api.Assertions;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.bricks.level.Level;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.language.Message;
import tricade.language.Messages;
import tricade.language.Translation;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.SettingsFile;
import tricade.store.WriteQueue;
import tricade.testing.Console;
import tricade.testing.Homes;
import tricade.testing.TestGames;

/** The texts are made up, so that no shipped translation has them. */
class LanguagesTest {
  private static final String RUSSIAN =
      "(n%10==1 && n%100!=11 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)";
  private static final String POLISH =
      "(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2)";
  private static final String APPLE = entry("Apple", "Äpfelchen");
  private static final Locale DISPLAY = Locale.getDefault(Locale.Category.DISPLAY);
  private static final Locale FORMAT = Locale.getDefault(Locale.Category.FORMAT);

  @TempDir Path home;
  private final List<String> notices = new ArrayList<>();

  @BeforeEach
  void onAnEnglishSystem() {
    system("en-US");
  }

  @AfterEach
  void backToEnglish() {
    Locale.setDefault(Locale.Category.DISPLAY, DISPLAY);
    Locale.setDefault(Locale.Category.FORMAT, FORMAT);
    Messages.use(Translation.english(Locale.US));
  }

  @Test
  void russianPluralsFollowTheHeader() {
    use("ru", header(RUSSIAN) + plums("слива", "сливы", "слив"));
    assertThat(counted(0, 1, 2, 5, 11, 12, 21, 22, 111, -1))
        .isEqualTo(
            "0 слив, 1 слива, 2 сливы, 5 слив, 11 слив, 12 слив, 21 слива, 22 сливы, 111 слив, -1 слива");
  }

  @Test
  void polishPluralsFollowTheHeader() {
    use("pl", header(POLISH) + plums("śliwka", "śliwki", "śliwek"));
    assertThat(counted(0, 1, 2, 5, 12, 21, 22))
        .isEqualTo("0 śliwek, 1 śliwka, 2 śliwki, 5 śliwek, 12 śliwek, 21 śliwek, 22 śliwki");
  }

  @Test
  void inFrenchNoneIsSingular() {
    use("fr", header("(n > 1)") + plums("prune", "prunes"));
    assertThat(counted(0, 1, 2)).isEqualTo("0 prune, 1 prune, 2 prunes");
  }

  @Test
  void withoutARuleTwoFormsGoAsInEnglishAndThreeAreNotGuessedAt() {
    use("de", header("EXPRESSION") + plums("Pflaume", "Pflaumen"));
    assertThat(counted(0, 1, 2)).isEqualTo("0 Pflaumen, 1 Pflaume, 2 Pflaumen");
    use("ru", plums("слива", "сливы", "слив"));
    assertThat(counted(1, 5)).isEqualTo("1 plum, 5 plums");
    assertThat(notices).isEmpty();
  }

  @Test
  void aFormThatIsEmptyOrMissingFallsBackToEnglish() {
    use("ru", header(RUSSIAN) + plums("слива", "сливы").replace("%d слива", ""));
    assertThat(counted(1, 2, 5)).isEqualTo("1 plum, 2 сливы, 5 plums");
  }

  @Test
  void onlyFinishedEntriesCount() {
    use(
        "de",
        APPLE
            + "#, fuzzy, java-printf-format\n"
            + entry("Pear", "Birne")
            + entry("Fig", "")
            + "#~ msgid \"Quince\"\n#~ msgstr \"Quitte\"\n");
    assertThat(List.of(tr("Apple"), tr("Pear"), tr("Fig"), tr("Quince"), tr("Medlar")))
        .containsExactly("Äpfelchen", "Pear", "Fig", "Quince", "Medlar");
  }

  @Test
  void aContextTellsTextsApart() {
    use("de", "msgctxt \"colour\"\n" + entry("Lime", "Hellgrün") + entry("Lime", "Limette"));
    assertThat(List.of(trc("colour", "Lime"), tr("Lime"), trc("tree", "Lime")))
        .containsExactly("Hellgrün", "Limette", "Lime");
  }

  @Test
  void valuesChangePlacesAndMessagesAmongThemAreTranslatedToo() {
    use("de", APPLE + entry("%1$s for %2$s", "Für %2$s: %1$s, 100%% 2000"));
    assertThat(tr("%1$s for %2$s", msg("Apple"), "%d Apple"))
        .isEqualTo("Für %d Apple: Äpfelchen, 100% 2000");
    assertThat(Message.verbatim("Apple").shown()).isEqualTo("Apple");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {"%d", "%s und %s", "%2$s", "%q", "100 %", "%2000000000s", "%1$-02000000000s"})
  void wrongPlaceholdersCostOnlyThatText(String wording) {
    use("de", APPLE + entry("Ripe %s", wording));
    assertThat(tr("Ripe %s", msg("Apple"))).isEqualTo("Ripe Äpfelchen");
  }

  @Test
  void aTextWithoutValuesMayHoldAPercentSignButNoPlaceholder() {
    use("de", entry("Half", "50 % davon") + entry("Apple", "%s Apfel"));
    assertThat(List.of(tr("Half"), tr("Apple"))).containsExactly("50 % davon", "Apple");
  }

  /** Esperanto is among the tests' resources, where a shipped language would be. */
  @Test
  void aHomeFileCorrectsOneTextAndLeavesTheRest() {
    use("eo", entry("Apple", "Pometo") + entry("Pear", ""));
    assertThat(List.of(tr("Apple"), tr("Pear"))).containsExactly("Pometo", "Piro");
  }

  @Test
  void aRegionsFileNeedsOnlyWhatDiffers() {
    write("eo_AT.po", entry("Apple", "Pometo"));
    system("eo-AT");
    assertThat(open().current().code()).isEqualTo("eo-AT");
    assertThat(List.of(tr("Apple"), tr("Pear"))).containsExactly("Pometo", "Piro");
  }

  @Test
  void aHomeFileAddsALanguageThatCanBeChosenAndKept() {
    write("it.po", entry("Apple", "Mela"));
    write("notes.po", "no language");
    write("it.po~", "a backup");
    Languages languages = open();
    List<String> heard = new ArrayList<>();
    languages.onChange(() -> heard.add(tr("Apple")));
    assertThat(languages.all()).startsWith(Language.ENGLISH).hasSize(Languages.SHIPPED.size() + 1);
    assertThat(languages.named("IT").ownName()).isEqualTo("Italiano");
    languages.choose(languages.named("it"));
    assertThat(heard).containsExactly("Mela");
    assertThat(open().current().code()).isEqualTo("it");
    assertThat(notices).isEmpty();

    Disk.delete(home.resolve("languages/it.po"));
    assertThat(open().current()).isEqualTo(Language.ENGLISH);
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
  void aFileMayHaveAByteOrderMarkAndWindowsLineEnds(String charset) {
    String text =
        "\uFEFF" + (header(RUSSIAN) + plums("слива", "сливы", "слив")).replace("\n", "\r\n");
    Disk.write(home.resolve("languages/ru.po"), text.getBytes(Charset.forName(charset)));
    open().use(new Language("ru"));
    assertThat(counted(21, 5)).isEqualTo("21 слива, 5 слив");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "",
        "((",
        "n >",
        "System.exit(1)",
        "''.class.forName('a')",
        "(n=>n(n))(n=>n(n))",
        "while(1){}"
      })
  void aRuleThatIsNoArithmeticIsReportedAndTheShippedTextsStay(String rule) {
    use("eo", header(rule) + APPLE);
    assertThat(notices)
        .containsExactly(
            "The translation eo.po is not used: its Plural-Forms cannot be understood");
    assertThat(tr("Apple")).isEqualTo("Pomo");
  }

  @ParameterizedTest
  @ValueSource(strings = {"n%0", "n=1", "n(n)", "nn", "7", "99999999999999999999999999"})
  void aRuleThatGivesNoFormCostsOnlyThePlurals(String rule) {
    use("de", header(rule) + APPLE + plums("Pflaume", "Pflaumen"));
    assertThat(counted(1, 2)).isEqualTo("1 plum, 2 plums");
    assertThat(tr("Apple")).isEqualTo("Äpfelchen");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "hello world",
        "msgid \"Apple",
        "msgid \"Apple\"\n",
        "msgid \"a\"\nmsgstr \"\\q\"",
        "msgid \"a\"\nmsgid_plural \"b\"\nmsgstr[2000000000] \"c\"",
        "text with a \0 in it"
      })
  void garbageIsReportedInOneLine(String text) {
    use("eo", text);
    assertThat(notices)
        .singleElement()
        .asString()
        .startsWith("The translation eo.po is not used: ")
        .hasLineCount(1);
    assertThat(tr("Apple")).isEqualTo("Pomo");
  }

  @Test
  void aFolderOrAHugeFileIsReported() {
    write("eo.po/inside", "");
    write("it.po", "#".repeat((8 << 20) + 1));
    Languages languages = open();
    languages.use(new Language("eo"));
    languages.use(new Language("it"));
    assertThat(notices)
        .containsExactly(
            "The translation eo.po is not used: it is not an ordinary file",
            "The translation it.po is not used: it is over the limit of 8 MB");
  }

  @ParameterizedTest
  @CsvSource({
    "pt-PT, pt-BR",
    "pt, pt-BR",
    "de-AT, de",
    "ru-KZ, ru",
    "en-GB, en",
    "ja-JP, en",
    "und, en"
  })
  void theSystemsLanguageFindsTheNearest(String system, String found) {
    system(system);
    assertThat(open().current().code()).isEqualTo(found);
  }

  @ParameterizedTest
  @CsvSource({"pt-PT, pt", "pt-BR, pt-BR"})
  void aLanguageWithoutARegionIsNearerThanAnotherRegions(String system, String found) {
    write("pt.po", APPLE);
    system(system);
    assertThat(open().current().code()).isEqualTo(found);
  }

  @Test
  void theChosenLanguageGoesBeforeTheSystems() {
    open().choose(Language.ENGLISH);
    system("de-DE");
    assertThat(open().current()).isEqualTo(Language.ENGLISH);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "en-US | en | 1,234,567 0.5",
        "en-US | de | 1.234.567 0,5",
        "en-US | ru | 1 234 567 0,5",
        "en-US | fr | 1 234 567 0,5",
        "es-MX | es | 1,234,567 0.5",
        "de-DE | en | 1,234,567 0.5"
      })
  void numbersFollowTheLanguageAndTheSystemsRegionOfIt(String system, String code, String written) {
    system(system);
    open().use(new Language(code));
    assertThat(tr("%1$,d %2$.1f", 1_234_567, 0.5).replaceAll("\\p{Zs}", " ")).isEqualTo(written);
  }

  @Test
  void theConsoleStaysEnglish() {
    use("de", entry("%1$s must be a whole number from %2$d to %3$d, not %4$s", "%4$s geht nicht"));
    Console console = new Console(TestGames.named("bricks"), 1, Level.BLANK);
    assertThatThrownBy(() -> console.run("wait soon"))
        .hasMessageContaining("must be a whole number from 0 to 2147483647, not 'soon'");
    BadInput error =
        Assertions.catchThrowableOfType(
            BadInput.class, () -> Numbers.parseWhole("x", "lives", 1, 9));
    assertThat(error.getLocalizedMessage()).isEqualTo("'x' geht nicht");
    assertThat(error.getMessage()).isEqualTo("lives must be a whole number from 1 to 9, not 'x'");
    assertThat(msg("%1$,d %2$.1f", 1234, 0.5).english()).isEqualTo("1,234 0.5");
  }

  private Languages open() {
    Home folder = new Home(home);
    WriteQueue writes = new WriteQueue(Runnable::run, notices::add);
    return new Languages(folder, new SettingsFile(folder, writes, notices::add), notices::add);
  }

  private void use(String code, String text) {
    write(code + ".po", text);
    open().use(new Language(code));
  }

  private void write(String name, String text) {
    Homes.write(home.resolve("languages").resolve(name), text);
  }

  private static void system(String tag) {
    Locale.setDefault(Locale.Category.DISPLAY, Locale.forLanguageTag(tag));
    Locale.setDefault(Locale.Category.FORMAT, Locale.forLanguageTag(tag));
  }

  private static String header(String rule) {
    return entry("", "Plural-Forms: nplurals=3; plural=" + rule + ";\\n");
  }

  private static String entry(String english, String wording) {
    return "msgid \"" + english + "\"\nmsgstr \"" + wording + "\"\n\n";
  }

  private static String plums(String... forms) {
    return IntStream.range(0, forms.length)
        .mapToObj(form -> "msgstr[" + form + "] \"%d " + forms[form] + "\"\n")
        .collect(Collectors.joining("", "msgid \"%d plum\"\nmsgid_plural \"%d plums\"\n", "\n"));
  }

  private static String counted(int... counts) {
    return IntStream.of(counts)
        .mapToObj(count -> trn("%d plum", "%d plums", count))
        .collect(Collectors.joining(", "));
  }
}
