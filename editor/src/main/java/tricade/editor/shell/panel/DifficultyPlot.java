package tricade.editor.shell.panel;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import java.util.List;
import java.util.OptionalDouble;
import javax.swing.UIManager;
import tricade.core.Numbers;
import tricade.editor.shell.widget.DrawnArea;

/** A pack's difficulty, level by level. Those that are not rated yet leave a gap. */
final class DifficultyPlot extends DrawnArea {
  private static final int MARGIN = 22;
  private static final Color LINE = new Color(0xFF9018);

  private List<OptionalDouble> values = List.of();

  DifficultyPlot() {
    super(msg("Plot of the difficulty"));
    setPreferredSize(new Dimension(600, 110));
  }

  void show(List<OptionalDouble> difficulties) {
    values = difficulties;
    repaint();
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Graphics2D g = (Graphics2D) graphics.create();
    g.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
    double most =
        Math.ceil(values.stream().flatMapToDouble(OptionalDouble::stream).reduce(1, Math::max));
    int bottom = getHeight() - MARGIN;
    g.setColor(UIManager.getColor("Label.disabledForeground"));
    g.drawPolyline(new int[] {MARGIN, MARGIN, getWidth()}, new int[] {4, bottom, bottom}, 3);
    g.drawString(Numbers.plain(most), 2, 14);
    g.drawString("0", 2, bottom);
    g.drawString(
        tr("Difficulty (lives lost + minutes), from level 1 to %d", values.size()),
        MARGIN,
        getHeight() - 4);
    g.setColor(LINE);
    g.setStroke(new BasicStroke(1.5f));
    Path2D line = new Path2D.Double();
    for (int i = 0; i < values.size(); i++) {
      if (values.get(i).isPresent()) {
        double x = MARGIN + (i + 0.5) * (getWidth() - MARGIN) / values.size();
        double y = bottom - values.get(i).getAsDouble() / most * (bottom - 6);
        if (i > 0 && values.get(i - 1).isPresent()) {
          line.lineTo(x, y);
        } else {
          line.moveTo(x, y);
        }
        g.fill(new Ellipse2D.Double(x - 2.5, y - 2.5, 5, 5));
      }
    }
    g.draw(line);
    g.dispose();
  }
}
