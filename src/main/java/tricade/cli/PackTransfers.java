package tricade.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import tricade.content.Pack;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.play.Game;
import tricade.store.Home;
import tricade.store.pack.Library;
import tricade.store.pack.PackExport;
import tricade.store.pack.PackFiles;
import tricade.store.pack.PackImport;
import tricade.store.pack.PackZip;

/** The {@code import} and {@code export} commands. */
final class PackTransfers {
  private PackTransfers() {}

  static int install(Path file, Home home, List<Game> games, Terminal terminal) {
    PackImport.Result result = PackImport.install(file, home, Game.contentTypes(games));
    result.summaryMessages().forEach(line -> terminal.say(line.english()));
    result.errorMessages().forEach(line -> terminal.complain(line.english()));
    return result.errorMessages().isEmpty() ? Terminal.FINE : Terminal.BAD_INPUT;
  }

  /** The pack at that path, or of that name in any game's library. One with levels comes first. */
  static Library.Entry<?> find(String nameOrPath, List<Game> games) {
    List<Library<?>> libraries =
        games.stream().<Library<?>>map(game -> game.levels().library()).toList();
    return libraries.stream()
        .<Library.Entry<?>>flatMap(library -> library.entry(nameOrPath).stream())
        .min(
            Comparator.comparing(
                entry ->
                    entry.pack().parsedLevels().stream()
                        .noneMatch(parsed -> parsed.level() != null)))
        .orElseThrow(
            () ->
                Ids.unknown(
                    nameOrPath,
                    "pack",
                    libraries.stream()
                        .flatMap(library -> library.entries().stream())
                        .map(entry -> entry.pack().name())
                        .distinct()
                        .toList()));
  }

  static int export(
      Library.Entry<?> entry, Path target, boolean force, List<Game> games, Terminal terminal) {
    PackExport.refuseSource(entry, target);
    if (!force
        && Files.isRegularFile(target)
        && target.toFile().length() > 0
        && !PackExport.isEarlierExport(entry.pack().type(), target)) {
      throw new BadInput(target + " exists and is no earlier export; --force replaces it");
    }
    PackExport.export(entry, target)
        .forEach(note -> terminal.say("approximated: " + note.english()));
    // A folder goes into a zip whole, with the files of every game.
    Path source = entry.path();
    List<Pack<?>> packs =
        source != null && Files.isDirectory(source) && PackZip.isZip(target)
            ? PackFiles.readAny(Game.contentTypes(games), source)
            : List.of(entry.pack());
    terminal.say(
        "Exported "
            + entry.pack().name()
            + packs.stream().map(Pack::size).collect(Collectors.joining(", ", " (", ")"))
            + " to "
            + target);
    return packs.stream().mapToInt(pack -> reportErrors(pack, terminal)).max().orElseThrow();
  }

  static int reportErrors(Pack<?> pack, Terminal terminal) {
    pack.errors().forEach(terminal::complain);
    return pack.errors().isEmpty() ? Terminal.FINE : Terminal.BAD_INPUT;
  }
}
