package tricade.screen;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import tricade.gfx.Bitmap;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.play.Game;
import tricade.play.View;
import tricade.play.run.DemoRun;
import tricade.testing.TestGames;

class MiniatureTest {
  @Test
  void aWideEnoughPictureOfADuelHasBothEnds() {
    Game game = TestGames.named("bricks");
    View view = DemoRun.start(game, game.demo("duel", 1)).view();
    Frame whole = new Frame();
    whole.fill(0, 0, 8, Frame.HEIGHT, 0xFF0000FC);
    whole.fill(Frame.WIDTH - 8, 0, 8, Frame.HEIGHT, 0xFF00FC00);
    Bitmap card = new Bitmap(192, 180);
    Miniature.draw(card, new Box(0, 0, 192, 180), view, whole, view.focusX());
    assertThat(List.of(card.at(0, 90) & 0xFF, card.at(191, 90) & 0xFF00))
        .containsExactly(0xFC, 0xFC00);
  }
}
