package tricade.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.level.Pack;
import tricade.store.Home;
import tricade.store.Library;
import tricade.store.PackExport;
import tricade.store.PackImport;

/** The {@code import} and {@code export} commands. */
final class PackTransfers {
  private PackTransfers() {}

  static int install(Path file, Home home, Terminal terminal) {
    PackImport.Result result = PackImport.install(file, home);
    result.summary().forEach(terminal::say);
    result.errors().forEach(terminal::complain);
    return result.errors().isEmpty() ? Terminal.FINE : Terminal.BAD_INPUT;
  }

  static int export(Library.Entry entry, Path target, boolean force, Terminal terminal) {
    PackExport.refuseSource(entry, target);
    if (!force
        && Files.isRegularFile(target)
        && target.toFile().length() > 0
        && !PackExport.isEarlierExport(target)) {
      throw new BadInput(target + " exists and is no earlier export; --force replaces it");
    }
    PackExport.write(entry, target).forEach(note -> terminal.say("approximated: " + note));
    terminal.say(
        "Exported "
            + entry.pack().name()
            + " ("
            + Numbers.count(entry.pack().levels().size(), "level")
            + ") to "
            + target);
    return reportErrors(entry.pack(), terminal);
  }

  static int reportErrors(Pack pack, Terminal terminal) {
    pack.errors().forEach(terminal::complain);
    return pack.errors().isEmpty() ? Terminal.FINE : Terminal.BAD_INPUT;
  }
}
