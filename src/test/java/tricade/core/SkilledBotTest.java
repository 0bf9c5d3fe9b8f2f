package tricade.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SkilledBotTest {
  @ParameterizedTest
  @CsvSource({"NOVICE,18,1", "AVERAGE,12,1", "EXPERT,0,0.8"})
  void aBotWithLimitsActsLateAndOnlyWithKeys(Skill skill, int delay, double steering) {
    SkilledBot bot = new SkilledBot(senses -> Controls.steer(0.8, 0.2, true), 1);
    List<Controls> played = Stream.generate(() -> bot.nextControls(skill)).limit(30).toList();
    assertThat(played.subList(0, delay)).allMatch(Controls::idle);
    assertThat(played.subList(delay, 30))
        .allMatch(controls -> controls.x() == steering && controls.fireHeld());
  }

  @Test
  void onlyTheNearestThingsAreNoticed() {
    assertThat(new Senses(12, 0, 0, 0, 2).noticed(List.of(9, 1, 5), Integer::doubleValue))
        .containsExactly(1, 5);
  }
}
