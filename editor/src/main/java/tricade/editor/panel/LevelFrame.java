package tricade.editor.panel;

import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.beans.PropertyVetoException;
import javax.swing.JInternalFrame;
import javax.swing.JScrollPane;
import tricade.editor.document.Document;
import tricade.editor.tool.GridEditor;
import tricade.editor.tool.ToolSettings;

/** The window of one open level. */
public final class LevelFrame extends JInternalFrame {
  private final GridEditor gridEditor;
  private final GridView view;

  LevelFrame(Document document, ToolSettings toolSettings, Runnable cursorMoved) {
    super("", true, true, true, false);
    gridEditor = new GridEditor(document, toolSettings);
    view = new GridView(gridEditor, toolSettings);
    GridInput.connect(view, gridEditor, toolSettings, cursorMoved);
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

  public GridEditor gridEditor() {
    return gridEditor;
  }

  public Document document() {
    return gridEditor.document();
  }

  public GridView view() {
    return view;
  }

  public void maximise(boolean maximum) {
    runVetoable(() -> setMaximum(maximum));
  }

  public void activate() {
    runVetoable(() -> setSelected(true));
    view.requestFocusInWindow();
  }

  private interface Vetoable {
    void run() throws PropertyVetoException;
  }

  private static void runVetoable(Vetoable change) {
    try {
      change.run();
    } catch (PropertyVetoException e) {
      throw new IllegalStateException("nothing here vetoes", e);
    }
  }

  private void refresh() {
    setTitle(Dialogs.asPlainText(document().title() + (document().modified() ? " *" : "")));
    view.repaint();
  }
}
