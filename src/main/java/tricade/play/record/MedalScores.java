package tricade.play.record;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import tricade.core.Medal;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.run.Session;

/**
 * The scores that earn a daily run's medals. They are the three bots' own in that run, so everyone
 * has the same.
 */
public record MedalScores(int bronze, int silver, int gold) {
  private static final int LONGEST_RUN = Ticks.of(20 * 60);

  /**
   * Has each bot play the run, which takes seconds. Nothing comes of it once it is no longer
   * wanted.
   */
  public static Optional<MedalScores> play(Game game, Setup setup, BooleanSupplier wanted) {
    List<Integer> scores = new ArrayList<>();
    for (Skill skill : Skill.ALL) {
      Session run = new Session(game, setup);
      run.letBotPlay(skill);
      for (int tick = 0; tick < LONGEST_RUN && !run.ended(); tick++) {
        if (!wanted.getAsBoolean()) {
          return Optional.empty();
        }
        run.tickIdle();
      }
      scores.add(run.world().status().score());
    }
    return Optional.of(of(scores));
  }

  /** In rising order, since a weaker bot can be lucky; and each above the one before. */
  static MedalScores of(List<Integer> ofBots) {
    List<Integer> rising = ofBots.stream().sorted().toList();
    int bronze = Math.max(1, rising.get(0));
    int silver = Math.max(bronze + 1, rising.get(1));
    return new MedalScores(bronze, silver, Math.max(silver + 1, rising.get(2)));
  }

  public Medal medalFor(int points) {
    return points >= gold
        ? Medal.GOLD
        : points >= silver ? Medal.SILVER : points >= bronze ? Medal.BRONZE : Medal.NONE;
  }
}
