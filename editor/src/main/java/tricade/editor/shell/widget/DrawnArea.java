package tricade.editor.shell.widget;

import javax.accessibility.Accessible;
import javax.accessibility.AccessibleContext;
import javax.accessibility.AccessibleRole;
import javax.swing.JComponent;
import tricade.language.Message;

/** A component that paints itself, and that screen readers know by a name. */
public abstract class DrawnArea extends JComponent implements Accessible {
  protected DrawnArea(Message name) {
    Texts.name(this, name);
  }

  @Override
  public final AccessibleContext getAccessibleContext() {
    if (accessibleContext == null) {
      accessibleContext =
          new AccessibleJComponent() {
            @Override
            public AccessibleRole getAccessibleRole() {
              return AccessibleRole.CANVAS;
            }
          };
    }
    return accessibleContext;
  }
}
