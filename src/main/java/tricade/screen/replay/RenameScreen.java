package tricade.screen.replay;

import static tricade.language.Messages.tr;
import static tricade.language.Messages.trc;

import java.util.List;
import java.util.function.Consumer;
import tricade.core.Text;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.SubScreen;
import tricade.ui.Button;
import tricade.ui.LetterPad;
import tricade.ui.MenuItem;
import tricade.ui.TextField;
import tricade.ui.Widgets;

/** Asks for a replay's name. */
final class RenameScreen extends SubScreen {
  private static final int LONGEST_NAME = 48;

  private final PagePainter painter;
  private final String title;
  private final Box panel;
  private final TextField name = new TextField(LONGEST_NAME);

  RenameScreen(
      Navigator navigator,
      PagePainter painter,
      boolean withLetters,
      String title,
      String suggestion,
      Consumer<String> rename) {
    super(navigator);
    this.painter = painter;
    this.title = title;
    panel = new Box(130, 110, 380, withLetters ? 160 : 88);
    name.suggest(suggestion);
    buttons.addAll(
        Button.centredRow(
            panel.bottom() - 28,
            110,
            List.of(
                new MenuItem(
                    tr("SAVE"),
                    () -> {
                      if (!name.text().isBlank()) {
                        rename.accept(Text.oneLine(name.text()));
                      }
                      back();
                    }),
                new MenuItem(tr("CANCEL"), this::back))));
    if (withLetters) {
      buttons.addAll(LetterPad.buttons(panel.y() + 56, name));
    }
  }

  @Override
  public void tick(Input input) {
    name.tick(input);
    super.tick(input.withoutSpaceKey());
  }

  @Override
  public void draw(Frame frame) {
    painter.drawPage(frame, title, panel, Palette.ORANGE);
    PixelFont.centred(frame, trc("of a file", "NAME"), Widgets.CENTRE, panel.y() + 10, Palette.RED);
    name.draw(frame, new Box(panel.x() + 20, panel.y() + 26, panel.width() - 40, 19), "");
    buttons.draw(frame);
  }
}
