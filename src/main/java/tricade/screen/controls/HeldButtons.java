package tricade.screen.controls;

import tricade.core.Controls;
import tricade.store.Settings;

/**
 * Spares one player the holding of buttons, as the assists say: a press then switches on, and the
 * next one off.
 */
public final class HeldButtons {
  private final Settings settings;
  private boolean firing;
  private boolean focused;
  private boolean focusWasDown;

  public HeldButtons(Settings settings) {
    this.settings = settings;
  }

  /**
   * Once for each tick. Autofire only holds fire down, so it neither serves a ball nor takes an
   * upgrade.
   */
  public Controls apply(Controls real) {
    firing = settings.toggleButtons && (firing ^ real.firePressed());
    focused = settings.toggleButtons && (focused ^ (real.focus() && !focusWasDown));
    focusWasDown = real.focus();
    return real.holding(
        settings.autofire || (settings.toggleButtons ? firing : real.fireHeld()),
        settings.toggleButtons ? focused : real.focus());
  }
}
