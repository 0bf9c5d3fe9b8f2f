package tricade.screen.options;

import java.util.List;
import tricade.input.Input;
import tricade.input.pad.Gamepads;
import tricade.screen.Sounds;
import tricade.store.Scores;
import tricade.store.Settings;
import tricade.store.SettingsFile;
import tricade.store.language.Language;
import tricade.store.language.Languages;

/** The player's settings, and the parts of the program that have to be told when one changes. */
public final class Options {
  private final SettingsFile file;
  private final Sounds sounds;
  private final Gamepads gamepads;
  private final Scores scores;
  private final Languages languages;

  public Options(
      SettingsFile file, Sounds sounds, Gamepads gamepads, Scores scores, Languages languages) {
    this.file = file;
    this.sounds = sounds;
    this.gamepads = gamepads;
    this.scores = scores;
    this.languages = languages;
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

  Language language() {
    return languages.current();
  }

  /** To the next one for 1, and the one before for -1. */
  void turnLanguage(int by) {
    List<Language> all = languages.all();
    languages.choose(all.get(Math.floorMod(all.indexOf(language()) + by, all.size())));
  }

  /** Writes whatever that input has changed. */
  void saveAfter(Input input) {
    if (!input.strokes().isEmpty() || input.pointer().clicked()) {
      save();
    }
  }

  void save() {
    file.save();
  }
}
