package tricade.play.achievement;

import java.util.List;

/**
 * What one game declares. Nothing is asked for before it is needed, which keeps the launch quick.
 */
public interface GameAchievements {
  List<Achievement> achievements();

  /** Besides those that every game has. */
  List<Statistic> statistics();

  List<Skins<?>> skins();
}
