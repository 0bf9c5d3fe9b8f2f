package tricade.core;

import java.util.Locale;

/** The systems that Tricade runs on, and every choice that depends on which it is. */
public enum Platform {
  LINUX,
  WINDOWS,
  MAC;

  /** Names another system than the real one, so that its paths can be tried anywhere. */
  public static final String PROPERTY = "tricade.platform";

  public static Platform current() {
    String name =
        System.getProperty(PROPERTY, System.getProperty("os.name", "")).toUpperCase(Locale.ROOT);
    return name.startsWith("WINDOWS") ? WINDOWS : name.startsWith("MAC") ? MAC : LINUX;
  }

  /**
   * Whether fullscreen needs a new frame without a title bar, which loses the keys that are down.
   */
  public boolean remakesFrameForFullscreen() {
    return this == WINDOWS;
  }

  /** Whether the system has its own fullscreen, on Ctrl+Cmd+F, and keeps F11 for itself. */
  public boolean hasNativeFullscreen() {
    return this == MAC;
  }

  /** Whether Alt or F10 leads into the window's menu unless the game consumes it. */
  public boolean keysOpenWindowMenu() {
    return this == WINDOWS;
  }

  /** macOS and Wayland ask the player for a permission before a program may move the pointer. */
  public boolean mayMovePointer() {
    return this == WINDOWS || (this == LINUX && System.getenv("WAYLAND_DISPLAY") == null);
  }

  /** On macOS a scan opens every input device, which raises the Input Monitoring prompt. */
  public boolean scansForPadsUnasked() {
    return this != MAC;
  }

  /** Whether a new pad can be seen without a scan. Elsewhere every scan leaks a little. */
  public boolean listsInputDevices() {
    return this == LINUX;
  }

  /** On Windows one underrun silences sound for up to 400 ms, so the buffer is longer. */
  public int soundBufferMillis() {
    return this == WINDOWS ? 70 : 23;
  }

  /** Whether timed waits come in steps of 15.6 ms unless some thread is in a long sleep. */
  public boolean hasCoarseTimer() {
    return this == WINDOWS;
  }

  /** On Windows a rename fails for as long as a virus scanner holds the file. */
  public int renameAttempts() {
    return this == WINDOWS ? 10 : 1;
  }
}
