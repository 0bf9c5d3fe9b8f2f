package tricade.arcade;

import java.nio.file.Path;
import tricade.core.BadInput;
import tricade.play.Game;
import tricade.play.replay.Replay;
import tricade.store.pack.PackImport;

/**
 * Takes a file that the player has dropped or chosen: a replay is shown, anything else imported.
 */
final class FileOpener {
  private final Wiring wiring;

  FileOpener(Wiring wiring) {
    this.wiring = wiring;
  }

  void open(Path file) {
    try {
      if (Replay.isReplay(file)) {
        Replay replay = Replay.read(file);
        wiring.runner().request(() -> show(replay));
      } else {
        install(file);
      }
    } catch (BadInput e) {
      wiring.notices().post(e.getMessage());
    }
  }

  private void show(Replay replay) {
    try {
      wiring.navigator().show(wiring.replay(replay));
    } catch (BadInput e) {
      wiring.notices().post(e.getMessage());
    }
  }

  private void install(Path file) {
    PackImport.Result result =
        PackImport.install(file, wiring.files().home(), Game.contentTypes(wiring.games()));
    result.summary().forEach(wiring.notices()::post);
    result.errors().forEach(wiring.notices()::post);
  }
}
