package tricade.screen.replay;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import java.awt.event.KeyEvent;
import java.text.NumberFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Event;
import tricade.core.Ticks;
import tricade.gfx.Frame;
import tricade.gfx.Inset;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.language.Messages;
import tricade.play.Game;
import tricade.play.replay.Race;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.play.run.RunPainter;
import tricade.play.run.Session;
import tricade.screen.BlankScreen;
import tricade.screen.Navigator;
import tricade.screen.Screen;
import tricade.screen.Sounds;
import tricade.screen.controls.Bindings;
import tricade.screen.run.PlayScreen;
import tricade.screen.run.RunLauncher;
import tricade.store.BadFile;
import tricade.ui.Notices;

/** A replay on show, with its controls. */
public final class ReplayScreen implements Screen {

  private static final int SEEK_TICKS = Ticks.of(5);
  private static final int MESSAGE_TICKS = Ticks.of(8);

  /** In quarters of a tick a frame. */
  private static final List<Integer> SPEEDS = List.of(4, 8, 16, 32, 1, 2);

  private final Navigator navigator;
  private final RunLauncher launcher;
  private final ReplayExporter exporter;
  private final Bindings bindings;
  private final Sounds sounds;
  private final Notices notices;
  private final Screen covered;
  private final ReplayPlayer playback;
  private final ReplayBar bar;
  private final Inset inset = new Inset(ReplayBar.PICTURE);
  private boolean paused;
  private int speed;
  private int quarters;
  private int sinceEnd;

  /** Where a GIF is to begin, once that has been marked. */
  private int gifFrom = -1;

  private @Nullable GifJob gif;

  /** Where the last file went. A notice would cover the bar. */
  private String message = "";

  private int messageTicks;

  /** What came of the last GIF. It stays until it is dismissed, since an export takes long. */
  private List<String> gifReport = List.of();

  /** Any run on screen is paused and saved, and comes back afterwards. */
  public ReplayScreen(
      Navigator navigator,
      RunLauncher launcher,
      ReplayExporter exporter,
      Bindings bindings,
      Sounds sounds,
      Notices notices,
      ReplayPlayer playback) {
    this.navigator = navigator;
    this.launcher = launcher;
    this.exporter = exporter;
    this.bindings = bindings;
    this.sounds = sounds;
    this.notices = notices;
    this.playback = playback;
    covered = screenToComeBackTo(navigator.current());
    bar = new ReplayBar(playback);
    bar.add(() -> paused ? trc("a paused replay", "PLAY") : tr("PAUSE"), this::togglePause);
    bar.add(
        () -> "×" + NumberFormat.getInstance(Messages.locale()).format(SPEEDS.get(speed) / 4.0),
        () -> speed = (speed + 1) % SPEEDS.size());
    bar.add(() -> "◀|", () -> step(-1));
    bar.add(() -> "|▶", () -> step(1));
    bar.add(() -> tr("RACE"), this::race);
    bar.add(() -> tr("TAKE OVER"), this::takeOver);
    bar.add(() -> tr("SAVE TO SHARE"), this::saveCopy);
    bar.add(() -> gifFrom < 0 ? tr("GIF FROM HERE") : tr("GIF TO HERE"), this::markGif);
    bar.add(() -> tr("BACK"), this::back);
  }

  /** Gets a replay ready to be shown. Throws a {@link BadInput} if it is damaged. */
  public static ReplayPlayer load(List<Game> games, Replay replay) {
    try {
      return new ReplayPlayer(games, replay);
    } catch (BadFile e) {
      throw e.of(msg("This replay"));
    }
  }

  private static Screen screenToComeBackTo(Screen current) {
    if (!(current instanceof ReplayScreen earlier)) {
      return current.interrupted();
    }
    if (earlier.gif != null) {
      throw new BadInput(msg("A GIF is being written. Wait for it, or cancel it."));
    }
    return earlier.covered;
  }

  @Override
  public void tick(Input input) {
    if (gif != null) {
      if (input.asks(Nav.BACK)) {
        cancelGif();
      } else if (!gif.tick()) {
        gifReport = gif.report();
        gif = null;
      }
      return;
    }
    if (!gifReport.isEmpty()) {
      if (input.asks(Nav.BACK) || input.asks(Nav.CONFIRM) || input.pointer().clicked()) {
        gifReport = List.of();
      }
      return;
    }
    messageTicks = Math.max(0, messageTicks - 1);
    try {
      control(input);
      play();
    } catch (BadInput e) {
      paused = true;
      notices.post(
          e instanceof BadFile fault
              ? fault.about(msg("This replay")).shown()
              : e.getLocalizedMessage());
    }
  }

  @Override
  public boolean needsEveryFrame() {
    return true;
  }

  @Override
  public void draw(Frame frame) {
    RunPainter.draw(bar.shown() ? inset.picture(frame) : frame, playback.session(), 0, paused);
    if (bar.shown()) {
      frame.show(inset);
      bar.draw(frame, playback.position(), gifFrom, hint());
    } else {
      frame.fill(
          0,
          Frame.HEIGHT - 1,
          (int) ((long) Frame.WIDTH * playback.position() / Math.max(1, playback.length())),
          1,
          Palette.ORANGE);
      PixelFont.right(
          frame,
          (paused ? tr("PAUSED") : tr("REPLAY")) + " " + Ticks.clock(playback.position()),
          Frame.WIDTH - 4,
          Frame.HEIGHT - 15,
          Palette.ORANGE);
    }
    if (gif != null) {
      GifPanel.drawProgress(frame, gif.progress(), bindings);
    } else if (!gifReport.isEmpty()) {
      GifPanel.drawReport(frame, gifReport);
    }
  }

  @Override
  public Optional<Session> heard() {
    return Optional.of(playback.session());
  }

  /** A GIF's pictures are drawn in this screen's ticks, so it cannot go on without them. */
  @Override
  public void hidden() {
    cancelGif();
  }

  @Override
  public void save() {
    covered.save();
  }

  private String hint() {
    if (gifFrom >= 0) {
      return tr("Play or seek to where the GIF should end, and press the button again.");
    }
    if (messageTicks > 0) {
      return message;
    }
    return playback.astray()
        ? tr(
            "The rules have changed since this run. It is put right every ten seconds, but its end may differ.")
        : bindings.prompt(
            tr("SPACE pause  •  ← → seek  •  ↑ ↓ choose  •  {confirm} press  •  {back} back"));
  }

  private void control(Input input) {
    int sideways = input.stepX();
    if (input.asks(Nav.BACK)) {
      back();
    } else if (bindings.togglesPause(input) || input.pressed(KeyEvent.VK_SPACE)) {
      togglePause();
    } else if (sideways != 0) {
      playback.seek(playback.position() + sideways * Math.max(SEEK_TICKS, playback.length() / 100));
    } else {
      bar.tick(input, playback::seek);
    }
  }

  private void play() {
    for (quarters += paused ? 0 : SPEEDS.get(speed); quarters >= 4; quarters -= 4) {
      List<Event> events = playback.tick();
      if (SPEEDS.get(speed) <= 8) {
        sounds.play(playback.session().game(), events);
      }
    }
    if (gifFrom >= 0) {
      bar.show();
    }
    if (!paused && playback.position() == playback.length()) {
      paused = true;
      bar.show();
    }
    playback.session().setPaused(paused);
    playOut(playback.session());
  }

  /** The last explosion and the last tally come after the run's last tick, as they do in play. */
  private void playOut(Session run) {
    if (!run.ended() || playback.position() < playback.length()) {
      sinceEnd = 0;
    } else if (++sinceEnd <= PlayScreen.TICKS_BEFORE_RESULT || run.view().showsEnding()) {
      run.tickIdle();
    }
  }

  private void togglePause() {
    if (playback.position() == playback.length()) {
      playback.seek(0);
    }
    paused = !paused;
  }

  private void step(int ticks) {
    paused = true;
    if (ticks > 0) {
      playback.tick();
    } else {
      playback.seek(playback.position() + ticks);
    }
  }

  private void takeOver() {
    if (playback.session().ended()) {
      notices.post(tr("The run is over here. Go back a little first."));
    } else {
      covered.save();
      launcher.play(playback.takeOver()).resume();
    }
  }

  private void race() {
    covered.save();
    launcher.race(Race.start(playback.session().game(), playback.replay()));
  }

  private void saveCopy() {
    exporter
        .saveCopy(playback.replay())
        .ifPresent(
            file -> {
              message = tr("Saved as %s", file);
              messageTicks = MESSAGE_TICKS;
            });
  }

  private void markGif() {
    if (gifFrom < 0 || gifFrom == playback.position()) {
      gifFrom = gifFrom < 0 ? playback.position() : -1;
      return;
    }
    gif =
        exporter.startGif(
            playback.replay(),
            Math.min(gifFrom, playback.position()),
            Math.max(gifFrom, playback.position()));
    gifFrom = -1;
    paused = true;
  }

  private void cancelGif() {
    if (gif != null) {
      gif.cancel();
      gif.report().forEach(notices::post);
      gif = null;
    }
  }

  private void back() {
    if (covered instanceof BlankScreen) {
      navigator.showMenu();
    } else {
      navigator.show(covered);
    }
  }
}
