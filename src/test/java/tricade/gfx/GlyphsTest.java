package tricade.gfx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class GlyphsTest {
  private static final String LATIN = "abcdefghijklmnopqrstuvwxyz";

  @ParameterizedTest
  @ValueSource(
      strings = {
        LATIN + "äöüßẞ",
        LATIN + "áéíóúüñ",
        LATIN + "àâæçéèêëîïôœùûüÿ",
        LATIN + "ąćęłńóśźż",
        LATIN + "áàâãçéêíóôõú",
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюяєіїґў"
      })
  void everyLetterOfAnAlphabetHasAShapeOfItsOwnInTheBitmapFont(String alphabet) {
    int[] letters =
        (alphabet + alphabet.toUpperCase(Locale.ROOT) + "0123456789")
            .codePoints()
            .distinct()
            .toArray();
    assertThat(missing(letters)).isEmpty();
    assertThat(Arrays.stream(letters).mapToObj(c -> Arrays.toString(Glyphs.small(c).pixels)))
        .doesNotHaveDuplicates();
  }

  @Test
  void theLanguagesPunctuationIsInTheBitmapFont() {
    assertThat(missing("¿¡«»‹›„“”‚‘’–—…ºª№°\u00A0\u202F\u2011\u2212".codePoints().toArray()))
        .isEmpty();
  }

  @Test
  void otherScriptsAreNot() {
    assertThat(missing("aλя中".codePoints().toArray())).isEqualTo("λ中");
  }

  @Test
  void aNoBreakSpaceIsAsWideAsASpaceAndTheNarrowOneLess() {
    assertThat(Glyphs.small('\u00A0').pixels).isEqualTo(Glyphs.small(' ').pixels);
    assertThat(Glyphs.small('\u202F').pixels).containsOnly(0);
    assertThat(Glyphs.small('\u202F').width).isLessThan(Glyphs.small(' ').width);
  }

  private static String missing(int[] codePoints) {
    int[] missing = Arrays.stream(codePoints).filter(c -> !Glyphs.has(c)).toArray();
    return new String(missing, 0, missing.length);
  }
}
