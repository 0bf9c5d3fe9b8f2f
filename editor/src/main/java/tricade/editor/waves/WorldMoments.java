package tricade.editor.waves;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.awt.geom.Point2D;
import java.util.stream.IntStream;
import tricade.core.Ticks;
import tricade.core.World;
import tricade.editor.shooter.Moments;
import tricade.editor.shooter.PlayFigures;
import tricade.invaders.Playfield;
import tricade.invaders.onslaught.OnslaughtWorld;
import tricade.invaders.waves.Planet;
import tricade.language.Message;

/** The steps of a world, counted from 0 through all its waves. A boss is one step. */
record WorldMoments(Planet planet) implements Moments {
  @Override
  public PlayFigures.Sample sample(World world) {
    OnslaughtWorld onslaught = (OnslaughtWorld) world;
    return new PlayFigures.Sample(
        stepsBefore(onslaught.waveOfPlanet() - 1) + onslaught.setOfWave(),
        onslaught.field().aliens().size(),
        onslaught.field().enemyShots().size(),
        new Point2D.Double(onslaught.field().fighters().get(0).x(), Playfield.PLAYER_Y));
  }

  @Override
  public int longestTicks() {
    return planet.groups().mapToInt(group -> group.delay() + Ticks.of(30)).sum();
  }

  @Override
  public Message mostLostAt(int moment) {
    return msg("Most were lost in wave %d.", waveAt(moment));
  }

  @Override
  public Message lostFrom(int ships, int moment) {
    return msgn(
        "%1$d ship lost, at the crosses; the first in wave %2$d.",
        "%1$d ships lost, at the crosses; the first in wave %2$d.", ships, waveAt(moment));
  }

  /** From 1. */
  private int waveAt(int moment) {
    return (int)
        IntStream.range(0, planet.waves().size())
            .filter(wave -> stepsBefore(wave) <= moment)
            .count();
  }

  private int stepsBefore(int wave) {
    return planet.waves().stream()
        .limit(wave)
        .mapToInt(each -> Math.max(1, each.sets().size()))
        .sum();
  }
}
