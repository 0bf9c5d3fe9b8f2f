package tricade.editor.action;

import java.awt.KeyEventDispatcher;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.MenuSelectionManager;
import javax.swing.text.JTextComponent;
import tricade.bricks.level.Brick;
import tricade.bricks.level.Capsule;
import tricade.editor.canvas.LevelWindows;
import tricade.editor.tool.Brush;
import tricade.editor.tool.Tool;
import tricade.editor.tool.ToolSettings;

/** Single-key shortcuts for tools, mirroring and the palette; off while text is being typed. */
public final class OneKeyShortcuts implements KeyEventDispatcher {
  private final Window window;
  private final ToolSettings toolSettings;
  private final LevelWindows levelWindows;
  private boolean awaitingCapsuleKey;

  public OneKeyShortcuts(Window window, ToolSettings toolSettings, LevelWindows levelWindows) {
    this.window = window;
    this.toolSettings = toolSettings;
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
        && handleKey(Character.toUpperCase(event.getKeyChar()), event.isShiftDown());
  }

  private boolean handleKey(char key, boolean shift) {
    if (awaitingCapsuleKey) {
      awaitingCapsuleKey = false;
      Capsule.ALL.stream()
          .filter(capsule -> capsule.symbol() == key)
          .forEach(capsule -> toolSettings.choose(new Brush.OfCapsule(capsule)));
      return true;
    }
    if (shift || !Character.isLetter(key)) {
      Optional<Brick> chosen =
          Brick.ALL.stream().filter(brick -> brick.symbol() == key).findFirst();
      chosen.ifPresent(brick -> toolSettings.choose(new Brush.OfBrick(brick)));
      return chosen.isPresent();
    }
    switch (key) {
      case 'C' -> awaitingCapsuleKey = true;
      case 'W' -> levelWindows.toggleWholeField();
      case 'M' ->
          levelWindows
              .active()
              .ifPresent(frame -> toolSettings.moveAxis(frame.gridEditor().currentCell()));
      case 'G' -> levelWindows.toggleGrid();
      case 'X' ->
          toolSettings.mirror(!toolSettings.mirrorLeftRight(), toolSettings.mirrorTopBottom());
      case 'Y' ->
          toolSettings.mirror(toolSettings.mirrorLeftRight(), !toolSettings.mirrorTopBottom());
      default ->
          Arrays.stream(Tool.values())
              .filter(tool -> tool.key() == key)
              .forEach(toolSettings::choose);
    }
    return true;
  }
}
