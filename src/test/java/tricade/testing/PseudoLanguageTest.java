package tricade.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trn;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.gfx.PixelFont;

class PseudoLanguageTest {
  @ParameterizedTest
  @ValueSource(strings = {"Play again", "HIGH SCORES", "Steer to choose, and fire takes it."})
  void isFortyPercentWider(String english) {
    String wide = new PseudoLanguage().find(msg(english));

    assertThat(wide).startsWith("[").endsWith("]");
    assertThat(PixelFont.width(wide) - PseudoLanguage.GROWTH * PixelFont.width(english))
        .isBetween(0.0, 8.0);
  }

  @Test
  void keepsPlaceholders() {
    PseudoLanguage.during(
        () -> {
          assertThat(tr("%2$s leads by %1$,d, {back} leaves", 1200, "Ada"))
              .contains("Ada ", " 1.200,", "{back}");
          assertThat(trn("%d life", "%d lives", 3)).startsWith("[3 ").contains("v");
        });
  }
}
