package tricade.editor.action;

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
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import tricade.desktop.FileDrop;
import tricade.editor.panel.Dialogs;
import tricade.level.ParsedLevel;

/** In the pack list a double click opens a level, and dragging moves it. */
public final class PackListMouse extends TransferHandler {
  private static final DataFlavor ROW = new DataFlavor(Integer.class, "a row of the pack list");

  private final JList<ParsedLevel> list;
  private final PackActions packActions;
  private final Dialogs dialogs;
  private final Consumer<Path> onFileDropped;

  private PackListMouse(
      JList<ParsedLevel> list,
      PackActions packActions,
      Dialogs dialogs,
      Consumer<Path> onFileDropped) {
    this.list = list;
    this.packActions = packActions;
    this.dialogs = dialogs;
    this.onFileDropped = onFileDropped;
  }

  public static void connect(
      JList<ParsedLevel> list,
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
              dialogs.runOrShowError(packActions::openSelected);
            }
          }
        });
  }

  @Override
  public int getSourceActions(JComponent source) {
    return packActions.canChangeLevel() ? MOVE : NONE;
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
    return support.isDrop() && support.isDataFlavorSupported(ROW) && packActions.canChangeLevel();
  }

  @Override
  public boolean importData(TransferSupport support) {
    if (!canImport(support) || !support.isDataFlavorSupported(ROW)) {
      return support.isDrop() && FileDrop.deliver(support.getTransferable(), onFileDropped);
    }
    int gap = ((JList.DropLocation) support.getDropLocation()).getIndex();
    int position = gap > list.getSelectedIndex() ? gap - 1 : gap;
    SwingUtilities.invokeLater(() -> dialogs.runOrShowError(() -> packActions.moveTo(position)));
    return true;
  }
}
