package tricade.testing;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.params.provider.Arguments;
import tricade.app.Games;
import tricade.core.Ids;
import tricade.play.Game;
import tricade.screen.GameCard;
import tricade.store.Home;

/** The arcade's games, with a home folder that holds nothing. */
public final class TestGames {
  public static final List<Game> ALL =
      Games.all(new Home(Path.of("target", "no-home"))).stream().map(GameCard::game).toList();

  private TestGames() {}

  public static Game named(String id) {
    return Ids.find(id, "game", ALL, Game::id);
  }

  public static List<String> ids() {
    return ALL.stream().map(Game::id).toList();
  }

  /** Each game's id with each of its modes. */
  public static List<Arguments> modes() {
    return ALL.stream()
        .flatMap(game -> game.modes().stream().map(mode -> Arguments.of(game.id(), mode)))
        .toList();
  }
}
