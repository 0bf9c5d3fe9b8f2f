package tricade.editor.waves;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import tricade.editor.shell.document.LevelSource;
import tricade.invaders.waves.AlienKind;
import tricade.invaders.waves.PlanetType;

class WorldPalettesTest {
  static final List<AlienKind> KINDS =
      AlienKind.ALL.stream().filter(kind -> kind != AlienKind.SPAWN).toList();

  @ParameterizedTest
  @FieldSource("KINDS")
  void noSpeciesBeginsAsAProblemWhereverItIsDropped(AlienKind kind) {
    for (Point at : List.of(new Point(-40, -40), new Point(640, 300), new Point(1320, 760))) {
      String text =
          "place ice\nwave\n"
              + WorldPalettes.lineOf(kind, at, false)
              + "\nbonus\n"
              + WorldPalettes.lineOf(kind, at, true)
              + "\n";
      assertThat(LevelSource.ofText(PlanetType.WORLDS, text).parsed().findings())
          .as(text)
          .isEmpty();
    }
  }
}
