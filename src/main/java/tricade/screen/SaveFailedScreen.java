package tricade.screen;

import static tricade.language.Messages.tr;

import java.util.List;
import java.util.Optional;
import tricade.core.Text;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.play.run.Session;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/** Holds up the exit when something could not be saved, and says what and why. */
public final class SaveFailedScreen implements Screen {
  private static final int WIDTH = 480;
  private static final int MOST_LINES = 18;

  private final Navigator navigator;
  private final Screen covered;
  private final List<String> lines;
  private final List<String> advice;
  private final Box panel;
  private final Buttons buttons = new Buttons();

  SaveFailedScreen(Navigator navigator, Exit exit, Screen covered, List<String> failures) {
    this.navigator = navigator;
    this.covered = covered;
    lines =
        failures.stream()
            .flatMap(failure -> PixelFont.wrap(Text.oneLine(failure), WIDTH - 32).stream())
            .limit(MOST_LINES)
            .toList();
    advice =
        PixelFont.wrapEvenly(tr("Make room or allow writing there, then try again."), WIDTH - 32);
    List<MenuItem> items =
        List.of(
            new MenuItem(tr("TRY AGAIN"), exit::saveAndQuit),
            new MenuItem(tr("QUIT ANYWAY"), exit::quitAnyway),
            new MenuItem(tr("BACK"), () -> navigator.show(covered)));
    int width = Button.rowWidthFor(items, WIDTH - 20) + 20;
    int height = 88 + (lines.size() + advice.size()) * PixelFont.LINE;
    panel = Box.around(Widgets.CENTRE, Frame.HEIGHT / 2, width, height);
    buttons.addAll(Button.centredRow(panel.bottom() - 28, 130, items));
  }

  Screen covered() {
    return covered;
  }

  @Override
  public void tick(Input input) {
    buttons.tick(input, () -> navigator.show(covered));
  }

  @Override
  public void draw(Frame frame) {
    covered.draw(frame);
    frame.fillTranslucent(Frame.ALL, Palette.NIGHT, 200);
    Widgets.panel(frame, panel, Palette.RED);
    PixelFont.heading(
        frame, tr("NOT SAVED"), Widgets.CENTRE, panel.y() + 8, Palette.RED, panel.width() - 16);
    int below = PixelFont.centred(frame, lines, Widgets.CENTRE, panel.y() + 38, Palette.CREAM);
    PixelFont.centred(frame, advice, Widgets.CENTRE, below + 10, Palette.SKY);
    buttons.draw(frame);
  }

  @Override
  public Optional<Session> session() {
    return covered.session();
  }

  @Override
  public void save() {
    covered.save();
  }
}
