package tricade.screen.options;

import static tricade.language.Messages.tr;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.input.Input;
import tricade.input.PadState;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Screen;
import tricade.screen.SubScreen;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Notices;
import tricade.ui.Widgets;

/** Asks where a pad's controls are, and remembers the answers under the pad's name. */
public final class PadSetupScreen extends SubScreen {
  private final PagePainter painter;
  private final Options options;
  private final Notices notices;
  private final String title;
  private final PadQuestions questions;

  private PadSetupScreen(
      Navigator navigator,
      PagePainter painter,
      Options options,
      Notices notices,
      String title,
      PadQuestions questions) {
    super(navigator);
    this.painter = painter;
    this.options = options;
    this.notices = notices;
    this.title = title;
    this.questions = questions;
  }

  /** Every control, of whichever pad answers first. */
  public static Screen ofAnyPad(
      Navigator navigator, PagePainter painter, Options options, Notices notices) {
    PadSetupScreen screen =
        new PadSetupScreen(
            navigator,
            painter,
            options,
            notices,
            tr("SET UP A PAD"),
            new PadQuestions(
                Stream.of(
                        PadQuestions.DIRECTIONS,
                        PadQuestions.MAIN_BUTTONS,
                        PadQuestions.OTHER_BUTTONS)
                    .flatMap(List::stream)
                    .toList(),
                null));
    screen.buttons.addAll(
        Button.centredRow(
            300,
            150,
            List.of(
                new MenuItem(tr("FORGET ALL SET-UPS"), screen::forget),
                new MenuItem(tr("CANCEL"), screen::back))));
    screen.buttons.focus(1);
    return screen;
  }

  /** Only what cannot be guessed of a pad that is pressed for the first time. */
  public static Screen ofNewPad(
      Navigator navigator, PagePainter painter, Options options, Notices notices, PadState pad) {
    PadSetupScreen screen =
        new PadSetupScreen(
            navigator,
            painter,
            options,
            notices,
            tr("A NEW PAD"),
            new PadQuestions(PadQuestions.MAIN_BUTTONS, pad));
    screen.buttons.addAll(
        Button.centredRow(
            300,
            150,
            List.of(
                new MenuItem(
                    tr("SKIP"),
                    () -> {
                      options.settings().padLayouts.put(pad.name(), Map.of());
                      screen.keep(tr("The options can set the pad up later."));
                    }))));
    return screen;
  }

  @Override
  public boolean capturesKeys() {
    return true;
  }

  @Override
  public void tick(Input input) {
    switch (questions.tick(input)) {
      case ASKING -> super.tick(input.withoutPadKeys().withoutSpaceKey());
      case TIMED_OUT -> back();
      case UNPLUGGED -> {
        notices.post(tr("The pad was unplugged, so its set-up is cancelled."));
        back();
      }
      case ANSWERED -> {
        options.settings().padLayouts.put(questions.padName(), questions.answers());
        // Translators: the value is the name of a gamepad.
        keep(tr("%s is set up.", questions.padName()));
      }
    }
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, title, PadQuestions.PANEL, Palette.CYAN);
    questions.draw(frame);
    buttons.draw(frame);
    Widgets.hint(frame, tr("ESC, or waiting, leaves the pad as it is"));
  }

  private void forget() {
    options.settings().padLayouts.clear();
    keep(tr("Every pad has its usual layout again."));
  }

  private void keep(String notice) {
    options.applyPads();
    options.save();
    notices.post(notice);
    back();
  }
}
