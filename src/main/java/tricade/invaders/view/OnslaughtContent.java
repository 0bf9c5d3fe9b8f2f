package tricade.invaders.view;

import java.util.ArrayList;
import java.util.List;
import tricade.content.Pack;
import tricade.content.RunContent;
import tricade.core.Ids;
import tricade.core.Rng;
import tricade.invaders.onslaught.Twist;
import tricade.invaders.waves.Planet;
import tricade.invaders.waves.PlanetType;
import tricade.play.Daily;
import tricade.play.Setup;
import tricade.store.pack.ShippedPacks;

/** What Onslaught and the daily run play. */
final class OnslaughtContent {
  /** In release 2 a daily run drew one number for its world, and one for its twist. */
  private static final int DRAWS_OF_RELEASE_TWO = 2;

  private static final int DAILY_WORLDS = 2;
  private static final int DAILY_WAVES_A_WORLD = 3;

  private OnslaughtContent() {}

  /** For a run that begins now. */
  static RunContent of(Setup setup) {
    Pack<Planet> onslaught = ShippedPacks.campaign(PlanetType.WORLDS);
    if (!setup.mode().equals(Daily.MODE)) {
      return onslaught.carried();
    }
    Rng rng = new Rng(setup.seed());
    List<Planet> chosen = new ArrayList<>(onslaught.levels());
    while (chosen.size() > DAILY_WORLDS) {
      chosen.remove(rng.below(chosen.size()));
    }
    chosen.replaceAll(
        planet -> planet.ending(DAILY_WAVES_A_WORLD).withHeading(planet.heading().withoutStory()));
    return PlanetType.WORLDS
        .carried("", chosen)
        .twisted(Ids.of(rng.pick(Twist.DAILY)), onslaught.levels().size() - chosen.size() + 1);
  }

  static RunContent ofReleaseTwo(Setup setup) {
    Pack<Planet> onslaught = ShippedPacks.read(PlanetType.WORLDS, "release-2/onslaught");
    if (!setup.mode().equals(Daily.MODE)) {
      return onslaught.carried();
    }
    Rng rng = new Rng(setup.seed());
    Planet planet = rng.pick(onslaught.levels());
    return PlanetType.WORLDS
        .carried("", List.of(planet.withHeading(planet.heading().withoutStory())))
        .twisted(Ids.of(rng.pick(Twist.DAILY)), DRAWS_OF_RELEASE_TWO);
  }
}
