package tricade.editor.bricks;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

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
import tricade.editor.bricks.tool.Brush;
import tricade.editor.bricks.tool.ToolSettings;
import tricade.editor.shell.widget.FittedLabel;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shell.widget.Texts;
import tricade.gfx.Bitmap;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.language.Message;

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
  private record Swatch(Brush brush, Message name, char symbol, Bitmap picture) {
    Message shortcut() {
      String key = String.valueOf(symbol);
      return brush instanceof Brush.OfCapsule
          ? msgc("keys", "C, then %s", key)
          : Character.isLetter(symbol) ? msgc("keys", "Shift+%s", key) : Message.verbatim(key);
    }
  }

  private final ToolSettings toolSettings;
  private final Map<Swatch, JToggleButton> buttons = new LinkedHashMap<>();
  private final JLabel name = Panels.bold(new JLabel());
  private final JLabel effect = new FittedLabel();
  private CapsuleSet capsules = CapsuleSet.ROUND;

  public PalettePanel(ToolSettings toolSettings, int columns) {
    super(
        new MigLayout(
            "insets 4 8 2 8, gap 1 0, hidemode 3, wrap " + columns,
            ("[" + SWATCH_WIDTH + "::, fill]").repeat(columns)));
    this.toolSettings = toolSettings;
    add(name, "span, w 0:0:");
    add(effect, "span, wmin 0");
    add(new JSeparator(), "span, gaptop 2, gapbottom 2");
    heading(msgc("things to break", "Bricks"), msgc("keys", "Shift + letter"));
    Brick.ALL.forEach(
        brick ->
            add(
                new Swatch(
                    new Brush.OfBrick(brick),
                    brick.label(),
                    brick.symbol(),
                    BricksArt.brick(brick).still())));
    heading(msg("Capsules"), msgc("keys", "C, then the symbol"));
    Capsule.ALL.forEach(
        capsule ->
            add(
                new Swatch(
                    new Brush.OfCapsule(capsule),
                    capsule.label(),
                    capsule.symbol(),
                    BricksArt.capsule(capsule).still())));

    toolSettings.onChange(this::showSelected);
    showSelected();
  }

  /** Shows those capsules alone. One in hand that is not among them gives way to a brick. */
  void offer(CapsuleSet wanted) {
    if (wanted != capsules) {
      capsules = wanted;
      buttons.forEach(this::refresh);
      if (!isOffered(toolSettings.brush())) {
        toolSettings.choose(new Brush.OfBrick(Brick.RED));
      }
      showSelected();
    }
  }

  private boolean isOffered(Brush brush) {
    return !(brush instanceof Brush.OfCapsule of) || capsules.has(of.capsule());
  }

  private Message effectOf(Swatch swatch) {
    return swatch.brush() instanceof Brush.OfBrick of
        ? of.brick().effect()
        : capsules.effectOf(((Brush.OfCapsule) swatch.brush()).capsule());
  }

  private void refresh(Swatch swatch, JToggleButton button) {
    button.setVisible(isOffered(swatch.brush()));
    Texts.tip(
        button,
        // Translators: A brick or capsule, what it does, and its keys.
        msg("%1$s: %2$s  (%3$s)", swatch.name(), effectOf(swatch), swatch.shortcut()));
  }

  private void heading(Message title, Message keys) {
    JLabel hint = Texts.label(keys);
    hint.setHorizontalAlignment(SwingConstants.RIGHT);
    hint.setEnabled(false);
    add(Panels.heading(title), "span, split 2, growx 0" + (buttons.isEmpty() ? "" : ", newline 4"));
    add(hint);
  }

  private void add(Swatch swatch) {
    JToggleButton button = Texts.text(new JToggleButton(icon(swatch)), swatch.name());
    button.setName(
        (swatch.brush() instanceof Brush.OfBrick ? "brick " : "capsule ")
            + swatch.name().english());
    Texts.name(button, swatch.brush().label());
    refresh(swatch, button);
    button.setVerticalTextPosition(SwingConstants.BOTTOM);
    button.setHorizontalTextPosition(SwingConstants.CENTER);
    button.setIconTextGap(0);
    button.setFocusable(false);
    Texts.follow(button, () -> styleToFit(button));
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
    add(button, "wmin pref, top, h " + SWATCH_HEIGHT + "!");
  }

  /** A long name gets smaller type; one that is too long even for that widens its column. */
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
    Texts.text(name, msg("%1$s (%2$s)", swatch.name(), swatch.shortcut()));
    Texts.text(effect, effectOf(swatch));
  }
}
