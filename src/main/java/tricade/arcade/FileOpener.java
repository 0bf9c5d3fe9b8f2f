package tricade.arcade;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.content.ContentType;
import tricade.core.BadInput;
import tricade.play.Game;
import tricade.play.replay.Replay;
import tricade.store.Home;
import tricade.store.pack.PackImport;

/**
 * Takes a file that the player has dropped or chosen: a replay is shown; levels are imported, and
 * shown in their list.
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
        wiring.runner().request(() -> show(file, replay));
      } else {
        install(file);
      }
    } catch (BadInput e) {
      wiring.notices().post(e.getLocalizedMessage());
    }
  }

  private void show(Path file, Replay replay) {
    try {
      wiring.navigator().show(wiring.replay(replay));
      wiring.shelves().receive(file);
    } catch (BadInput e) {
      wiring.notices().post(e.getLocalizedMessage());
    }
  }

  private void install(Path file) {
    Home home = wiring.files().home();
    List<ContentType<?>> types = Game.contentTypes(wiring.games());
    Optional<PackImport.Installed> known = PackImport.alreadyInstalled(file, home, types);
    if (known.isPresent()) {
      showInList(known.get());
      return;
    }
    PackImport.Result result = PackImport.install(file, home, types);
    Stream.concat(result.summaryMessages().stream(), result.errorMessages().stream())
        .forEach(line -> wiring.notices().post(line.shown()));
    result.packs().stream().findFirst().ifPresent(this::showInList);
  }

  /** A run that is on screen is not interrupted for that. */
  private void showInList(PackImport.Installed installed) {
    Game game = Game.playing(installed.pack().type(), wiring.games());
    wiring
        .runner()
        .request(
            () -> {
              if (wiring.navigator().current().session().isEmpty()) {
                wiring
                    .navigator()
                    .show(wiring.levels(game, game.levels()).choosing(installed.path()));
              }
            });
  }
}
