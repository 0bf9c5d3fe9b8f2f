package tricade.editor.stage;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Point;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.FieldSource;
import tricade.blaster.stage.BossDesign;
import tricade.blaster.stage.EnemyKind;
import tricade.blaster.stage.Stage;
import tricade.blaster.stage.StageType;
import tricade.content.flight.Curve;
import tricade.content.flight.FlightPath;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shooter.script.Script;

class PlacementTest {
  static final List<EnemyKind> KINDS = EnemyKind.ALL;

  @ParameterizedTest
  @FieldSource("KINDS")
  void noKindBeginsAsAProblemWhereverItIsDropped(EnemyKind kind) {
    Script<Stage, BossDesign> script =
        new Script<>(StageType.STAGES, Document.untitled(stage("1 scout")));
    List<FlightPath> paths =
        StagePalettes.flyablePaths(script)
            .filter(path -> kind.movement().fliesPath() || path.name().equals("down"))
            .toList();
    assertThat(paths).isNotEmpty();
    for (FlightPath path : paths) {
      Curve curve = new Curve(path);
      for (Point at : List.of(new Point(-40, -40), new Point(895, 60), new Point(1320, 760))) {
        String line = Placement.of(kind, curve, at, 1).line(0, kind, path.name());
        assertThat(stage(line).parsed().findings()).as(line).isEmpty();
      }
    }
  }

  @Test
  void theUsualGapWouldBeAProblemForGunships() {
    assertThat(stage("0 gunship 5 down x=895").parsed().findings()).isNotEmpty();
  }

  private static LevelSource<Stage> stage(String line) {
    return LevelSource.ofText(StageType.STAGES, "place ocean\n" + line + "\nboss none\n");
  }
}
