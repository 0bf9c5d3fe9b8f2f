package tricade.editor.bricks.picture;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.trn;

import java.awt.AlphaComposite;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javax.swing.ImageIcon;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSlider;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.view.LevelPicture;
import tricade.core.Numbers;
import tricade.editor.shell.widget.Answer;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.DrawnArea;
import tricade.editor.shell.widget.Texts;

/** Shows what a picture becomes while it is cropped and fitted. */
public final class PictureDialog {

  private static final Dimension SOURCE_SIZE = new Dimension(300, 240);

  /** The bricks, and which of the two answers was given. */
  public record Choice(Layout layout, Answer answer) {}

  private final BufferedImage picture;
  private final JLabel preview = new JLabel("", SwingConstants.CENTER);
  private final JSlider columns;
  private final JSlider rows;
  private final JSlider threshold;
  private final JComboBox<PictureImport.Backdrop> backdrop =
      Choices.of(msg("Backdrop"), List.of(PictureImport.Backdrop.values()));
  private final JLabel size = new JLabel();
  private Rectangle crop;

  public PictureDialog(BufferedImage picture, int levelColumns) {
    this.picture = picture;
    PictureImport.Options usual = PictureImport.Options.usual(picture, levelColumns);
    crop = usual.crop();
    columns = new JSlider(Layout.MIN_COLUMNS, Layout.MAX_COLUMNS, usual.columns());
    rows = new JSlider(2, Layout.ROWS, usual.rows());
    threshold = new JSlider(0, 200, usual.threshold());
    backdrop.setSelectedItem(usual.backdrop());
  }

  public Optional<Choice> show(Dialogs dialogs, boolean hasLevel) {
    JPanel panel = new JPanel(new MigLayout("insets 0, wrap 4", "[][fill, grow][][fill, grow]"));
    panel.add(new CropView(), "span 2");
    panel.add(Texts.name(preview, msg("Preview of the level")), "span 2, w 384!, h 240!");
    panel.add(Texts.label(msg("Drag to crop; click for the whole picture.")), "span 2");
    panel.add(size, "span 2");
    List.of(
            Map.entry(msg("Columns"), columns),
            Map.entry(msg("Rows at most"), rows),
            Map.entry(msg("Threshold"), threshold))
        .forEach(
            row -> {
              panel.add(Texts.labelFor(row.getValue(), row.getKey()));
              panel.add(row.getValue(), "split 2, growx");
              panel.add(valueOf(row.getValue(), row.getKey().english()), "w 30!");
              row.getValue().addChangeListener(event -> refresh());
            });
    panel.add(Texts.labelFor(backdrop, msg("Backdrop")));
    panel.add(backdrop);
    backdrop.addActionListener(event -> refresh());
    refresh();
    return dialogs
        .showPanel(
            msg("Picture to level"),
            panel,
            columns,
            hasLevel
                ? new Answer[] {Answer.AS_NEW_LEVEL, Answer.INTO_THIS_LEVEL}
                : new Answer[] {Answer.AS_NEW_LEVEL})
        .map(answer -> new Choice(layout(), answer));
  }

  private static JLabel valueOf(JSlider slider, String name) {
    JLabel value = new JLabel(String.valueOf(slider.getValue()));
    slider.setName(name);
    value.setName(name + " value");
    slider.addChangeListener(event -> value.setText(String.valueOf(slider.getValue())));
    return value;
  }

  private Layout layout() {
    return PictureImport.fit(
        picture,
        new PictureImport.Options(
            crop,
            columns.getValue(),
            rows.getValue(),
            Choices.chosen(backdrop),
            threshold.getValue()));
  }

  private void refresh() {
    Layout layout = layout();
    preview.setIcon(
        new ImageIcon(LevelPicture.grid(Level.BLANK.withLayout(layout), true).toImage(1)));
    size.setText(
        trn("%d brick", "%d bricks", layout.brickCount())
            + ", "
            + trn("%d column", "%d columns", layout.columns()));
  }

  private final class CropView extends DrawnArea {
    private final double scale =
        Math.min(
            SOURCE_SIZE.getWidth() / picture.getWidth(),
            SOURCE_SIZE.getHeight() / picture.getHeight());
    private Point start = new Point();

    CropView() {
      super(msg("Part of the picture to use"));
      setPreferredSize(SOURCE_SIZE);
      MouseAdapter mouse =
          new MouseAdapter() {
            @Override
            public void mousePressed(MouseEvent event) {
              start = pixelAt(event);
              mouseDragged(event);
            }

            @Override
            public void mouseDragged(MouseEvent event) {
              Point end = pixelAt(event);
              crop =
                  end.equals(start)
                      ? new Rectangle(picture.getWidth(), picture.getHeight())
                      : new Rectangle(start.x, start.y, 1, 1)
                          .union(new Rectangle(end.x, end.y, 1, 1));
              refresh();
              repaint();
            }
          };
      addMouseListener(mouse);
      addMouseMotionListener(mouse);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
      Graphics2D g = (Graphics2D) graphics.create();
      g.scale(scale, scale);
      g.setComposite(AlphaComposite.SrcOver.derive(0.3f));
      g.drawImage(picture, 0, 0, Color.GRAY, null);
      g.setComposite(AlphaComposite.SrcOver);
      g.clip(crop);
      g.drawImage(picture, 0, 0, Color.GRAY, null);
      g.dispose();
    }

    private Point pixelAt(MouseEvent event) {
      return new Point(
          Numbers.clamp((int) (event.getX() / scale), 0, picture.getWidth() - 1),
          Numbers.clamp((int) (event.getY() / scale), 0, picture.getHeight() - 1));
    }
  }
}
