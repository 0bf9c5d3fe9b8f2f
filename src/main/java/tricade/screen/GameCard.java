package tricade.screen;

import java.util.List;
import tricade.language.Message;
import tricade.play.Game;

/** A game, with any screens of its own that its help leads to, such as a gallery. */
public record GameCard(Game game, List<Page> pages) {
  /** One of those screens, and the label of its button. */
  public record Page(Message label, Opener opener) {}

  /** Makes a page's screen. */
  public interface Opener {
    Screen open(Navigator navigator, PagePainter painter);
  }

  public static GameCard of(Game game, Page... pages) {
    return new GameCard(game, List.of(pages));
  }
}
