package tricade.editor.bricks;

import com.formdev.flatlaf.FlatClientProperties;
import com.formdev.flatlaf.util.UIScale;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.util.LinkedHashMap;
import java.util.Map;
import javax.swing.Icon;
import javax.swing.ImageIcon;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSeparator;
import javax.swing.JToggleButton;
import javax.swing.SwingConstants;
import net.miginfocom.swing.MigLayout;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.bricks.view.BricksArt;
import tricade.core.Ids;
import tricade.editor.bricks.tool.Brush;
import tricade.editor.bricks.tool.ToolSettings;
import tricade.editor.shell.widget.Panels;
import tricade.gfx.Bitmap;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;

/** A button for each brick and capsule, with a description of the selected or hovered one. */
public final class PalettePanel extends JPanel {

  private static final int SWATCH_WIDTH = 70;

  /** Low enough for every row to show on a screen 768 pixels high. */
  private static final int SWATCH_HEIGHT = 40;

  private static final String STYLE =
      String.join(
          "; ",
          "buttonType: toolBarButton",
          "margin: 1,0,0,0",
          "minimumWidth: 0",
          "toolbar.spacingInsets: 0,0,0,0",
          "toolbar.selectedBackground: $List.selectionBackground",
          "toolbar.selectedForeground: $List.selectionForeground");

  /** A palette entry. The symbol is its shortcut, and its letter in level files. */
  private record Swatch(Brush brush, String name, String effect, char symbol, Bitmap picture) {
    String shortcut() {
      return brush instanceof Brush.OfCapsule
          ? "C, then " + symbol
          : Character.isLetter(symbol) ? "Shift+" + symbol : String.valueOf(symbol);
    }
  }

  private final ToolSettings toolSettings;
  private final Map<Swatch, JToggleButton> buttons = new LinkedHashMap<>();
  private final JLabel name = Panels.heading("");
  private final JLabel effect = new JLabel();

  public PalettePanel(ToolSettings toolSettings, int columns) {
    super(
        new MigLayout(
            "insets 4 8 2 8, gap 1 0, wrap " + columns,
            ("[" + SWATCH_WIDTH + "!, fill]").repeat(columns)));
    this.toolSettings = toolSettings;
    add(name, "span, wmin 0");
    add(effect, "span, wmin 0");
    add(new JSeparator(), "span, gaptop 2, gapbottom 2");
    heading("Bricks", "Shift + letter");
    Brick.ALL.forEach(
        brick ->
            add(
                new Swatch(
                    new Brush.OfBrick(brick),
                    Ids.label(brick),
                    brick.effect(),
                    brick.symbol(),
                    BricksArt.brick(brick).still())));
    heading("Capsules", "C, then the symbol");
    Capsule.ALL.forEach(
        capsule ->
            add(
                new Swatch(
                    new Brush.OfCapsule(capsule),
                    Ids.label(capsule),
                    capsule.describe(),
                    capsule.symbol(),
                    BricksArt.capsule(capsule).still())));

    toolSettings.onChange(this::showSelected);
    showSelected();
  }

  private void heading(String title, String keys) {
    JLabel hint = new JLabel(keys, SwingConstants.RIGHT);
    hint.setEnabled(false);
    add(Panels.heading(title), buttons.isEmpty() ? "" : "newline 4");
    add(hint, "span, wmin 0");
  }

  private void add(Swatch swatch) {
    JToggleButton button = new JToggleButton(swatch.name(), icon(swatch));
    button.setName(
        (swatch.brush() instanceof Brush.OfBrick ? "brick " : "capsule ") + swatch.name());
    button.setToolTipText(swatch.name() + ": " + swatch.effect() + "  (" + swatch.shortcut() + ")");
    button.setVerticalTextPosition(SwingConstants.BOTTOM);
    button.setHorizontalTextPosition(SwingConstants.CENTER);
    button.setIconTextGap(0);
    button.setFocusable(false);
    styleToFit(button);
    button.addActionListener(event -> toolSettings.choose(swatch.brush()));
    button.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseEntered(MouseEvent event) {
            describe(swatch);
          }

          @Override
          public void mouseExited(MouseEvent event) {
            showSelected();
          }
        });
    buttons.put(swatch, button);
    add(button, "wmin 0, top, h " + SWATCH_HEIGHT + "!");
  }

  /** A long name gets smaller type, so that it is not cut short. */
  private static void styleToFit(JToggleButton button) {
    for (int smaller = 4; smaller <= 6; smaller++) {
      button.putClientProperty(FlatClientProperties.STYLE, STYLE + "; font: -" + smaller);
      if (button.getPreferredSize().width <= UIScale.scale(SWATCH_WIDTH)) {
        return;
      }
    }
  }

  /** The sprite, with its shortcut beside it. */
  private static Icon icon(Swatch swatch) {
    Bitmap bitmap = new Bitmap(32, 12);
    bitmap.clear(Palette.DUSK);
    bitmap.drawCentred(swatch.picture(), 12, 6);
    PixelFont.centred(bitmap, String.valueOf(swatch.symbol()), 28, -1, Palette.SILVER);
    return new ImageIcon(bitmap.toImage(2));
  }

  private void showSelected() {
    buttons.forEach(
        (swatch, button) -> {
          button.setSelected(swatch.brush().equals(toolSettings.brush()));
          if (button.isSelected()) {
            describe(swatch);
          }
        });
  }

  private void describe(Swatch swatch) {
    name.setText(swatch.name() + "   (" + swatch.shortcut() + ")");
    effect.setText(swatch.effect());
    effect.setToolTipText(swatch.effect());
  }
}
