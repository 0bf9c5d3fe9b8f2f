package tricade.editor.shell.action;

import java.awt.KeyEventDispatcher;
import java.awt.Window;
import java.awt.event.KeyEvent;
import javax.swing.JComboBox;
import javax.swing.MenuSelectionManager;
import javax.swing.text.JTextComponent;
import tricade.editor.shell.frame.LevelWindows;

/** Single-key shortcuts of the level in front; off while text is being typed. */
public final class OneKeyShortcuts implements KeyEventDispatcher {
  private final Window window;

  private final LevelWindows levelWindows;

  public OneKeyShortcuts(Window window, LevelWindows levelWindows) {
    this.window = window;

    this.levelWindows = levelWindows;
  }

  @Override
  public boolean dispatchKeyEvent(KeyEvent event) {
    boolean shortcutsApply =
        window.isFocused()
            && !(event.getComponent() instanceof JTextComponent)
            && !(event.getComponent() instanceof JComboBox<?>)
            && MenuSelectionManager.defaultManager().getSelectedPath().length == 0;
    // Lists and scroll panes would take these keys for themselves.
    if (window.isFocused()
        && event.isControlDown()
        && (event.getKeyCode() == KeyEvent.VK_PAGE_DOWN
            || event.getKeyCode() == KeyEvent.VK_PAGE_UP)) {
      if (event.getID() == KeyEvent.KEY_PRESSED) {
        levelWindows.activateNext(event.getKeyCode() == KeyEvent.VK_PAGE_DOWN ? 1 : -1);
      }
      return true;
    }
    // Ctrl with Alt is how AltGr arrives on Windows.
    boolean modifierHeld = event.isMetaDown() || event.isControlDown() != event.isAltDown();
    return event.getID() == KeyEvent.KEY_TYPED
        && shortcutsApply
        && !modifierHeld
        && levelWindows
            .active()
            .filter(
                frame ->
                    frame
                        .view()
                        .shortcut(Character.toUpperCase(event.getKeyChar()), event.isShiftDown()))
            .isPresent();
  }
}
