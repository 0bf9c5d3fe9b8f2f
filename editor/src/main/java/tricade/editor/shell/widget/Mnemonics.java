package tricade.editor.shell.widget;

import java.awt.event.KeyEvent;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Set;
import javax.swing.JMenu;
import javax.swing.JMenuBar;

/**
 * Hands out the letters that go with Alt: for each text, the first of its own that is still free.
 */
public final class Mnemonics {
  private final Set<Integer> taken = new HashSet<>();

  /** For the menus' titles as they are now. */
  public static void assign(JMenuBar bar) {
    Mnemonics mnemonics = new Mnemonics();
    for (int index = 0; index < bar.getMenuCount(); index++) {
      JMenu menu = bar.getMenu(index);
      int letter = mnemonics.take(menu.getText());
      menu.setMnemonic(keyAt(menu.getText(), letter));
      // Swing finds the letter to underline only if it is a Latin one.
      menu.setDisplayedMnemonicIndex(letter);
    }
  }

  /** The key for that text. */
  int keyFor(String text) {
    return keyAt(text, take(text));
  }

  /**
   * Returns its index, or -1 if none is free. A letter with an accent may have no key of its own.
   */
  private int take(String text) {
    for (int index = 0; index < text.length(); index++) {
      if (Character.isLetter(text.charAt(index))
          && Normalizer.isNormalized(text.substring(index, index + 1), Normalizer.Form.NFD)
          && keyAt(text, index) != KeyEvent.VK_UNDEFINED
          && taken.add(keyAt(text, index))) {
        return index;
      }
    }
    return -1;
  }

  private static int keyAt(String text, int index) {
    return index < 0
        ? KeyEvent.VK_UNDEFINED
        : KeyEvent.getExtendedKeyCodeForChar(text.charAt(index));
  }
}
