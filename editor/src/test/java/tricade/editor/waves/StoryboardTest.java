package tricade.editor.waves;

import static org.assertj.core.api.Assertions.assertThat;
import static tricade.language.Messages.msg;

import java.util.List;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shooter.script.Script;
import tricade.invaders.waves.BossDesign;
import tricade.invaders.waves.Group;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.PlanetType;
import tricade.invaders.waves.Wave;

class StoryboardTest {
  private static final String WORLD =
      """
      place ice
      # easy start
      crab 3
      then # the ring
      squid 4 ring side=both
      hazard wind
      wave Two
      bonus
      crab 5 enter=parade
      boss drake
      """;

  private final Document<Planet> document =
      Document.untitled(LevelSource.ofText(PlanetType.WORLDS, WORLD));
  private final Script<Planet, BossDesign> script = new Script<>(PlanetType.WORLDS, document);

  private void change(Consumer<Storyboard> edit) {
    Storyboard board = new Storyboard(script);
    edit.accept(board);
    board.write(msg("Change"), List.of());
  }

  @Test
  void writtenBackItIsTheSameWorldWithItsComments() {
    Planet before = document.level();
    change(board -> {});
    assertThat(document.level()).isEqualTo(before);
    assertThat(document.source().text()).contains("# easy start\ncrab 3\n# the ring\nthen\n");
  }

  @Test
  void aStepMovesWithinItsWaveAndThenTakesTheWaveAlong() {
    change(board -> board.move(new Storyboard.Place(0, 0), 1));
    assertThat(document.level().groups().map(Group::count)).containsExactly(4, 4, 3, 5);
    change(board -> board.move(new Storyboard.Place(0, 1), 1));
    assertThat(document.level().groups().map(Group::count)).containsExactly(5, 4, 4, 3);
    assertThat(document.level().waves().get(0).bonusSets()).containsExactly(0);
  }

  @Test
  void aWaveGoesWithItsLastGroupAndADeletedBossStaysAway() {
    change(board -> board.delete(List.of(8, 9)));
    assertThat(document.level().waves()).hasSize(1);
    change(board -> board.addBoss(new Storyboard.Place(0, 0), "hydra"));
    assertThat(document.level().bosses()).extracting(BossDesign::id).containsExactly("hydra");
  }

  @Test
  void whatIsAddedAtTheLastBossComesBeforeItAndIsSelected() {
    change(board -> board.addWave(new Storyboard.Place(2, 0), "jelly 2"));
    assertThat(document.level().waves())
        .extracting(Wave::hasBoss)
        .containsExactly(false, false, false, true);
    assertThat(script.selection()).extracting(script.lines()::get).containsExactly("jelly 2");
  }
}
