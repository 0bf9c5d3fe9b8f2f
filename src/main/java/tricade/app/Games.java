package tricade.app;

import java.util.List;
import tricade.blaster.view.BlasterGame;
import tricade.bricks.browser.LevelsScreen;
import tricade.bricks.view.BricksGame;
import tricade.invaders.view.GalleryScreen;
import tricade.invaders.view.InvadersGame;
import tricade.screen.GameCard;
import tricade.store.Library;

/** The games in the arcade, each with its own screens. */
public final class Games {
  private Games() {}

  public static List<GameCard> all(Library library) {
    return List.of(
        GameCard.of(
            new BricksGame(library),
            new GameCard.Page(
                "LEVELS",
                (services, navigator, game) ->
                    new LevelsScreen(services, navigator, game, library))),
        GameCard.of(
            new InvadersGame(),
            new GameCard.Page(
                "GALLERY", (services, navigator, game) -> new GalleryScreen(services, navigator))),
        GameCard.of(new BlasterGame()));
  }
}
