package tricade.app;

import java.util.List;
import tricade.blaster.view.BlasterGame;
import tricade.bricks.view.BricksGame;
import tricade.invaders.view.InvadersGame;
import tricade.screen.Game;
import tricade.store.Library;

/** The games in the cabinet. */
final class Games {
  private Games() {}

  static List<Game> all(Library library) {
    return List.of(new BricksGame(library), new InvadersGame(), new BlasterGame());
  }
}
