package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import tricade.input.Input;
import tricade.play.run.SavedRun;
import tricade.play.run.Standing;
import tricade.store.Score;
import tricade.testing.Console;
import tricade.testing.TestGames;

class RewindTest {
  @TempDir Path home;

  private static Player hold(Player player, int ticks) {
    player.input.keyDown(KeyEvent.VK_R, false);
    player.tick(ticks);
    player.input.keyUp(KeyEvent.VK_R);
    return player;
  }

  @Test
  void thePlayerIsAskedFirstAndMayKeepTheScore() {
    Player player = hold(new Player(home).start("bricks").playWell(400), 30);
    assertThat(player.screen() + player.status("tick")).isEqualTo("RewindQuestion400");
    assertThat(player.press(KeyEvent.VK_ENTER).session().standing().counts()).isTrue();
  }

  @Test
  void aRewoundRunIsRecordedAsItStoodAndNeverAgainEvenAfterAContinue() {
    Player player = new Player(home).start("bricks").playWell(400);
    int score = player.session().world().status().score();
    hold(player, 1).choose("REWIND");
    assertThat(hold(player, 20).status("tick")).isEqualTo("200");
    player.runner.close();
    Player later = new Player(home).choose("CONTINUE").lose();
    assertThat(later.files.scores().ranking(later.session().board()))
        .extracting(Score::points)
        .containsExactly(score);
  }

  @Test
  void theLastDeathCanBeTakenBackAndItsScoreStays() {
    Player player = new Player(home).start("invaders", setup -> setup.withMode("siege"));
    player.files.settings().askBeforeRewind = false;
    player.press(KeyEvent.VK_SPACE);
    while (!player.session().ended()) {
      player.runner.tick(Input.NONE);
    }
    hold(player.tick(30), 50).tick(1).runner.close();
    assertThat(player.session().ended()).isFalse();
    assertThat(player.files.scores().boards()).hasSize(1);
    assertThat(player.saved("invaders"))
        .extracting(SavedRun::standing)
        .containsExactly(Standing.REWOUND);
  }

  @ParameterizedTest
  @ValueSource(strings = {"classic", "daily"})
  void someModesHaveNone(String mode) {
    Player player =
        hold(new Player(home).start("invaders", setup -> setup.withMode(mode)).playWell(100), 10);
    assertThat(player.status("tick")).isEqualTo("110");
  }

  @Test
  void theConsoleGoesBackExactlyOrSaysHowFarAndTheBotPlaysOnAsBefore() {
    Console straight = new Console(TestGames.named("bricks"), 1).run("bot average; wait 3000");
    Console rewound =
        new Console(TestGames.named("bricks"), 1)
            .run("bot average; wait 3000; rewind 137; wait 137");
    assertThat(rewound.session.statusLine()).isEqualTo(straight.session.statusLine());
    assertThat(rewound.output).isEmpty();
    assertThat(rewound.run("rewind 9999").output)
        .containsExactly("Went back 1800 ticks, which is as far as it goes.");
    assertThat(rewound.number("tick")).isEqualTo(1200);
  }

  @Test
  void theResultScreenOffersARewindAndKeepsTheScore() {
    Player player =
        new Player(home).start("bricks").lose().tick(40).choose("REWIND").choose("LET IT END");
    assertThat(player.screen()).isEqualTo("ResultScreen");
    assertThat(player.choose("REWIND").choose("REWIND").screen()).isEqualTo("PlayScreen");
    assertThat(player.session().ended()).isFalse();
    assertThat(player.files.scores().ranking(player.session().board())).hasSize(1);
  }
}
