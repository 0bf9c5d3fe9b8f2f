package tricade.invaders.view;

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
  /** One for the world, and one for the twist. */
  private static final int DAILY_DRAWS = 2;

  private OnslaughtContent() {}

  /** For a run that begins now. */
  static RunContent of(Setup setup) {
    return from(ShippedPacks.campaign(PlanetType.WORLDS), setup);
  }

  static RunContent ofReleaseTwo(Setup setup) {
    return from(ShippedPacks.read(PlanetType.WORLDS, "release-2/onslaught"), setup);
  }

  private static RunContent from(Pack<Planet> onslaught, Setup setup) {
    if (!setup.mode().equals(Daily.MODE)) {
      return onslaught.carried();
    }
    Rng rng = new Rng(setup.seed());
    Planet planet = rng.pick(onslaught.levels());
    return PlanetType.WORLDS
        .carried("", List.of(planet.withHeading(planet.heading().withoutStory())))
        .twisted(Ids.of(rng.pick(Twist.DAILY)), DAILY_DRAWS);
  }
}
