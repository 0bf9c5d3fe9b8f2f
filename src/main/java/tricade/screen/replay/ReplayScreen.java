package tricade.screen.replay;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.input.Pointer;
import tricade.play.Game;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;
import tricade.play.run.RunPainter;
import tricade.play.run.Session;
import tricade.screen.Bindings;
import tricade.screen.BlankScreen;
import tricade.screen.Navigator;
import tricade.screen.Screen;
import tricade.screen.Sounds;
import tricade.screen.run.RunLauncher;
import tricade.store.Settings;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.Notices;
import tricade.ui.Widgets;

/** A replay on show, under a bar of controls that slides away while it plays untouched. */
public final class ReplayScreen implements Screen {
  private static final Box BAR = new Box(0, 0, Frame.WIDTH, 43);
  private static final int BAR_TICKS = Ticks.of(3);
  private static final int SEEK_TICKS = Ticks.of(5);

  /** In quarters of a tick a frame. */
  private static final List<Integer> SPEEDS = List.of(4, 8, 16, 32, 1, 2);

  private final Navigator navigator;
  private final RunLauncher launcher;
  private final ReplayExporter exporter;
  private final Bindings bindings;
  private final Sounds sounds;
  private final Settings settings;
  private final Notices notices;
  private final Screen covered;
  private final ReplayPlayer playback;
  private final Timeline timeline;
  private final Buttons buttons = new Buttons();
  private boolean paused;
  private int speed;
  private int quarters;
  private int untouched;

  /** Where a GIF is to begin, once that has been marked. */
  private int gifFrom = -1;

  private @Nullable GifJob gif;

  /** Where the last file went. A notice would cover the bar. */
  private String message = "";

  /** Any run on screen is paused and saved, and comes back afterwards. */
  public ReplayScreen(
      Navigator navigator,
      RunLauncher launcher,
      ReplayExporter exporter,
      Bindings bindings,
      Sounds sounds,
      Settings settings,
      Notices notices,
      ReplayPlayer playback) {
    this.navigator = navigator;
    this.launcher = launcher;
    this.exporter = exporter;
    this.bindings = bindings;
    this.sounds = sounds;
    this.settings = settings;
    this.notices = notices;
    this.playback = playback;
    covered = screenToComeBackTo(navigator.current());
    timeline =
        new Timeline(
            new Box(8, 25, Frame.WIDTH - 230, 14), playback.length(), playback.replay().marks());
    add(4, 58, () -> paused ? "PLAY" : "PAUSE", this::togglePause);
    add(
        66,
        84,
        () -> "SPEED ×" + Numbers.plain(SPEEDS.get(speed) / 4.0),
        () -> speed = (speed + 1) % SPEEDS.size());
    add(154, 56, () -> "◀ STEP", () -> step(-1));
    add(214, 56, () -> "STEP ▶", () -> step(1));
    add(274, 86, () -> "TAKE OVER", this::takeOver);
    add(364, 102, () -> "SAVE TO SHARE", this::saveCopy);
    add(470, 110, () -> gifFrom < 0 ? "GIF FROM HERE" : "GIF TO HERE", this::markGif);
    add(584, 52, () -> "BACK", this::back);
    buttons.add(
        new Button(
            "TIMELINE",
            timeline.box(),
            (frame, box, focused, age) ->
                timeline.draw(
                    frame,
                    playback.position(),
                    focused,
                    gifFrom < 0 ? 0 : Math.min(gifFrom, playback.position()),
                    gifFrom < 0 ? 0 : Math.max(gifFrom, playback.position())),
            this::togglePause,
            by ->
                playback.seek(
                    playback.position() + by * Math.max(SEEK_TICKS, playback.length() / 100))));
  }

  /** Gets a replay ready to be shown. Throws a {@link BadInput} if it is damaged. */
  public static ReplayPlayer load(List<Game> games, Replay replay) {
    try {
      return new ReplayPlayer(games, replay);
    } catch (BadInput e) {
      throw new BadInput("That replay " + e.getMessage());
    }
  }

  private static Screen screenToComeBackTo(Screen current) {
    if (!(current instanceof ReplayScreen earlier)) {
      return current.interrupted();
    }
    if (earlier.gif != null) {
      throw new BadInput("A GIF is being written. Wait for it, or cancel it.");
    }
    return earlier.covered;
  }

  @Override
  public void tick(Input input) {
    if (gif != null) {
      if (input.asks(Nav.BACK)) {
        cancelGif();
      } else if (!gif.tick()) {
        gif = null;
      }
      return;
    }
    try {
      control(input);
      play();
    } catch (BadInput e) {
      paused = true;
      notices.post("This replay " + e.getMessage());
    }
  }

  @Override
  public void draw(Frame frame) {
    RunPainter.draw(frame, playback.session().view(), 0, paused || settings.reducedFlashes);
    if (!message.isEmpty() && untouched < 2 * BAR_TICKS) {
      Widgets.hint(frame, PixelFont.fit(message, Frame.WIDTH - 8));
    } else if (playback.astray()) {
      Widgets.hint(
          frame,
          "The rules have changed since this run. It is put right every ten seconds, but its end may differ.");
    } else if (paused) {
      Widgets.hint(frame, bindings.prompt("↓ to the timeline, then ← → seek • {back} back"));
    } else {
      PixelFont.right(frame, "REPLAY", Frame.WIDTH - 4, Frame.HEIGHT - 15, Palette.ORANGE);
    }
    if (paused || untouched < BAR_TICKS) {
      frame.fillTranslucent(BAR, Palette.NIGHT, 240);
      frame.fill(0, BAR.bottom(), Frame.WIDTH, 1, Palette.STEEL);
      buttons.draw(frame);
      Status status = playback.session().world().status();
      PixelFont.left(
          frame,
          Ticks.clock(playback.position()) + " / " + Ticks.clock(playback.length()),
          timeline.box().right() + 10,
          25,
          Palette.WHITE);
      PixelFont.right(
          frame,
          "×" + status.lives() + " • " + status.score(),
          Frame.WIDTH - 6,
          25,
          Palette.YELLOW);
    }
    if (gif != null) {
      Box panel = Box.around(Widgets.CENTRE, Frame.HEIGHT / 2, 260, 66);
      Widgets.panel(frame, panel, Palette.YELLOW);
      PixelFont.centred(frame, "WRITING THE GIF", Widgets.CENTRE, panel.y() + 8, Palette.WHITE);
      Widgets.gauge(
          frame, new Box(panel.x() + 20, panel.y() + 29, 220, 6), gif.progress(), Palette.YELLOW);
      PixelFont.centred(
          frame, bindings.prompt("{back} cancels"), Widgets.CENTRE, panel.y() + 44, Palette.GREY);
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

  private void control(Input input) {
    Pointer pointer = input.pointer();
    untouched =
        input.strokes().isEmpty() && !pointer.moved() && !pointer.down() ? untouched + 1 : 0;
    if (input.asks(Nav.BACK)) {
      back();
    } else if (bindings.togglesPause(input)) {
      togglePause();
    } else if ((pointer.clicked() || pointer.down())
        && timeline.box().grown(4).contains(pointer.artX(), pointer.artY())) {
      if (pointer.clicked() || pointer.moved()) {
        playback.seek(timeline.tickAt(pointer.artX()));
      }
    } else {
      buttons.tick(input);
    }
  }

  private void play() {
    for (quarters += paused ? 0 : SPEEDS.get(speed); quarters >= 4; quarters -= 4) {
      List<Event> events = playback.tick();
      if (SPEEDS.get(speed) <= 8) {
        sounds.play(playback.session().game(), events);
      }
    }
    paused |= playback.position() == playback.length();
    playback.session().setPaused(paused);
  }

  private void add(int x, int width, Supplier<String> label, Runnable press) {
    buttons.add(
        new Button(
            label.get(), new Box(x, 4, width, Button.HEIGHT), Button.labelled(label), press, null));
  }

  private void togglePause() {
    message = "";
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
      notices.post("The run is over here. Go back a little first.");
    } else {
      covered.save();
      launcher.play(playback.takeOver()).resume();
    }
  }

  private void saveCopy() {
    exporter.saveCopy(playback.replay()).ifPresent(file -> message = "Saved as " + file);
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
