package tricade.editor.shooter;

import static tricade.language.Messages.msg;

import com.formdev.flatlaf.FlatClientProperties;
import javax.swing.JPanel;
import javax.swing.JTabbedPane;
import net.miginfocom.swing.MigLayout;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Panels;
import tricade.editor.shell.widget.Texts;
import tricade.language.Message;

/** The right side of a stage or a world: tabs of palettes above the inspector. */
final class SidePanel extends JPanel {
  private static final int USUAL_WIDTH = 318;

  private final JTabbedPane palettes = Texts.name(new JTabbedPane(), msg("Palettes"));

  /** The height of the palettes is in pixels, or in percent of the window's. */
  SidePanel(Inspector inspector, String paletteHeight) {
    MigLayout layout = new MigLayout("fill, insets 0, gap 0, wrap, hidemode 3", "[fill]");
    setLayout(layout);
    palettes.putClientProperty(
        FlatClientProperties.STYLE, "tabHeight: 24; tabInsets: 2,7,2,7; font: -1");
    ActionFactory.onKey(palettes, "DOWN", palettes::transferFocus);
    add(palettes, "h " + paletteHeight + "!, wmin 0");
    add(Panels.scrolling(inspector), "h 0:0:, grow, pushy, wmin 0");
    Texts.follow(
        this,
        () ->
            layout.setColumnConstraints(
                "["
                    + (USUAL_WIDTH - Inspector.LEAST_LABEL_WIDTH + inspector.labelWidth())
                    + "!, fill]"));
  }

  void addPalette(Message title, DropPalette palette) {
    Texts.addTab(palettes, title, Panels.scrolling(palette));
  }

  void showPalettes(boolean shown) {
    palettes.setVisible(shown);
  }
}
