package tricade.cli;

import java.time.Duration;
import java.util.List;
import java.util.Locale;
import tricade.core.Ids;
import tricade.play.achievement.Achievement;
import tricade.play.achievement.Catalogue;
import tricade.play.achievement.Ledger;

/** What {@code stats} prints. */
final class LifetimeReport {
  private LifetimeReport() {}

  static void print(Catalogue catalogue, Ledger ledger, Terminal terminal) {
    for (Catalogue.OfGame own : catalogue.games()) {
      Duration time = ledger.timePlayed(own.game());
      terminal.say(Ids.label(own.game().id()));
      terminal.say(
          line(
              "Time played",
              String.format(
                  Locale.ROOT,
                  "%d:%02d:%02d",
                  time.toHours(),
                  time.toMinutesPart(),
                  time.toSecondsPart())));
      own.statistics()
          .forEach(
              each -> terminal.say(line(each.label().english(), ledger.count(own.game(), each))));
    }
    List<Achievement> all = catalogue.all();
    terminal.say("Achievements");
    for (Achievement each : all) {
      if (ledger.has(each)) {
        terminal.say(
            line(
                each.label().english(),
                ledger.dayOf(each).map(day -> "earned " + day).orElse("earned")));
      } else if (ledger.progress(each) > 0) {
        terminal.say(
            line(each.label().english(), ledger.progress(each) + " of " + each.goal().target()));
      }
    }
    terminal.say("achievements=" + ledger.earnedOf(all) + " achievements_total=" + all.size());
  }

  private static String line(String label, Object value) {
    return String.format(Locale.ROOT, "  %-26s%s", label, value);
  }
}
