package tricade.screen.options;

import tricade.input.pad.Gamepads;
import tricade.screen.Sounds;
import tricade.store.Scores;
import tricade.store.Settings;
import tricade.store.SettingsFile;

/** The player's settings, and the parts of the program that have to be told when one changes. */
public final class Options {
  private final SettingsFile file;
  private final Sounds sounds;
  private final Gamepads gamepads;
  private final Scores scores;

  public Options(SettingsFile file, Sounds sounds, Gamepads gamepads, Scores scores) {
    this.file = file;
    this.sounds = sounds;
    this.gamepads = gamepads;
    this.scores = scores;
  }

  Settings settings() {
    return file.settings();
  }

  public void applyVolumes() {
    sounds.setVolumes(settings());
  }

  public void applyPads() {
    gamepads.configure(settings().usesGamepads(), settings().padLayouts);
  }

  void applyKeepScores() {
    scores.keep(settings().keepScores);
  }

  void save() {
    file.save();
  }
}
