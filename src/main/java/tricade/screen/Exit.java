package tricade.screen;

import java.util.List;
import tricade.language.Message;
import tricade.store.SettingsFile;
import tricade.store.WriteQueue;
import tricade.ui.Notices;

/** Ends the program without losing anything unasked. */
public final class Exit {
  private final Navigator navigator;
  private final Host host;
  private final SettingsFile settingsFile;
  private final WriteQueue writes;
  private final Notices notices;

  public Exit(
      Navigator navigator,
      Host host,
      SettingsFile settingsFile,
      WriteQueue writes,
      Notices notices) {
    this.navigator = navigator;
    this.host = host;
    this.settingsFile = settingsFile;
    this.writes = writes;
    this.notices = notices;
  }

  /** How the player quits: the program ends once everything is saved, or they choose to lose it. */
  public void saveAndQuit() {
    List<String> failures = finishWrites().stream().map(Message::shown).toList();
    if (failures.isEmpty()) {
      host.exit();
      return;
    }
    Screen current = navigator.current();
    Screen covered = current instanceof SaveFailedScreen earlier ? earlier.covered() : current;
    // The screen says it all, and in more room.
    notices.withdraw(failures);
    host.showWindow();
    navigator.show(new SaveFailedScreen(navigator, this, covered.interrupted(), failures));
  }

  /** Asks nothing: what fails to save is reported as the program ends. */
  public void quitAnyway() {
    host.exit();
  }

  /** Writes all that is unsaved, and returns a line in English for each thing that could not be. */
  public List<String> saveAll() {
    return finishWrites().stream().map(Message::english).toList();
  }

  private List<Message> finishWrites() {
    navigator.current().save();
    settingsFile.save();
    return writes.flush();
  }
}
