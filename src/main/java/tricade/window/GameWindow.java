package tricade.window;

import java.awt.AWTError;
import java.awt.Color;
import java.awt.Cursor;
import java.awt.Desktop;
import java.awt.FileDialog;
import java.awt.GraphicsDevice;
import java.awt.GraphicsEnvironment;
import java.awt.HeadlessException;
import java.awt.Point;
import java.awt.Toolkit;
import java.awt.desktop.QuitResponse;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;
import javax.swing.SwingUtilities;
import javax.swing.Timer;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Bounds;
import tricade.core.Platform;
import tricade.desktop.FileDrop;
import tricade.gfx.Bitmap;
import tricade.gfx.Frame;
import tricade.input.InputQueue;
import tricade.store.WindowPlace;
import tricade.ui.Widgets;

/** The game's window. The loop's thread presents frames; all else happens on Swing's thread. */
public final class GameWindow {
  /** What the window reports, on Swing's thread. */
  public interface Listener {
    void closeBoxClicked();

    /**
     * The system asks the program to end, as at Cmd+Q or a log-out on macOS, and waits for the
     * answer.
     */
    void systemQuit(QuitResponse response);

    void moved(WindowPlace place);

    void dropped(Path file);

    /** The window has gained the focus. */
    void lookForPads();

    /** The player has pressed one of the fullscreen keys. */
    void fullscreenToggled(boolean on);
  }

  /** A change of mode takes the focus away for a moment, which is no reason to pause. */
  private static final int SETTLE_MILLIS = 600;

  /** A frame that is made anew can take this long to get the focus. */
  private static final int REMAKE_MILLIS = 3000;

  private static final int POINTER_WATCH_MILLIS = 10;

  private final JFrame frame = new JFrame("Tricade");
  private final GameCanvas canvas = new GameCanvas();
  private final InputQueue input;
  private final Listener listener;
  private final Object presenting = new Object();
  private final Cursor noCursor;
  private final Timer settling;
  private final Timer pointerWatch;
  private final PointerLock pointerLock = PointerLock.of(canvas);
  private final WindowPlacement placement;
  private final Optional<MacFullscreen> macFullscreen;
  private @Nullable WindowPlace beforeFullscreen;
  private boolean pointerHeld;
  private volatile boolean fullscreen;
  private volatile boolean minimised;
  private boolean pointerHidden;
  private long focusDueBy = System.nanoTime();

  private GameWindow(InputQueue input, Listener listener) {
    this.listener = listener;
    this.input = input;
    FileDrop.accept(canvas, listener::dropped);
    noCursor =
        frame
            .getToolkit()
            .createCustomCursor(
                new BufferedImage(16, 16, BufferedImage.TYPE_INT_ARGB), new Point(), "none");
    settling =
        new Timer(
            SETTLE_MILLIS,
            event -> {
              restoreBounds();
              noticeLostFocus();
            });
    settling.setRepeats(false);
    Bitmap icon = Widgets.SPRITES.still("icon");
    frame.setIconImages(List.of(icon.toImage(1), icon.toImage(4)));
    frame.setDefaultCloseOperation(WindowConstants.DO_NOTHING_ON_CLOSE);
    frame.getContentPane().setBackground(Color.BLACK);
    frame.add(canvas);
    placement = new WindowPlacement(frame, canvas, () -> !fullscreen, listener::moved);
    macFullscreen =
        Platform.current().hasNativeFullscreen()
            ? MacFullscreen.of(frame, this::followSystem)
            : Optional.empty();
    if (Platform.current() == Platform.MAC
        && Desktop.getDesktop().isSupported(Desktop.Action.APP_QUIT_HANDLER)) {
      Desktop.getDesktop().setQuitHandler((event, response) -> listener.systemQuit(response));
    }
    InputRelay relay =
        new InputRelay(
            canvas,
            input,
            pointerLock,
            () -> {
              setFullscreen(!fullscreen);
              listener.fullscreenToggled(fullscreen);
            });
    relay.connect();
    // Until the canvas has the focus, the frame has it.
    frame.addKeyListener(relay);
    pointerWatch = new Timer(POINTER_WATCH_MILLIS, event -> relay.fetchPointer());
    listen();
  }

  /** Makes the window, still hidden. Not for Swing's own thread. */
  public static GameWindow make(InputQueue input, Listener listener) {
    try {
      if (GraphicsEnvironment.isHeadless()) {
        throw new HeadlessException();
      }
      Toolkit.getDefaultToolkit();
    } catch (HeadlessException | AWTError | LinkageError e) {
      throw new BadInput(
          "there is no display to open a window on; 'run', 'show' and 'check' work without one");
    }
    return CompletableFuture.supplyAsync(
            () -> new GameWindow(input, listener), SwingUtilities::invokeLater)
        .join();
  }

  /** Puts the window where it was left, if anywhere, and from now on reports where it is moved. */
  public void rememberPlace(@Nullable WindowPlace place) {
    if (place != null) {
      placement.restore(place);
    }
    frame.addComponentListener(placement);
  }

  public void show() {
    acceptFilesFromFinder();
    frame.setVisible(true);
    frame.setExtendedState(frame.getExtendedState() & ~JFrame.ICONIFIED);
    frame.toFront();
    canvas.requestFocus();
  }

  public void hide() {
    leaveFullscreen();
    frame.setVisible(false);
  }

  public void leaveFullscreen() {
    setFullscreen(false);
  }

  public Optional<Path> chooseFile(String title) {
    leaveFullscreen();
    FileDialog dialog = new FileDialog(frame, title, FileDialog.LOAD);
    dialog.setVisible(true);
    dialog.dispose();
    return Arrays.stream(dialog.getFiles()).findFirst().map(File::toPath);
  }

  public void close() {
    synchronized (presenting) {
      settling.stop();
      pointerWatch.stop();
      placement.stop();
      frame.dispose();
    }
  }

  public void setFullscreen(boolean on) {
    if (on == fullscreen) {
      return;
    }
    synchronized (presenting) {
      if (!fullscreen && !settling.isRunning()) {
        beforeFullscreen = placement.current();
      }
      fullscreen = !fullscreen;
      settling.restart();
      input.forgetPointer();
      if (macFullscreen.isPresent()) {
        macFullscreen.get().toggle();
        return;
      }
      GraphicsDevice screen = frame.getGraphicsConfiguration().getDevice();
      if (Platform.current() != Platform.LINUX || !screen.isFullScreenSupported()) {
        // Here a frame keeps its title bar unless it is made anew without one.
        input.releaseKeys();
        frame.dispose();
        frame.setExtendedState(JFrame.NORMAL);
        frame.setUndecorated(fullscreen);
        if (fullscreen) {
          frame.setBounds(screen.getDefaultConfiguration().getBounds());
        } else {
          // A maximised frame goes back to the bounds that it had when it was shown.
          restoreBounds();
        }
        frame.setVisible(true);
        focusDueBy = System.nanoTime() + REMAKE_MILLIS * 1_000_000L;
        settling.restart();
      } else {
        screen.setFullScreenWindow(fullscreen ? frame : null);
      }
      restoreBounds();
      canvas.requestFocus();
    }
  }

  boolean canBeSeen() {
    return !minimised && frame.isShowing();
  }

  boolean isMinimised() {
    return minimised;
  }

  boolean hasFocus() {
    return frame.isFocused();
  }

  boolean needsFrame() {
    return canvas.needsFrame();
  }

  /** Returns the height at which its scene was drawn; 0 if it has none. */
  int present(Frame picture, boolean wholePixels) {
    synchronized (presenting) {
      canvas.keepWholePixels(wholePixels);
      return canvas.present(picture);
    }
  }

  void holdPointer(boolean hold, Bounds range) {
    pointerLock.keepWithin(range);
    if (hold != pointerHeld) {
      pointerHeld = hold;
      SwingUtilities.invokeLater(
          () -> {
            pointerLock.setLocked(hold);
            if (hold) {
              pointerWatch.start();
            } else {
              pointerWatch.stop();
            }
          });
    }
  }

  void hidePointer(boolean hide) {
    if (hide != pointerHidden) {
      pointerHidden = hide;
      SwingUtilities.invokeLater(
          () -> canvas.setCursor(hide ? noCursor : Cursor.getDefaultCursor()));
    }
  }

  /**
   * On macOS a double-clicked file comes as an event, not as an argument. It waits there for a
   * handler, which is therefore set only once the program can open it.
   */
  private void acceptFilesFromFinder() {
    if (Platform.current() == Platform.MAC
        && Desktop.getDesktop().isSupported(Desktop.Action.APP_OPEN_FILE)) {
      Desktop.getDesktop()
          .setOpenFileHandler(
              event -> event.getFiles().forEach(file -> listener.dropped(file.toPath())));
    }
  }

  /** Done twice, because a window manager may put the window elsewhere after the first time. */
  private void restoreBounds() {
    if (!fullscreen && beforeFullscreen != null && macFullscreen.isEmpty()) {
      placement.restore(beforeFullscreen);
    }
  }

  private void followSystem(boolean on) {
    fullscreen = on;
    listener.fullscreenToggled(on);
  }

  private void noticeLostFocus() {
    if (!frame.isFocused() && System.nanoTime() - focusDueBy < 0) {
      settling.restart();
    } else if (!settling.isRunning() && !frame.isFocused()) {
      pointerLock.setLocked(false);
      input.focusLost();
    }
  }

  private void listen() {
    WindowAdapter adapter =
        new WindowAdapter() {
          @Override
          public void windowClosing(WindowEvent event) {
            listener.closeBoxClicked();
          }

          @Override
          public void windowGainedFocus(WindowEvent event) {
            canvas.requestFocusInWindow();
            input.focusGained();
            SystemLayout.tell(input.layout());
            listener.lookForPads();
          }

          @Override
          public void windowLostFocus(WindowEvent event) {
            noticeLostFocus();
          }

          @Override
          public void windowIconified(WindowEvent event) {
            minimised = true;
            input.focusLost();
          }

          @Override
          public void windowDeiconified(WindowEvent event) {
            minimised = false;
          }
        };
    frame.addWindowListener(adapter);
    frame.addWindowFocusListener(adapter);
  }
}
