package tricade;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Properties;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.core.Version;
import tricade.store.language.Languages;
import tricade.window.WindowThread;

/** Holds what the installers say to the program, and to each other. */
class PackagingTest {
  private static final String SHARE = "packaging/linux/share/";
  private static final String ENTRY = SHARE + "applications/tricade.desktop";

  @Test
  void theProgramAndItsInstallersHaveOneVersion() throws Exception {
    assertThat(select("pom.xml", "/project/version")).isEqualTo(Version.NUMBER);
  }

  @ParameterizedTest
  @ValueSource(strings = {"replay", "level", "stage", "waves"})
  void everySystemOpensTheFile(String extension) throws Exception {
    String file = "packaging/associations/" + extension + ".properties";
    Properties association = properties(file);
    String type = association.getProperty("mime-type");
    assertThat(association).containsEntry("extension", extension);
    assertThat(Files.readAllLines(Path.of("packaging/associations.args")))
        .contains("--file-associations " + file);
    assertThat(
            select(
                SHARE + "mime/packages/tricade.xml",
                "//mime-type[@type='" + type + "']/glob/@pattern"))
        .isEqualTo("*." + extension);
    assertThat(properties(ENTRY).getProperty("MimeType")).contains(type + ";");
    assertThat(select(SHARE + "metainfo/tricade.app.tricade.metainfo.xml", "//provides"))
        .contains(type);
  }

  @Test
  void theDesktopEntryNamesTheClassAtTheBottomOfTheWindowsThread() throws IOException {
    CompletableFuture<StackTraceElement[]> stack = new CompletableFuture<>();
    new WindowThread(() -> stack.complete(Thread.currentThread().getStackTrace())).start();
    String bottom = stack.join()[stack.join().length - 1].getClassName();
    assertThat(properties(ENTRY)).containsEntry("StartupWMClass", bottom.replace('.', '-'));
  }

  @Test
  void theRuntimeKnowsTheDatesOfEveryLanguageThatShips() {
    assertThat(Path.of("packaging/jpackage.args"))
        .content()
        .contains(
            Languages.SHIPPED.stream()
                .map(language -> language.locale().getLanguage())
                .collect(Collectors.joining(",", "--include-locales=", " ")));
  }

  private static Properties properties(String file) throws IOException {
    Properties properties = new Properties();
    try (Reader in = Files.newBufferedReader(Path.of(file))) {
      properties.load(in);
    }
    return properties;
  }

  private static String select(String file, String path) throws Exception {
    return XPathFactory.newInstance()
        .newXPath()
        .evaluate(
            path,
            DocumentBuilderFactory.newInstance()
                .newDocumentBuilder()
                .parse(Path.of(file).toFile()));
  }
}
