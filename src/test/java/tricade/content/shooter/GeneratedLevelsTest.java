package tricade.content.shooter;

import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.core.Rng;
import tricade.testing.RandomLevels;
import tricade.testing.Shooters;

/**
 * Whatever passes {@code check} can be played, saved and rewound. The property {@code levels} says
 * how many to try.
 */
class GeneratedLevelsTest {
  static IntStream seeds() {
    return IntStream.range(0, Integer.getInteger("levels", 10));
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aStage(int seed) {
    Shooters.exercise(Shooters.stage(new RandomLevels(new Rng(seed)).stage()), seed, 8);
  }

  @ParameterizedTest
  @MethodSource("seeds")
  void aWorld(int seed) {
    Shooters.exercise(Shooters.world(new RandomLevels(new Rng(seed)).world()), seed, 8);
  }

  @Test
  void theSlowestFormationCanBeSavedAndRewound() {
    Shooters.exercise(Shooters.stage("0 scout 3 swoop speed=1\n1 wasp 2 cross speed=4"), 1, 2);
  }
}
