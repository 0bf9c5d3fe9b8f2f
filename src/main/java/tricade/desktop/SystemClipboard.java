package tricade.desktop;

import static tricade.language.Messages.msg;

import java.awt.HeadlessException;
import java.awt.Toolkit;
import java.awt.datatransfer.DataFlavor;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.UnsupportedFlavorException;
import java.io.IOException;
import tricade.core.BadInput;

/** Text on the desktop's clipboard. */
public final class SystemClipboard {
  private SystemClipboard() {}

  public static String text() {
    try {
      return (String)
          Toolkit.getDefaultToolkit().getSystemClipboard().getData(DataFlavor.stringFlavor);
    } catch (UnsupportedFlavorException
        | IOException
        | IllegalStateException
        | HeadlessException e) {
      throw new BadInput(msg("there is no text on the clipboard"));
    }
  }

  public static void put(String text) {
    try {
      Toolkit.getDefaultToolkit().getSystemClipboard().setContents(new StringSelection(text), null);
    } catch (IllegalStateException e) {
      throw new BadInput(msg("another program is holding the clipboard; try again"));
    }
  }
}
