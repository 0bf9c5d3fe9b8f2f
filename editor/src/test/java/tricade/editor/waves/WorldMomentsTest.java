package tricade.editor.waves;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import tricade.editor.shell.document.LevelSource;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.PlanetType;
import tricade.language.Message;

class WorldMomentsTest {
  @Test
  void aStepIsToldOfByItsWave() {
    Planet planet =
        LevelSource.ofText(
                PlanetType.WORLDS, "wave\ncrab 4\nthen\ncrab 5\nwave\ncrab 6\nboss scarab\n")
            .level();

    assertThat(IntStream.range(0, 5).mapToObj(new WorldMoments(planet)::mostLostAt))
        .extracting(Message::english)
        .containsExactly(
            "Most were lost in wave 1.",
            "Most were lost in wave 1.",
            "Most were lost in wave 2.",
            "Most were lost in wave 3.",
            "Most were lost in wave 3.");
  }
}
