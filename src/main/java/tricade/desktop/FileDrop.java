package tricade.desktop;

import java.awt.Component;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.Transferable;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.awt.dnd.DnDConstants;
import java.awt.dnd.DropTarget;
import java.awt.dnd.DropTargetAdapter;
import java.awt.dnd.DropTargetDropEvent;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.SwingUtilities;

/** Lets files be dropped on a component. */
public final class FileDrop extends DropTargetAdapter {
  private final Consumer<Path> receiver;

  private FileDrop(Consumer<Path> receiver) {
    this.receiver = receiver;
  }

  /** The receiver gets each file on Swing's thread, once the drag has ended. */
  public static void accept(Component component, Consumer<Path> receiver) {
    component.setDropTarget(
        new DropTarget(component, DnDConstants.ACTION_COPY, new FileDrop(receiver)));
  }

  /** Hands the files over, and says whether there were any. */
  public static boolean deliver(Transferable dropped, Consumer<Path> receiver) {
    if (!dropped.isDataFlavorSupported(DataFlavor.javaFileListFlavor)) {
      return false;
    }
    try {
      for (Object file : (List<?>) dropped.getTransferData(DataFlavor.javaFileListFlavor)) {
        SwingUtilities.invokeLater(() -> receiver.accept(((File) file).toPath()));
      }
      return true;
    } catch (UnsupportedFlavorException | IOException notFiles) {
      return false;
    }
  }

  @Override
  public void drop(DropTargetDropEvent event) {
    event.acceptDrop(DnDConstants.ACTION_COPY);
    event.dropComplete(deliver(event.getTransferable(), receiver));
  }
}
