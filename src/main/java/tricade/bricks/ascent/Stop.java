package tricade.bricks.ascent;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The kinds of place on the map, with what each risks and pays. */
public enum Stop {
  PLAIN("Round", "A lost ball costs a life", "Pays an upgrade", 1, null),
  HARD("Hard round", "A fast ball, enemies and traps", "Pays two upgrades", 2, null),
  REPAIR("Repair", "No round, and so no upgrade", "Pays one more life", 0, null),
  LANDSLIDE("Landslide", BonusGame.LANDSLIDE),
  GALLERY("Gallery", BonusGame.GALLERY),
  JUGGLE("Juggle", BonusGame.JUGGLE),
  DOWNPOUR("Downpour", BonusGame.DOWNPOUR),
  BOSS("Boss", "A boss", "Pays an upgrade", 1, null);

  static final List<Stop> BONUS_GAMES =
      Arrays.stream(values()).filter(stop -> stop.game != null).toList();

  private final String label;
  private final String risk;
  private final String pay;
  final int upgrades;
  private final @Nullable BonusGame game;

  Stop(String label, BonusGame game) {
    this(label, game.task(), "No risk. A win pays an upgrade", 1, game);
  }

  Stop(String label, String risk, String pay, int upgrades, @Nullable BonusGame game) {
    this.label = label;
    this.risk = risk;
    this.pay = pay;
    this.upgrades = upgrades;
    this.game = game;
  }

  public String label() {
    return label;
  }

  public String risk() {
    return risk;
  }

  public String pay() {
    return pay;
  }

  public Optional<BonusGame> game() {
    return Optional.ofNullable(game);
  }
}
