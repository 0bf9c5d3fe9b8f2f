package tricade.store;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import tricade.core.Bounds;
import tricade.core.Difficulty;
import tricade.core.Platform;

/** The options, as {@code settings.json} holds them. What the file lacks keeps its default. */
public final class Settings {
  public static final Bounds VOLUME = new Bounds(0, 100);
  public static final Bounds SENSITIVITY = new Bounds(50, 300);
  public static final Bounds DEAD_ZONE = new Bounds(5, 60);

  public static final Bounds SPEED = new Bounds(50, 100);

  /** This and the next four are in percent. */
  public int musicVolume = 70;

  public int effectsVolume = 90;
  public int mouseSensitivity = 100;
  public int deadZone = 20;
  public int gameSpeed = 100;
  public Difficulty difficulty = Difficulty.NORMAL;
  public boolean fullscreen;
  public boolean reducedFlashes;
  public boolean scanlines;
  public boolean wholePixels;
  public boolean keepScores = true;
  public boolean askBeforeRewind = true;
  public boolean ballPath;
  public boolean autofire;
  public boolean toggleButtons;
  public boolean plainBackground;
  public boolean mono;

  /** Null until the player has chosen; see {@link #shakes}. */
  public @Nullable Boolean shake;

  /** The keys of each action that the player has changed, by their positions on a US keyboard. */
  public Map<String, List<String>> keys = new TreeMap<>();

  /** The same as releases 1 and 2 stored it, by the letters of the player's layout. */
  public Map<String, List<String>> bindings = new TreeMap<>();

  /** Null until the player has chosen; see {@link #usesGamepads}. */
  public @Nullable Boolean gamepads;

  /**
   * For each pad that was set up by hand, by its name: which of its controls is which pad key. One
   * whose set-up was skipped has none.
   */
  public Map<String, Map<String, String>> padLayouts = new TreeMap<>();

  /** A code such as {@code pt-BR}; null until the player has chosen, for the system's. */
  public @Nullable String language;

  /** The name on the last answer in a race, until a scoreboard has a later one. */
  public @Nullable String raceName;

  public @Nullable WindowPlace window;

  public boolean usesGamepads() {
    return gamepads == null ? Platform.current().scansForPadsUnasked() : gamepads;
  }

  /** In releases 1 and 2 reduced flashes also stopped the shake. */
  public boolean shakes() {
    return shake == null ? !reducedFlashes : shake;
  }

  /** Leaves the shake as it is. */
  public void setFlashes(boolean on) {
    shake = shakes();
    reducedFlashes = !on;
  }

  /** Brings values that were edited by hand back into range. */
  public Settings withinRange() {
    musicVolume = (int) VOLUME.clamp(musicVolume);
    effectsVolume = (int) VOLUME.clamp(effectsVolume);
    mouseSensitivity = (int) SENSITIVITY.clamp(mouseSensitivity);
    deadZone = (int) DEAD_ZONE.clamp(deadZone);
    gameSpeed = (int) SPEED.clamp(gameSpeed);
    difficulty = Objects.requireNonNullElse(difficulty, Difficulty.NORMAL);
    keys = withoutNulls(keys);
    bindings = withoutNulls(bindings);
    padLayouts =
        new TreeMap<>(
            Objects.requireNonNullElse(padLayouts, Map.<String, Map<String, String>>of()));
    padLayouts
        .values()
        .removeIf(layout -> layout == null || layout.values().stream().anyMatch(Objects::isNull));
    return this;
  }

  private static Map<String, List<String>> withoutNulls(@Nullable Map<String, List<String>> read) {
    Map<String, List<String>> whole =
        new TreeMap<>(Objects.requireNonNullElse(read, Map.<String, List<String>>of()));
    whole.values().removeIf(names -> names == null || names.stream().anyMatch(Objects::isNull));
    return whole;
  }
}
