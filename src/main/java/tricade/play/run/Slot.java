package tricade.play.run;

import tricade.play.Game;
import tricade.play.Setup;

/**
 * The place of a run among the saved ones. Starting a run from a menu asks about the one that holds
 * the same slot, and leaves all others alone.
 *
 * @param mode empty where the kind has one slot for all modes; a pack may hold levels for two
 * @param pack its name, or empty
 */
public record Slot(Kind kind, String mode, String pack, int players) {
  /** What sort of run a slot is for. */
  public enum Kind {
    MODE,
    PRACTICE,
    PACK,
    CONSOLE
  }

  public static Slot of(Setup setup, Standing standing) {
    if (standing == Standing.CHANGED_BY_CONSOLE) {
      return new Slot(Kind.CONSOLE, "", "", 1);
    } else if (setup.pack() != null && !setup.practice()) {
      return new Slot(Kind.PACK, setup.mode(), setup.packName(), setup.players());
    }
    return setup.practice()
        ? new Slot(Kind.PRACTICE, "", "", setup.players())
        : new Slot(Kind.MODE, setup.mode(), "", setup.players());
  }

  public String label(Game game) {
    return switch (kind) {
          case MODE -> game.modeLabel(mode);
          case PRACTICE -> "PRACTICE";
          case PACK -> pack;
          case CONSOLE -> "CONSOLE RUN";
        }
        + (players > 1 ? " 2P" : "");
  }
}
