package tricade.editor.shell.widget;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.language.Messages;
import tricade.language.Translation;

class LocalTextsTest {
  @AfterEach
  void backToEnglish() {
    Messages.use(Translation.english(Locale.US));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "de|1,5|1.5",
        "de|1.5|1.5",
        "de|1,125|1.125",
        "de|12.000|12000",
        "de|-1.200,5|-1200.5",
        "de|0.125|0.125",
        "ru|12 000,5|12000.5",
        "fr|1:30,5|1:30.5",
        "en|1.125|1.125",
        "en|1,125|1,125",
        "de|viel|viel"
      })
  void aTypedNumberIsReadAsTheLanguageWritesIt(String language, String typed, String written) {
    Messages.use(Translation.english(Locale.forLanguageTag(language)));
    assertThat(LocalNumbers.written(typed)).isEqualTo(written);
    assertThat(LocalNumbers.written(LocalNumbers.shown("-1.125"))).isEqualTo("-1.125");
  }

  @Test
  void eachMenuGetsALetterOfItsOwnInAnyAlphabet() {
    JMenuBar bar = new JMenuBar();
    Stream.of("Файл", "Правка", "Пакет", "Édition", "Datei").map(JMenu::new).forEach(bar::add);
    Mnemonics.assign(bar);
    assertThat(
            IntStream.range(0, bar.getMenuCount())
                .mapToObj(bar::getMenu)
                .map(menu -> menu.getText().charAt(menu.getDisplayedMnemonicIndex())))
        .containsExactly('Ф', 'П', 'а', 'd', 'a');
    assertThat(bar.getMenu(0).getMnemonic()).isEqualTo(KeyEvent.getExtendedKeyCodeForChar('ф'));
  }
}
