package tricade.app;

import static java.awt.event.KeyEvent.VK_BACK_SPACE;
import static java.awt.event.KeyEvent.VK_ESCAPE;
import static java.awt.event.KeyEvent.VK_RIGHT;
import static java.awt.event.KeyEvent.VK_UP;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import tricade.bricks.RoundWorld;
import tricade.bricks.duel.DuelWorld;
import tricade.core.Skill;
import tricade.store.Score;
import tricade.ui.Button;

/** Ascent and Duel, from the menu to the result. */
class AscentAndDuelScreensTest {
  @TempDir Path home;

  private Player atStartOf(int mode) {
    return new Player(home).choose("MODES").choose("PLAY", mode);
  }

  @Test
  void aFriendsSeedCanBeTypedAndAWordCannot() {
    Player player = atStartOf(1).type("x").choose("START");
    assertThat(player.screen()).isEqualTo("StartScreen");
    player.press(VK_BACK_SPACE).type("12 345").choose("START");
    assertThat(player.session().setup().seed()).isEqualTo(12345);
    assertThat(player.session().board().pack()).isEqualTo("Tier 1");
    assertThat(player.press(VK_ESCAPE).choose("RESTART").session().setup().seed()).isEqualTo(12345);
    assertThat(player.lose().tick(90).choose("SAME SEED").session().setup().seed())
        .isEqualTo(12345);
  }

  @Test
  void onlyAWinOpensTheNextTier() {
    assertThat(atStartOf(1).press(VK_UP, VK_RIGHT).choose("START").screen())
        .isEqualTo("StartScreen");
    Player winner = new Player(home).start("bricks", setup -> setup.withMode("ascent"));
    winner.session().world().commands().stream()
        .filter(command -> command.name().equals("level"))
        .findFirst()
        .orElseThrow()
        .parser()
        .parse(List.of("18"))
        .perform();
    ((RoundWorld) winner.session().world()).round().totals().gainLives(50);
    assertThat(winner.playWell(30_000).tick(200).screen())
        .as("the ending is on")
        .isEqualTo("PlayScreen");
    assertThat(winner.files.scores().ranking(winner.session().board()))
        .as("yet the win is on the board")
        .singleElement()
        .matches(Score::won);
    assertThat(winner.type(" ").screen()).isEqualTo("ResultScreen");
    assertThat(atStartOf(1).choose("START").session().board().pack()).isEqualTo("Tier 2");
  }

  @Test
  void aDuelIsAgainstTheChosenBotAndReachesNoBoard() {
    Player player = atStartOf(2).press(VK_UP, VK_RIGHT).choose("START");
    assertThat(((DuelWorld) player.session().world()).opponent()).contains(Skill.EXPERT);
    assertThat(player.lose().buttons())
        .extracting(Button::label)
        .containsExactly("PLAY AGAIN", "WATCH", "MENU");
    assertThat(player.files.scores().boards()).isEmpty();
    assertThat(((DuelWorld) player.tick(90).choose("PLAY AGAIN").session().world()).opponent())
        .contains(Skill.EXPERT);
  }

  @Test
  void twoAtADuelAreAskedForNoBotAndKeepTheirSides() {
    Player player = new Player(home).choose("MODES").type("f").choose("PLAY", 2);
    assertThat(((DuelWorld) player.session().world()).opponent()).isEmpty();
    player.press(VK_ESCAPE).choose("FRIEND'S DEVICE").press(VK_ESCAPE).tick(120).press(VK_UP);
    assertThat(List.of(player.status("paddle_x"), player.status("player2_x")))
        .as("the arrows still have the right side")
        .containsExactly("360", "345.67");
  }
}
