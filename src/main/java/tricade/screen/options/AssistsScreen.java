package tricade.screen.options;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.util.List;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.SubScreen;
import tricade.store.Settings;
import tricade.ui.Button;
import tricade.ui.MenuItem;

/** The options that make the games easier to play, see and hear. */
public final class AssistsScreen extends SubScreen {

  private final PagePainter painter;
  private final Options options;
  private final OptionRows rows = new OptionRows(buttons, 56);

  AssistsScreen(Navigator navigator, PagePainter painter, Options options) {
    super(navigator);
    this.painter = painter;
    this.options = options;
    Settings now = options.settings();
    rows.slider(
        msg("GAME SPEED"),
        msg("Slows all of play. Such runs have boards of their own."),
        Settings.SPEED,
        10,
        () -> now.gameSpeed,
        value -> now.gameSpeed = value);
    rows.toggle(
        msg("BALL'S PATH"),
        msg("Shows where each ball is going. Such runs have boards of their own."),
        () -> now.ballPath,
        on -> now.ballPath = on);
    rows.toggle(
        msg("AUTOFIRE"),
        msg("Ships and lasers fire by themselves."),
        () -> now.autofire,
        on -> now.autofire = on);
    rows.toggle(
        msg("PRESS, NOT HOLD"),
        msg("One press starts fire, focus or a rewind, and the next one stops it."),
        () -> now.toggleButtons,
        on -> now.toggleButtons = on);
    rows.toggle(
        msg("PLAIN BACKGROUND"),
        msg("A dark field without scenery, and outlines around balls and shots."),
        () -> now.plainBackground,
        on -> now.plainBackground = on);
    rows.toggle(
        msg("SCREEN SHAKE"),
        msg("Off: the picture stays still at explosions."),
        now::shakes,
        on -> now.shake = on);
    rows.toggle(
        msg("LARGE FLASHES"),
        msg("Off: the whole picture never lights up."),
        () -> !now.reducedFlashes,
        now::setFlashes);
    rows.toggle(
        msg("MONO SOUND"),
        msg("Both ears hear everything."),
        () -> now.mono,
        on -> {
          now.mono = on;
          options.applyVolumes();
        });
    rows.layOut();
    buttons.addAll(Button.centredRow(303, 120, List.of(new MenuItem(tr("BACK"), this::back))));
  }

  @Override
  protected void back() {
    options.save();
    super.back();
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, tr("ASSISTS"), rows.panel(), Palette.CYAN);
    rows.draw(frame, painter);
    buttons.draw(frame);
  }
}
