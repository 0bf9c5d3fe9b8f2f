package tricade.screen;

import java.awt.event.KeyEvent;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.audio.Mixer;
import tricade.core.Event;
import tricade.core.World;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.input.Stroke;
import tricade.play.Game;
import tricade.play.run.Session;
import tricade.store.Settings;

/** Turns what happens in games and menus into requests to the mixer. */
public final class Sounds {
  private static final double WIDEST_PAN = 0.8;

  private final Mixer mixer;
  private volatile String auditioned = "";

  public Sounds(Mixer mixer) {
    this.mixer = mixer;
  }

  /** Each event has the sound of its name, from where it happened. */
  public void play(Game game, List<Event> events) {
    for (Event event : events) {
      String name = event.kind().name().toLowerCase(Locale.ROOT);
      mixer.play(
          game.id(),
          name,
          WIDEST_PAN * (2 * event.x() / World.WIDTH - 1),
          game.transposition(event));
      if (event.kind().opensLevel()) {
        mixer.jingle("round-start");
      }
    }
  }

  public void playMenu(String name) {
    mixer.play("menu", name, 0, 0);
  }

  /** Every menu sounds the same. */
  public void playMenuSounds(Input input) {
    if (input.asks(Nav.BACK)) {
      playMenu("back");
    } else if (input.strokes().stream()
            .anyMatch(stroke -> stroke instanceof Stroke.Typed typed && typed.character() != ' ')
        || input.struck(KeyEvent.VK_BACK_SPACE)) {
      playMenu("type");
    } else if (input.asks(Nav.CONFIRM) || input.pointer().clicked()) {
      playMenu("confirm");
    } else if (Stream.of(Nav.UP, Nav.DOWN, Nav.LEFT, Nav.RIGHT).anyMatch(input::asks)) {
      playMenu("move");
    }
  }

  public void playEnding(boolean won) {
    mixer.jingle(won ? "victory" : "game-over");
  }

  /** A run has its game's theme, which waits during a pause; all else has the title's. */
  public void chooseMusic(Optional<Session> run, boolean silent) {
    String song =
        run.map(
                session ->
                    session.ended() && !session.view().showsEnding() ? "" : session.view().song())
            .orElse("title");
    String wanted = auditioned;
    mixer.music(
        wanted.isEmpty() ? song : wanted,
        wanted.isEmpty() && (silent || run.filter(Session::paused).isPresent()));
  }

  /** That song plays instead of any other, until an empty name is given. Safe on any thread. */
  public void audition(String song) {
    auditioned = song;
  }

  public void setVolumes(Settings settings) {
    mixer.volumes(settings.musicVolume / 100.0, settings.effectsVolume / 100.0);
    mixer.mono(settings.mono);
  }
}
