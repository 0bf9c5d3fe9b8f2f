package tricade.screen;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import tricade.language.Message;
import tricade.play.Game;
import tricade.play.achievement.Catalogue;
import tricade.play.achievement.Deed;
import tricade.play.achievement.GameAchievements;

/**
 * A game, with its achievements and any screens of its own that its help leads to, such as a
 * gallery.
 */
public record GameCard(Game game, Supplier<GameAchievements> achievements, List<Page> pages) {
  /** One of those screens, and the label of its button. */
  public record Page(Message label, Opener opener) {}

  /** Makes a page's screen. */
  public interface Opener {
    Screen open(Navigator navigator, PagePainter painter, Consumer<Deed> deeds);
  }

  public static GameCard of(Game game, Supplier<GameAchievements> achievements, Page... pages) {
    return new GameCard(game, achievements, List.of(pages));
  }

  public static Catalogue catalogue(List<GameCard> cards) {
    return Catalogue.of(
        cards.stream()
            .map(card -> Catalogue.OfGame.of(card.game, card.achievements.get()))
            .toList());
  }
}
