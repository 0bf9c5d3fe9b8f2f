package tricade.screen.run;

import static tricade.language.Messages.tr;

import java.util.List;
import java.util.stream.Collectors;
import tricade.core.Ticks;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.PadKey;
import tricade.play.run.Session;
import tricade.screen.Navigator;
import tricade.screen.SubScreen;
import tricade.screen.controls.Bindings;
import tricade.screen.controls.KeySlot;
import tricade.screen.controls.PlayKeyGuard;
import tricade.store.SettingsFile;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/**
 * Says what rewinding costs, before a run that could still be ranked is first rewound. Keeping it
 * as it is is the default.
 */
public final class RewindQuestion extends SubScreen {
  private static final Box PANEL = Box.around(Widgets.CENTRE, Frame.HEIGHT / 2, 440, 180);

  /**
   * The key has been let go by the time that the player agrees, so this much is taken back for
   * them.
   */
  static final int FIRST_REWIND = Ticks.of(3);

  private final Bindings bindings;
  private final PlayScreen play;
  private final boolean over;
  private final PlayKeyGuard guard;
  private final boolean toggles;
  private final boolean byPad;

  public RewindQuestion(
      Navigator navigator, Bindings bindings, SettingsFile settingsFile, PlayScreen play) {
    super(navigator);
    this.bindings = bindings;
    this.play = play;
    Session session = play.run();
    over = session.ended();
    byPad = bindings.padInUse() && bindings.keys(KeySlot.REWIND).stream().anyMatch(PadKey::isPad);
    toggles = settingsFile.settings().toggleButtons;
    guard = PlayKeyGuard.ofAskedScreen(bindings.playKeys(session.game(), session.setup().mode()));
    Runnable rewind =
        () -> {
          play.recordBeforeRewind();
          session.rewind(FIRST_REWIND);
          play.resume();
        };
    buttons.addAll(
        Button.column(
            new Box(Widgets.CENTRE - 140, PANEL.bottom() - 76, 280, Button.HEIGHT),
            23,
            List.of(
                new MenuItem(over ? tr("LET IT END") : tr("PLAY ON FOR THE SCORE"), this::back),
                new MenuItem(tr("REWIND"), rewind),
                new MenuItem(
                    tr("REWIND, AND DO NOT ASK AGAIN"),
                    () -> {
                      settingsFile.settings().askBeforeRewind = false;
                      settingsFile.save();
                      rewind.run();
                    }))));
  }

  @Override
  public void tick(Input input) {
    super.tick(guard.filter(input));
  }

  @Override
  protected void back() {
    if (over) {
      super.back();
    } else {
      play.resume();
    }
  }

  @Override
  public void draw(Frame frame) {
    play.drawRun(frame);
    frame.fillTranslucent(Frame.ALL, Palette.NIGHT, 120);
    Widgets.panel(frame, PANEL, Palette.CYAN);
    PixelFont.heading(frame, tr("REWIND?"), Widgets.CENTRE, PANEL.y() + 8, Palette.CYAN);
    String keys =
        bindings.keys(KeySlot.REWIND).stream()
            .filter(key -> PadKey.isPad(key) == byPad)
            .map(bindings::label)
            .collect(Collectors.joining(" / "));
    drawWrapped(
        frame,
        toggles
            ? tr("A press of %s starts a rewind, and the next stops it.", keys)
            : tr("Holding %s runs time backwards, for up to 30 seconds.", keys),
        PANEL.y() + 52,
        Palette.WHITE);
    drawWrapped(
        frame,
        over
            ? tr("Your score is recorded. What follows earns no medal or place.")
            : tr("Your score so far is recorded. What follows earns no medal or place."),
        PANEL.y() + 78,
        Palette.YELLOW);
    buttons.draw(frame);
  }

  private static void drawWrapped(Frame frame, String text, int middleY, int colour) {
    List<String> lines = PixelFont.wrap(text, PANEL.width() - 20);
    PixelFont.centred(
        frame, lines, Widgets.CENTRE, middleY - lines.size() * PixelFont.LINE / 2, colour);
  }
}
