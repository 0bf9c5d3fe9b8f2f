package tricade.editor.canvas;

import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.beans.PropertyVetoException;
import javax.swing.JInternalFrame;
import javax.swing.JScrollPane;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Level;
import tricade.content.Parsed;
import tricade.editor.dialog.Dialogs;
import tricade.editor.document.Document;
import tricade.editor.tool.GridEditor;
import tricade.editor.tool.ToolSettings;
import tricade.store.Disk;

/** The window of one open level. */
public final class LevelFrame extends JInternalFrame {
  private final GridEditor gridEditor;
  private final GridView view;

  /** The level in the list that this is a copy of, if it has no file to edit. */
  private @Nullable Parsed<Level> original;

  /** Whether it was opened only to be looked at, and so makes way for the next such level. */
  private boolean glance;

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

  /** Whether it shows that row of the pack list. */
  public boolean shows(Parsed<Level> parsed) {
    return parsed.editable()
        ? document().isFile(Disk.path(parsed.file()))
        : document().file().isEmpty() && parsed.equals(original);
  }

  public void setOriginal(Parsed<Level> parsed) {
    original = parsed;
  }

  public void setGlance(boolean on) {
    glance = on;
  }

  /** Whether it can be closed unasked without anyone missing it. */
  public boolean isDisposable() {
    return (glance || (document().file().isEmpty() && document().level().equals(Level.BLANK)))
        && document().history().isEmpty()
        && !document().modified();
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
