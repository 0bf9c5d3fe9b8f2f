package tricade.play.run;

import static tricade.language.Messages.tr;

import tricade.play.Daily;
import tricade.play.Dates;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.shipped.ShippedTitles;

/**
 * The place of a run among the saved ones. Starting a run from a menu asks about the one that holds
 * the same slot, and leaves all others alone.
 *
 * @param mode empty where the kind has one slot for all modes; a pack may hold levels for two
 * @param pack its name, the date of a daily run, or empty
 */
public record Slot(Kind kind, String mode, String pack, int players) {
  /** What sort of run a slot is for. */
  public enum Kind {
    MODE,
    PRACTICE,
    PACK,
    RACE,
    CONSOLE
  }

  public static final Slot RACE = new Slot(Kind.RACE, "", "", 1);

  /** Of any run but a race. */
  public static Slot of(Setup setup, Standing standing) {
    if (standing == Standing.CHANGED_BY_CONSOLE) {
      return new Slot(Kind.CONSOLE, "", "", 1);
    } else if (setup.pack() != null && !setup.practice()) {
      return new Slot(Kind.PACK, setup.mode(), setup.packName(), setup.players());
    }
    return setup.practice()
        ? new Slot(Kind.PRACTICE, "", "", setup.players())
        : new Slot(Kind.MODE, setup.mode(), setup.date(), setup.players());
  }

  public String label(Game game) {
    return switch (kind) {
          case MODE ->
              pack.isEmpty() || pack.equals(Daily.today().toString())
                  ? game.modeLabel(mode)
                  : Dates.day(pack) + " " + game.modeLabel(mode);
          case PRACTICE -> tr("PRACTICE");
          case RACE -> tr("RACE");
          case PACK -> ShippedTitles.shown(pack);
          case CONSOLE -> tr("CONSOLE RUN");
        }
        + // Translators: short for two players.
        (players > 1 ? " " + tr("2P") : "");
  }
}
