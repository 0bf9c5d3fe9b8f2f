package tricade.app;

import static tricade.language.Messages.msg;

import java.util.List;
import tricade.blaster.view.BlasterAchievements;
import tricade.blaster.view.BlasterGame;
import tricade.bricks.view.BricksAchievements;
import tricade.bricks.view.BricksGame;
import tricade.invaders.view.GalleryScreen;
import tricade.invaders.view.InvadersAchievements;
import tricade.invaders.view.InvadersGame;
import tricade.screen.GameCard;
import tricade.store.Home;

/** The games in the arcade, each with its own screens. */
public final class Games {
  private Games() {}

  public static List<GameCard> all(Home home) {
    return List.of(
        GameCard.of(new BricksGame(home), BricksAchievements::new),
        GameCard.of(
            new InvadersGame(home),
            InvadersAchievements::new,
            new GameCard.Page(msg("GALLERY"), GalleryScreen::new)),
        GameCard.of(new BlasterGame(home), BlasterAchievements::new));
  }
}
