package tricade.editor.shell.widget;

import static tricade.language.Messages.trc;

import com.formdev.flatlaf.ui.FlatCheckBoxMenuItemUI;
import com.formdev.flatlaf.ui.FlatMenuItemRenderer;
import com.formdev.flatlaf.ui.FlatMenuItemUI;
import com.formdev.flatlaf.util.SystemInfo;
import java.awt.Font;
import java.awt.event.InputEvent;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.List;
import javax.swing.Icon;
import javax.swing.JComponent;
import javax.swing.JMenuItem;
import javax.swing.KeyStroke;
import javax.swing.UIManager;
import javax.swing.plaf.ComponentUI;
import tricade.input.KeyNames;

/** Names the keys of menu items in the player's language. The JDK goes by the system's. */
public final class Accelerators {
  private Accelerators() {}

  /** For whatever is made, or has its look updated, from now on. */
  static void install() {
    UIManager.put("MenuItemUI", Item.class.getName());
    UIManager.put("CheckBoxMenuItemUI", CheckBoxItem.class.getName());
  }

  /** Such as "Ctrl+Shift+S". */
  public static String nameOf(KeyStroke stroke) {
    List<String> keys = new ArrayList<>();
    if (holds(stroke, InputEvent.META_DOWN_MASK)) {
      keys.add(KeyEvent.getKeyText(KeyEvent.VK_META));
    }
    if (holds(stroke, InputEvent.CTRL_DOWN_MASK)) {
      keys.add(nameOf(KeyEvent.VK_CONTROL));
    }
    if (holds(stroke, InputEvent.ALT_DOWN_MASK)) {
      keys.add(nameOf(KeyEvent.VK_ALT));
    }
    if (holds(stroke, InputEvent.SHIFT_DOWN_MASK)) {
      keys.add(nameOf(KeyEvent.VK_SHIFT));
    }
    keys.add(nameOf(stroke.getKeyCode()));
    return String.join("+", keys);
  }

  private static boolean holds(KeyStroke stroke, int modifier) {
    return (stroke.getModifiers() & modifier) != 0;
  }

  private static String nameOf(int key) {
    return switch (key) {
      // Translators: keys are named as keyboards print them.
      case KeyEvent.VK_CONTROL -> trc("key in a menu", "Ctrl");
      case KeyEvent.VK_ALT -> trc("key in a menu", "Alt");
      case KeyEvent.VK_SHIFT -> trc("key in a menu", "Shift");
      case KeyEvent.VK_ENTER -> trc("key in a menu", "Enter");
      case KeyEvent.VK_ESCAPE -> trc("key in a menu", "Esc");
      case KeyEvent.VK_SPACE -> trc("key in a menu", "Space");
      case KeyEvent.VK_BACK_SPACE -> trc("key in a menu", "Backspace");
      case KeyEvent.VK_DELETE -> trc("key in a menu", "Delete");
      case KeyEvent.VK_INSERT -> trc("key in a menu", "Insert");
      case KeyEvent.VK_HOME -> trc("key in a menu", "Home");
      case KeyEvent.VK_END -> trc("key in a menu", "End");
      case KeyEvent.VK_PAGE_UP -> trc("key in a menu", "Page Up");
      case KeyEvent.VK_PAGE_DOWN -> trc("key in a menu", "Page Down");

      case KeyEvent.VK_LEFT, KeyEvent.VK_RIGHT, KeyEvent.VK_UP, KeyEvent.VK_DOWN ->
          KeyNames.label(key);
      case KeyEvent.VK_MINUS -> "-";
      case KeyEvent.VK_PLUS -> "+";
      case KeyEvent.VK_EQUALS -> "=";
      case KeyEvent.VK_COMMA -> ",";
      case KeyEvent.VK_PERIOD -> ".";
      case KeyEvent.VK_SLASH -> "/";
      case KeyEvent.VK_OPEN_BRACKET -> "[";
      case KeyEvent.VK_CLOSE_BRACKET -> "]";
      default -> KeyEvent.getKeyText(key);
    };
  }

  /** The look of a menu item. Swing finds it by its name. */
  public static final class Item extends FlatMenuItemUI {
    public static ComponentUI createUI(JComponent item) {
      return new Item();
    }

    @Override
    protected FlatMenuItemRenderer createRenderer() {
      return new Renderer(menuItem, checkIcon, arrowIcon, acceleratorFont, acceleratorDelimiter);
    }
  }

  /** The look of a menu item with a tick. Swing finds it by its name. */
  public static final class CheckBoxItem extends FlatCheckBoxMenuItemUI {
    public static ComponentUI createUI(JComponent item) {
      return new CheckBoxItem();
    }

    @Override
    protected FlatMenuItemRenderer createRenderer() {
      return new Renderer(menuItem, checkIcon, arrowIcon, acceleratorFont, acceleratorDelimiter);
    }
  }

  private static final class Renderer extends FlatMenuItemRenderer {
    Renderer(JMenuItem item, Icon check, Icon arrow, Font font, String delimiter) {
      super(item, check, arrow, font, delimiter);
    }

    /** A Mac has symbols for its keys, which are the same in every language. */
    @Override
    protected String getTextForAccelerator(KeyStroke stroke) {
      return SystemInfo.isMacOS ? super.getTextForAccelerator(stroke) : nameOf(stroke);
    }
  }
}
