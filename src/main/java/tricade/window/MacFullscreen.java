package tricade.window;

import java.awt.Window;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JFrame;

/**
 * The fullscreen of macOS, in which a window has a space of its own. Its classes exist only in a
 * JDK for macOS, so they are reached by reflection; the jar's manifest exports their package.
 */
record MacFullscreen(JFrame frame, Object application, Method request) {
  private static final String PACKAGE = "com.apple.eawt.";

  /** The consumer is told of each change, be it by the green button. Empty if this JDK has none. */
  static Optional<MacFullscreen> of(JFrame frame, Consumer<Boolean> changed) {
    try {
      Class<?> application = Class.forName(PACKAGE + "Application");
      Class<?> listener = Class.forName(PACKAGE + "FullScreenListener");
      InvocationHandler handler =
          (proxy, method, arguments) -> {
            switch (method.getName()) {
              case "windowEnteredFullScreen" -> changed.accept(true);
              case "windowExitedFullScreen" -> changed.accept(false);
              default -> {}
            }
            return method.getDeclaringClass() == Object.class
                ? method.invoke(changed, arguments)
                : null;
          };
      Class.forName(PACKAGE + "FullScreenUtilities")
          .getMethod("addFullScreenListenerTo", Window.class, listener)
          .invoke(
              null,
              frame,
              Proxy.newProxyInstance(
                  MacFullscreen.class.getClassLoader(), new Class<?>[] {listener}, handler));
      frame.getRootPane().putClientProperty("apple.awt.fullscreenable", true);
      return Optional.of(
          new MacFullscreen(
              frame,
              application.getMethod("getApplication").invoke(null),
              application.getMethod("requestToggleFullScreen", Window.class)));
    } catch (ReflectiveOperationException missing) {
      return Optional.empty();
    }
  }

  void toggle() {
    try {
      request.invoke(application, frame);
    } catch (ReflectiveOperationException e) {
      throw new IllegalStateException("macOS refused to change to or from fullscreen", e);
    }
  }
}
