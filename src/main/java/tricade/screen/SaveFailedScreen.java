package tricade.screen;

import java.util.List;
import java.util.Optional;
import tricade.core.Text;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Nav;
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

  private SaveFailedScreen(
      Services services, Navigator navigator, Screen covered, List<String> failures) {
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
                new MenuItem("TRY AGAIN", () -> saveAndExit(services, navigator)),
                new MenuItem("QUIT ANYWAY", services.host()::exit),
                new MenuItem("BACK", () -> navigator.show(covered)))));
  }

  /** How the player quits: the program ends once everything is saved, or they choose to lose it. */
  public static void saveAndExit(Services services, Navigator navigator) {
    Screen current =
        navigator.current() instanceof SaveFailedScreen earlier
            ? earlier.covered
            : navigator.current();
    List<String> failures = services.saveAll(current);
    if (failures.isEmpty()) {
      services.host().exit();
    } else {
      // This screen says it all, and in more room.
      services.notices().withdraw(failures);
      services.host().showWindow();
      navigator.show(new SaveFailedScreen(services, navigator, current.interrupted(), failures));
    }
  }

  @Override
  public void tick(Input input) {
    if (input.asks(Nav.BACK)) {
      navigator.show(covered);
    } else {
      buttons.tick(input);
    }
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
