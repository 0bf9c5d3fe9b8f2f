package tricade.bricks.level;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import tricade.content.FileNames;
import tricade.content.Lines;
import tricade.content.Problem;
import tricade.testing.Levels;

class LevelCheckTest {
  private static List<String> findings(String grids) {
    return LevelCheck.inspect(Levels.of(grids), Lines.UNKNOWN).stream()
        .map(Problem::cause)
        .toList();
  }

  @Test
  void goldAndRegeneratingBricksAreNothingToBreak() {
    assertThat(findings("XN")).singleElement().asString().startsWith("nothing to break");
  }

  @Test
  void aBallCannotSlipBetweenCorners() {
    assertThat(findings("RX/X.R")).containsExactly("no ball can reach 1 brick (row 1, column 1)");
  }

  @Test
  void aMegaCapsuleOpensTheWayOnlyIfItCanBeHad() {
    assertThat(findings("RX/X.R/[capsules]/./..M")).isEmpty();
    assertThat(findings("RX/X.R/[capsules]/M"))
        .containsExactly(
            "no ball can reach 1 brick (row 1, column 1)",
            "1 capsule can never fall (row 1, column 1)");
  }

  @Test
  void capsulesWithoutABrickOrUnderGoldNeverFall() {
    assertThat(findings("R.X/[capsules]/EEE"))
        .containsExactly("2 capsules can never fall (first at row 1, column 2)");
  }

  @ParameterizedTest
  @CsvSource({
    "RE/E*,0",
    "RE/E.R/[capsules]/./..M,1",
    "RE/ER/[capsules]/./.X,0",
    "RX/X.R/[capsules]/./..?,0",
    "RX/X..!/[capsules]/./..M,0",
    "RE/E.R/[capsules]/./..I,0"
  })
  void blastsBombsAndGrowthOpenWaysButMegaStopsAtWalls(String grids, int findings) {
    assertThat(findings(grids)).hasSize(findings);
  }

  @ParameterizedTest
  @CsvSource({
    "a:b,a-b",
    "../x,x",
    "CON,_CON",
    "'',Untitled",
    "'nul.txt',_nul.txt",
    "Château,Château",
    "'.hidden. ',hidden"
  })
  void anyNameBecomesASafeFileName(String wanted, String safe) {
    assertThat(FileNames.safe(wanted)).isEqualTo(safe);
  }
}
