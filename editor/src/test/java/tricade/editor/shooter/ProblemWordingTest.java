package tricade.editor.shooter;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.blaster.stage.StageType;
import tricade.content.ContentType;
import tricade.editor.shell.document.LevelSource;
import tricade.invaders.waves.PlanetType;

class ProblemWordingTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      1 ray x=300/boss none/[boss b]/body kraken/attack a/shoot | click here to see or discard it
      1 ray x=300/boss b/[boss b]/body kraken/part x=0 y=-250/attack a/shoot | raise 'Down', of the part or of 'Move'
      1 scout 3 down x=-600/boss none | these enemies never come on screen; 'Across' moves their path
      1 scout 5 down x=100 step=200/boss none | of these 5 enemies never come on screen; 'Across' moves their path
      1 scout 5 down x=600 gap=0/boss none | raise 'Gap', 'Spacing' or 'Speed'
      1 scout 5 swoop/1 scout 5 swoop/boss none | overlap those of '1 scout 5 swoop'
      1 wasp 5 swoop/checkpoint 3/30 scout 5 swoop/boss none | under fire from '1 wasp 5 swoop'
      """)
  void aStagesProblemsNameWhatTheEditorShows(String lines, String wording) {
    assertThat(explained(StageType.STAGES, lines))
        .anySatisfy(text -> assertThat(text).contains(wording));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '"',
      textBlock =
          """
      wave/crab 4 row y=560/boss none | keep 'Down' under
      wave/crab 20 ring size=40/boss none | raise 'Size', or move them apart
      wave/crab 4 row/crab 4 row/boss none | overlap those of 'crab 4 row'
      wave/crab 20 row size=200/boss none | across, and
      """)
  void aWorldsDoToo(String lines, String wording) {
    assertThat(explained(PlanetType.WORLDS, lines))
        .anySatisfy(text -> assertThat(text).contains(wording));
  }

  private static List<String> explained(ContentType<?> type, String lines) {
    LevelSource<?> source = LevelSource.ofText(type, lines.replace('/', '\n') + "\n");
    ProblemWording wording = new ProblemWording(source.text().lines().toList());
    return source.parsed().findings().stream()
        .map(problem -> wording.of(problem.message()).english())
        .toList();
  }
}
