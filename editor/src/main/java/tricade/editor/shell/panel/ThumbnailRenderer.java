package tricade.editor.shell.panel;

import static tricade.language.Messages.msg;

import java.awt.Component;
import java.awt.Dimension;
import java.awt.Graphics;
import java.util.Optional;
import java.util.function.ToIntFunction;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.ListCellRenderer;
import javax.swing.UIManager;
import net.miginfocom.swing.MigLayout;
import tricade.content.Parsed;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.frame.LevelFrame;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.widget.DrawnArea;
import tricade.play.GameLevels;

/** A row of the pack list: a small picture, the level's name and its size. */
final class ThumbnailRenderer extends DrawnArea implements ListCellRenderer<Parsed<?>> {
  private final JLabel picture = new JLabel();
  private final JLabel name = new JLabel();
  private final JLabel details = new JLabel();

  private final Shell shell;
  private final ToIntFunction<Parsed<?>> numbers;
  private final Dimension pictureSize;

  /** A level that is open shows as it is there, saved or not. */
  ThumbnailRenderer(Shell shell, Dimension pictureSize, ToIntFunction<Parsed<?>> numbers) {
    super(msg("Level"));
    this.pictureSize = pictureSize;
    this.shell = shell;
    this.numbers = numbers;
    setLayout(
        new MigLayout(
            "insets 0 4 0 4, gap 8 0",
            "[" + pictureSize.width + "!][grow, fill]",
            "[grow, bottom][grow, top]"));
    add(picture, "spany 2, aligny center, h " + pictureSize.height + "!");
    add(name, "wmin 0, wrap");
    add(details, "wmin 0");
  }

  /** Room for the picture, and for the two lines beside it. */
  int rowHeight() {
    return Math.max(pictureSize.height + 4, 2 * name.getFontMetrics(name.getFont()).getHeight());
  }

  @Override
  public Component getListCellRendererComponent(
      JList<? extends Parsed<?>> list,
      Parsed<?> parsed,
      int index,
      boolean selected,
      boolean focused) {
    Optional<Document<?>> open = shell.windows().frameOf(parsed).map(LevelFrame::document);
    Parsed<?> seen = shell.windows().seen(parsed);
    picture.setIcon(shell.thumbnails().of(seen, pictureSize));
    name.setText(
        (open.filter(Document::modified).isPresent() ? "* " : "")
            + numbers.applyAsInt(parsed)
            + ". "
            + open.map(Document::shownTitle).orElseGet(() -> GameLevels.shownTitle(parsed)));
    details.setText(shell.thumbnails().facts(seen));
    getAccessibleContext().setAccessibleName(name.getText() + ", " + details.getText());
    setBackground(selected ? list.getSelectionBackground() : list.getBackground());
    name.setForeground(selected ? list.getSelectionForeground() : list.getForeground());
    details.setForeground(
        selected ? list.getSelectionForeground() : UIManager.getColor("Label.disabledForeground"));
    return this;
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    graphics.setColor(getBackground());
    graphics.fillRect(0, 0, getWidth(), getHeight());
  }
}
