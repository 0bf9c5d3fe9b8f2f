package tricade.cli;

import java.nio.file.Path;
import tricade.core.Numbers;
import tricade.level.Pack;
import tricade.store.Home;
import tricade.store.Library;
import tricade.store.PackExchange;

/** The {@code import} and {@code export} commands. */
final class PackTransfers {
  private PackTransfers() {}

  static int install(Path file, Home home, Terminal terminal) {
    PackExchange.Installed installed = PackExchange.install(file, home);
    terminal.say(installed.summary());
    return reportErrors(installed.pack(), terminal);
  }

  static int export(Library.Entry entry, Path target, Terminal terminal) {
    PackExchange.export(entry, target).forEach(note -> terminal.say("approximated: " + note));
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
