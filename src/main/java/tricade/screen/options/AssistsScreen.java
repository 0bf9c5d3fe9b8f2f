package tricade.screen.options;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.util.List;
import java.util.stream.Stream;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.input.Input;
import tricade.play.Game;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Preview;
import tricade.screen.SubScreen;
import tricade.store.Settings;
import tricade.ui.Button;
import tricade.ui.MenuItem;
import tricade.ui.Widgets;

/** The options that make the games easier to play, see and hear, beside a game that shows them. */
public final class AssistsScreen extends SubScreen {

  private static final int PICTURE_WIDTH = 176;

  /**
   * The rows up to here concern a ball, and are shown in the first game. The others are shown in
   * the last.
   */
  private static final int LAST_BALL_ROW = 1;

  private final PagePainter painter;
  private final List<Preview> previews;
  private final Frame scratch = new Frame();
  private int percentOfTick;
  private final Options options;
  private final OptionRows rows = new OptionRows(buttons, 48);

  public AssistsScreen(
      Navigator navigator, PagePainter painter, Options options, List<Game> games) {
    super(navigator);
    previews =
        Stream.of(games.get(0), games.get(games.size() - 1))
            .map(game -> new Preview(game, game.featuredMode()))
            .toList();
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
    rows.layOut(PICTURE_WIDTH + 16, Frame.HEIGHT / 2 + 8);
    buttons.addAll(Button.centredRow(303, 120, List.of(new MenuItem(tr("BACK"), this::back))));
  }

  @Override
  public void tick(Input input) {
    super.tick(input);
    options.saveAfter(input);
    percentOfTick += options.settings().gameSpeed;
    if (percentOfTick >= 100) {
      percentOfTick -= 100;
      preview().tick();
    }
  }

  @Override
  protected void back() {
    options.save();
    super.back();
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, tr("ASSISTS"), rows.panel(), Palette.CYAN);
    drawPreview(frame);
    rows.draw(frame, painter);
    buttons.draw(frame);
  }

  private Preview preview() {
    return previews.get(buttons.focus() <= LAST_BALL_ROW ? 0 : 1);
  }

  private void drawPreview(Frame frame) {
    Box card =
        new Box(
            rows.panel().right() + 8, rows.panel().y(), PICTURE_WIDTH + 8, rows.panel().height());
    Widgets.panel(frame, card, Palette.STEEL);
    scratch.setLook(frame.look());
    preview().showGuides(options.settings().ballPath);
    preview().draw(frame, card.grown(-4), scratch);
  }
}
