package tricade.screen.options;

import java.util.List;
import tricade.gfx.Box;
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
  private static final String MARKS = " Such runs have boards of their own.";

  private final PagePainter painter;
  private final Options options;
  private final OptionRows rows = new OptionRows(buttons, new Box(120, 56, 400, 174));

  AssistsScreen(Navigator navigator, PagePainter painter, Options options) {
    super(navigator);
    this.painter = painter;
    this.options = options;
    Settings now = options.settings();
    rows.slider(
        "GAME SPEED",
        "Slows all of play." + MARKS,
        Settings.SPEED,
        10,
        () -> now.gameSpeed,
        value -> now.gameSpeed = value);
    rows.toggle(
        "BALL'S PATH",
        "Shows where each ball is going." + MARKS,
        () -> now.ballPath,
        on -> now.ballPath = on);
    rows.toggle(
        "AUTOFIRE",
        "Ships and lasers fire by themselves.",
        () -> now.autofire,
        on -> now.autofire = on);
    rows.toggle(
        "PRESS, NOT HOLD",
        "One press starts fire, focus or a rewind, and the next one stops it.",
        () -> now.toggleButtons,
        on -> now.toggleButtons = on);
    rows.toggle(
        "PLAIN BACKGROUND",
        "A dark field without scenery, and outlines around balls and shots.",
        () -> now.plainBackground,
        on -> now.plainBackground = on);
    rows.toggle(
        "SCREEN SHAKE",
        "Off: the picture stays still at explosions.",
        now::shakes,
        on -> now.shake = on);
    rows.toggle(
        "LARGE FLASHES",
        "Off: the whole picture never lights up.",
        () -> !now.reducedFlashes,
        now::setFlashes);
    rows.toggle(
        "MONO SOUND",
        "Both ears hear everything.",
        () -> now.mono,
        on -> {
          now.mono = on;
          options.applyVolumes();
        });
    buttons.addAll(Button.centredRow(298, 120, List.of(new MenuItem("BACK", this::back))));
  }

  @Override
  protected void back() {
    options.save();
    super.back();
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, "ASSISTS", rows.panel(), Palette.CYAN);
    rows.draw(frame);
    buttons.draw(frame);
    painter.drawHint(frame, "↑ ↓ choose   •   ← → change   •   {back} back");
  }
}
