package tricade.editor.shell.action;

import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.nio.file.Path;
import java.util.function.Consumer;
import javax.swing.DropMode;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPopupMenu;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import tricade.desktop.FileDrop;
import tricade.editor.shell.panel.PackList;
import tricade.editor.shell.widget.Dialogs;

/**
 * In the pack list a double click keeps a level open, dragging moves it, and the right button has a
 * menu.
 */
public final class PackListMouse extends TransferHandler {
  private static final DataFlavor ROW = new DataFlavor(Integer.class, "a row of the pack list");

  private final PackList list;
  private final PackActions packActions;
  private final Dialogs dialogs;
  private final Consumer<Path> onFileDropped;

  private PackListMouse(
      PackList list, PackActions packActions, Dialogs dialogs, Consumer<Path> onFileDropped) {
    this.list = list;
    this.packActions = packActions;
    this.dialogs = dialogs;
    this.onFileDropped = onFileDropped;
  }

  public static void connect(
      PackList list,
      JPopupMenu menu,
      PackActions packActions,
      Dialogs dialogs,
      Consumer<Path> onFileDropped) {
    list.setDragEnabled(true);
    list.setDropMode(DropMode.INSERT);
    list.setTransferHandler(new PackListMouse(list, packActions, dialogs, onFileDropped));
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2) {
              dialogs.runOrShowError(packActions::keepOpen);
            }
          }

          @Override
          public void mousePressed(MouseEvent event) {
            int row = list.locationToIndex(event.getPoint());
            if ((event.isPopupTrigger() || SwingUtilities.isRightMouseButton(event))
                && row >= 0
                && !list.isSelectedIndex(row)) {
              list.setSelectedIndex(row);
            }
            showMenu(event);
          }

          @Override
          public void mouseReleased(MouseEvent event) {
            // A level that has just opened has taken the keyboard, which belongs where the click
            // was.
            if (event.getClickCount() < 2) {
              SwingUtilities.invokeLater(list::requestFocusInWindow);
            }
            showMenu(event);
          }

          /** Later, so that the level which was clicked has opened first. */
          private void showMenu(MouseEvent event) {
            if (event.isPopupTrigger()) {
              SwingUtilities.invokeLater(() -> menu.show(list, event.getX(), event.getY()));
            }
          }
        });
  }

  @Override
  public int getSourceActions(JComponent source) {
    return packActions.canChangeLevels() ? MOVE : NONE;
  }

  @Override
  protected Transferable createTransferable(JComponent source) {
    int row = list.getSelectedIndex();
    return new Transferable() {
      @Override
      public DataFlavor[] getTransferDataFlavors() {
        return new DataFlavor[] {ROW};
      }

      @Override
      public boolean isDataFlavorSupported(DataFlavor flavor) {
        return ROW.equals(flavor);
      }

      @Override
      public Object getTransferData(DataFlavor flavor) throws UnsupportedFlavorException {
        if (!isDataFlavorSupported(flavor)) {
          throw new UnsupportedFlavorException(flavor);
        }
        return row;
      }
    };
  }

  @Override
  public boolean canImport(TransferSupport support) {
    if (support.isDrop() && support.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
      // A move would have the file manager delete the original.
      support.setDropAction(COPY);
      return true;
    }
    return support.isDrop() && support.isDataFlavorSupported(ROW) && packActions.canChangeLevels();
  }

  @Override
  public boolean importData(TransferSupport support) {
    if (!canImport(support) || !support.isDataFlavorSupported(ROW)) {
      return support.isDrop() && FileDrop.deliver(support.getTransferable(), onFileDropped);
    }
    int gap = ((JList.DropLocation) support.getDropLocation()).getIndex();

    SwingUtilities.invokeLater(
        () -> dialogs.runOrShowError(() -> packActions.moveTo(list.rowAt(gap))));
    return true;
  }
}
