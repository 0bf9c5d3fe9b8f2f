package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import tricade.bricks.ascent.AscentMap;
import tricade.bricks.level.text.LevelType;
import tricade.core.Difficulty;
import tricade.gfx.PixelFont;
import tricade.language.Messages;
import tricade.language.Translation;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.shipped.ShippedTitles;
import tricade.store.language.Language;
import tricade.store.language.Languages;
import tricade.store.pack.ShippedPacks;
import tricade.testing.TestGames;

class RoundNamesTest {
  static final List<Language> SHIPPED = Languages.SHIPPED;

  /** The width of the name on the plate beside the field, which has two lines for it. */
  private static final int ROOM = 94;

  @AfterEach
  void backToEnglish() {
    Messages.use(Translation.english(Locale.US));
  }

  @ParameterizedTest
  @FieldSource("SHIPPED")
  void everyNameFitsBesideTheField(Language language, @TempDir Path home) {
    new Player(home).files.languages().use(language);
    Game bricks = TestGames.named("bricks");
    List<String> names = new ArrayList<>();
    ShippedPacks.all(LevelType.LEVELS)
        .forEach(
            pack -> pack.levels().forEach(level -> names.add(ShippedTitles.shown(level.name()))));
    for (int seed = 0; seed < 10; seed++) {
      AscentMap.of(Setup.of(seed, "ascent", Difficulty.NORMAL).content(bricks))
          .rows()
          .forEach(row -> row.forEach(place -> names.add(place.title().shown())));
    }
    assertThat(names)
        .hasSizeGreaterThan(200)
        .allSatisfy(
            name -> {
              assertThat(PixelFont.wrap(name, ROOM)).hasSizeLessThan(3);
              assertThat(PixelFont.width(List.of(name.split("[ -]", -1))))
                  .isLessThanOrEqualTo(ROOM);
            });
  }
}
