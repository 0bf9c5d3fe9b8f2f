package tricade.screen;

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
  private static final int MOST_LINES = 12;

  private final Navigator navigator;
  private final Screen covered;
  private final List<String> lines;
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
    int height = 100 + lines.size() * PixelFont.LINE;
    panel = new Box(Widgets.CENTRE - WIDTH / 2, (Frame.HEIGHT - height) / 2, WIDTH, height);
    buttons.addAll(
        Button.centredRow(
            panel.bottom() - 28,
            130,
            List.of(
                new MenuItem("TRY AGAIN", exit::saveAndQuit),
                new MenuItem("QUIT ANYWAY", exit::quitAnyway),
                new MenuItem("BACK", () -> navigator.show(covered)))));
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
    PixelFont.heading(frame, "NOT SAVED", Widgets.CENTRE, panel.y() + 8, Palette.RED);
    for (int i = 0; i < lines.size(); i++) {
      PixelFont.centred(
          frame, lines.get(i), Widgets.CENTRE, panel.y() + 38 + i * PixelFont.LINE, Palette.CREAM);
    }
    PixelFont.centred(
        frame,
        "Make room or allow writing there, then try again.",
        Widgets.CENTRE,
        panel.bottom() - 52,
        Palette.SKY);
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
