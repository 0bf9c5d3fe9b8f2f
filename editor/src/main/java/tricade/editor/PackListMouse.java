package tricade.editor;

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
import tricade.gfx.FileDrop;
import tricade.level.Reading;

/** In the pack list a double click opens a level, and dragging moves it. */
final class PackListMouse extends TransferHandler {
  private static final DataFlavor ROW = new DataFlavor(Integer.class, "a row of the pack list");

  private final JList<Reading> list;
  private final PackCommands commands;
  private final Dialogs dialogs;
  private final Consumer<Path> dropped;

  private PackListMouse(
      JList<Reading> list, PackCommands commands, Dialogs dialogs, Consumer<Path> dropped) {
    this.list = list;
    this.commands = commands;
    this.dialogs = dialogs;
    this.dropped = dropped;
  }

  static void connect(
      JList<Reading> list, PackCommands commands, Dialogs dialogs, Consumer<Path> dropped) {
    list.setDragEnabled(true);
    list.setDropMode(DropMode.INSERT);
    list.setTransferHandler(new PackListMouse(list, commands, dialogs, dropped));
    list.addMouseListener(
        new MouseAdapter() {
          @Override
          public void mouseClicked(MouseEvent event) {
            if (event.getClickCount() == 2) {
              dialogs.attempt(commands::openChosen);
            }
          }
        });
  }

  @Override
  public int getSourceActions(JComponent source) {
    return commands.canChangeLevel() ? MOVE : NONE;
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
    return support.isDrop() && support.isDataFlavorSupported(ROW) && commands.canChangeLevel();
  }

  @Override
  public boolean importData(TransferSupport support) {
    if (!canImport(support) || !support.isDataFlavorSupported(ROW)) {
      return support.isDrop() && FileDrop.deliver(support.getTransferable(), dropped);
    }
    int gap = ((JList.DropLocation) support.getDropLocation()).getIndex();
    int position = gap > list.getSelectedIndex() ? gap - 1 : gap;
    SwingUtilities.invokeLater(() -> dialogs.attempt(() -> commands.moveTo(position)));
    return true;
  }
}
