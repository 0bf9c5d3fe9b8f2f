package tricade.editor;

import java.awt.KeyEventDispatcher;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.util.Arrays;
import java.util.Optional;
import javax.swing.JComboBox;
import javax.swing.MenuSelectionManager;
import javax.swing.text.JTextComponent;
import tricade.editor.tool.Brush;
import tricade.editor.tool.Tool;
import tricade.editor.tool.Toolbox;
import tricade.level.Brick;
import tricade.level.Capsule;

/** The keys for tools, mirrors and the palette, which work wherever no text is being typed. */
final class OneKeyShortcuts implements KeyEventDispatcher {
  private final Window window;
  private final Toolbox toolbox;
  private final Desk desk;
  private boolean capsuleComes;

  OneKeyShortcuts(Window window, Toolbox toolbox, Desk desk) {
    this.window = window;
    this.toolbox = toolbox;
    this.desk = desk;
  }

  @Override
  public boolean dispatchKeyEvent(KeyEvent event) {
    boolean free =
        window.isFocused()
            && !(event.getComponent() instanceof JTextComponent)
            && !(event.getComponent() instanceof JComboBox<?>)
            && MenuSelectionManager.defaultManager().getSelectedPath().length == 0;
    // Ctrl with Alt is how AltGr arrives on Windows.
    boolean modified = event.isMetaDown() || event.isControlDown() != event.isAltDown();
    return event.getID() == KeyEvent.KEY_TYPED
        && free
        && !modified
        && act(Character.toUpperCase(event.getKeyChar()), event.isShiftDown());
  }

  private boolean act(char key, boolean shift) {
    if (capsuleComes) {
      capsuleComes = false;
      Capsule.ALL.stream()
          .filter(capsule -> capsule.symbol() == key)
          .forEach(capsule -> toolbox.choose(new Brush.OfCapsule(capsule)));
      return true;
    }
    if (shift || !Character.isLetter(key)) {
      Optional<Brick> chosen =
          Brick.ALL.stream().filter(brick -> brick.symbol() == key).findFirst();
      chosen.ifPresent(brick -> toolbox.choose(new Brush.OfBrick(brick)));
      return chosen.isPresent();
    }
    switch (key) {
      case 'C' -> capsuleComes = true;
      case 'G' -> desk.toggleGrid();
      case 'X' -> toolbox.mirror(!toolbox.mirrorAcross(), toolbox.mirrorDown());
      case 'Y' -> toolbox.mirror(toolbox.mirrorAcross(), !toolbox.mirrorDown());
      default ->
          Arrays.stream(Tool.values()).filter(tool -> tool.key() == key).forEach(toolbox::choose);
    }
    return true;
  }
}
