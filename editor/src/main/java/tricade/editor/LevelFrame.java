package tricade.editor;

import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.beans.PropertyVetoException;
import javax.swing.JInternalFrame;
import javax.swing.JScrollPane;
import tricade.editor.document.Document;
import tricade.editor.tool.Easel;
import tricade.editor.tool.Toolbox;

/** The window of one open level. */
final class LevelFrame extends JInternalFrame {
  private final Easel easel;
  private final GridView view;

  LevelFrame(Document document, Toolbox toolbox, Runnable cursorMoved) {
    super("", true, true, true, false);
    easel = new Easel(document, toolbox);
    view = new GridView(easel, toolbox);
    GridInput.connect(view, easel, toolbox, cursorMoved);
    view.addComponentListener(
        new ComponentAdapter() {
          @Override
          public void componentResized(ComponentEvent event) {
            cursorMoved.run();
          }
        });
    JScrollPane scroller = new JScrollPane(view);
    scroller.setBorder(null);
    setContentPane(scroller);
    setFrameIcon(null);
    setDefaultCloseOperation(DO_NOTHING_ON_CLOSE);
    document.onChange(this::refresh);
    refresh();
  }

  Easel easel() {
    return easel;
  }

  Document document() {
    return easel.document();
  }

  GridView view() {
    return view;
  }

  Preferences.Place place() {
    return Preferences.Place.of(getNormalBounds(), isMaximum());
  }

  void maximise(boolean maximum) {
    unvetoed(() -> setMaximum(maximum));
  }

  void activate() {
    unvetoed(() -> setSelected(true));
    view.requestFocusInWindow();
  }

  private interface Vetoable {
    void run() throws PropertyVetoException;
  }

  private static void unvetoed(Vetoable change) {
    try {
      change.run();
    } catch (PropertyVetoException e) {
      throw new IllegalStateException("nothing here vetoes", e);
    }
  }

  private void refresh() {
    setTitle(Dialogs.plain(document().title() + (document().modified() ? " *" : "")));
    view.repaint();
  }
}
