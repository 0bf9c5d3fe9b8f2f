package tricade.app;

import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_LEFT;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_SPACE;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.language.Messages;
import tricade.language.Translation;
import tricade.screen.controls.KeySlot;
import tricade.store.Disk;
import tricade.ui.Button;
import tricade.ui.LetterPad;
import tricade.ui.TextField;

/** The home's own German stands before the shipped one, so these tests know every word of it. */
class LanguageOptionTest {
  private static final String GERMAN =
      """
      msgid "ASSISTS"
      msgstr "ERLEICHTERUNGEN FÜR ALLE"

      msgctxt "key"
      msgid "SPACE"
      msgstr "LEERTASTE"

      msgctxt "alphabet"
      msgid "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
      msgstr "АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ"
      """;

  @TempDir Path home;
  private Player player;

  @BeforeEach
  void chooseGerman() {
    Disk.write(home.resolve("languages/de.po"), GERMAN);
    player = new Player(home).choose("OPTIONS").press(VK_RIGHT);
  }

  @AfterEach
  void backToEnglish() {
    Messages.use(Translation.english(Locale.US));
  }

  @Test
  void theFirstRowChangesTheLanguageAtOnceAndForGood() {
    assertThat(player.buttons()).extracting(Button::label).contains("ERLEICHTERUNGEN FÜR ALLE");
    assertThat(new Player(home).files.languages().current().code()).isEqualTo("de");

    assertThat(player.press(VK_LEFT).buttons()).extracting(Button::label).contains("ASSISTS");
    assertThat(player.press(VK_LEFT).files.languages().current().code()).isEqualTo("ru");
  }

  @Test
  void aKeyIsShownInTheLanguageAndStoredInNone() {
    player.wiring.bindings().bind(KeySlot.RETRY, List.of(VK_SPACE));
    player.press(VK_ESCAPE);

    assertThat(player.wiring.bindings().label(VK_SPACE)).isEqualTo("LEERTASTE");
    assertThat(home.resolve("settings.json")).content().contains("SPACE").doesNotContain("LEER");
  }

  @Test
  void aPadIsOfferedTheLettersOfTheLanguageInThreeRows() {
    TextField name = new TextField(12);
    List<Button> keys = LetterPad.buttons(0, name);
    keys.get(32).press().run();

    assertThat(name.text()).isEqualTo("Я");
    assertThat(keys.stream().map(key -> key.box().y()).distinct()).hasSize(3);
  }
}
