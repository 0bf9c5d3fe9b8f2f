package tricade.editor.shell.widget;

import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.text.BreakIterator;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JLabel;
import javax.swing.plaf.basic.BasicGraphicsUtils;
import tricade.language.Messages;

/**
 * A label whose room is fixed, so that nothing around it moves as its text changes. A text that is
 * too long for one line is broken into several, in smaller type if need be.
 */
public final class FittedLabel extends JLabel {
  private static final float SMALLEST = 0.75f;

  /** The lines of the text in one size of type. */
  private record Block(FontMetrics metrics, List<String> lines) {
    int lineHeight() {
      return metrics.getAscent() + metrics.getDescent() - 1;
    }

    int height() {
      return lines.size() * lineHeight();
    }
  }

  /** It asks for no width, and for the height of two lines in its smallest type. */
  @Override
  public Dimension getPreferredSize() {
    return new Dimension(0, 2 * new Block(getFontMetrics(smallest()), List.of()).lineHeight());
  }

  @Override
  public Dimension getMinimumSize() {
    return getPreferredSize();
  }

  /** Whether even the smallest type leaves something out. Its tool tip then has the whole text. */
  public boolean isCut() {
    return !fits(block());
  }

  @Override
  public void setText(String text) {
    super.setText(text);
    setToolTipText(text.isEmpty() ? null : text);
  }

  @Override
  protected void paintComponent(Graphics graphics) {
    Block block = block();
    Graphics g = graphics.create();
    g.setFont(block.metrics().getFont());
    g.setColor(getForeground());
    int y = Math.max(0, (getHeight() - block.height()) / 2) + block.metrics().getAscent() - 1;
    for (String line : block.lines()) {
      BasicGraphicsUtils.drawString(this, (Graphics2D) g, line, 0, y);
      y += block.lineHeight();
    }
    g.dispose();
  }

  private Font smallest() {
    return getFont().deriveFont((float) Math.round(getFont().getSize() * SMALLEST));
  }

  private Block block() {
    Block block = broken(getFont());
    for (int size = getFont().getSize() - 1; !fits(block) && size >= smallest().getSize(); size--) {
      block = broken(getFont().deriveFont((float) size));
    }
    return block;
  }

  private boolean fits(Block block) {
    return block.height() <= getHeight()
        && block.lines().stream().allMatch(line -> block.metrics().stringWidth(line) <= getWidth());
  }

  private Block broken(Font font) {
    FontMetrics metrics = getFontMetrics(font);
    String text = getText();
    BreakIterator breaks = BreakIterator.getLineInstance(Messages.locale());
    breaks.setText(text);
    List<String> lines = new ArrayList<>();
    int start = 0;
    int end = 0;
    for (int next = breaks.next(); next != BreakIterator.DONE; next = breaks.next()) {
      if (end > start && metrics.stringWidth(text.substring(start, next).strip()) > getWidth()) {
        lines.add(text.substring(start, end).strip());
        start = end;
      }
      end = next;
    }
    lines.add(text.substring(start).strip());
    return new Block(metrics, lines);
  }
}
