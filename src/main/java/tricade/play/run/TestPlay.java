package tricade.play.run;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tricade.content.Pack;
import tricade.core.Difficulty;
import tricade.play.Game;
import tricade.play.Setup;

/**
 * What an editor wants played.
 *
 * @param first the level to begin with, from 1
 * @param difficulty empty for the one in the options
 * @param commands those of the console that set the scene, each as its words
 * @param afterTick is called on the game's thread
 */
public record TestPlay(
    Pack<?> levels,
    int first,
    Optional<Difficulty> difficulty,
    List<List<String>> commands,
    Consumer<Session> afterTick) {
  public TestPlay followedBy(Consumer<Session> listener) {
    return new TestPlay(levels, first, difficulty, commands, afterTick.andThen(listener));
  }

  public Session start(Game game, Setup usual) {
    return prepared(
        new Session(
            game,
            usual
                .playing(game, levels, first)
                .withDifficulty(difficulty.orElse(usual.difficulty()))));
  }

  /**
   * Another try with other random numbers: of the same scene if one was set, and else of the level
   * in play.
   */
  public Session again(Session earlier) {
    Setup next = earlier.setup().withSeed(earlier.setup().seed() + 1);
    return prepared(
        new Session(
            earlier.game(),
            commands.isEmpty() ? next.fromLevel(earlier.world().status().level()) : next));
  }

  private Session prepared(Session session) {
    commands.forEach(words -> session.prepare(words).perform());
    return session;
  }
}
