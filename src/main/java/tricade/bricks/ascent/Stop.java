package tricade.bricks.ascent;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.language.Labelled;
import tricade.language.Message;

/** The kinds of place on the map, with what each risks and pays. */
public enum Stop implements Labelled {
  PLAIN(msg("Round"), msg("A lost ball costs a life"), msg("Pays an upgrade"), 1, null),
  HARD(msg("Hard round"), msg("A fast ball, enemies and traps"), msg("Pays two upgrades"), 2, null),
  REPAIR(msg("Repair"), msg("No round, and so no upgrade"), msg("Pays one more life"), 0, null),
  LANDSLIDE(msgc("bonus game", "Landslide"), BonusGame.LANDSLIDE),
  GALLERY(msgc("bonus game", "Gallery"), BonusGame.GALLERY),
  JUGGLE(msgc("bonus game", "Juggle"), BonusGame.JUGGLE),
  DOWNPOUR(msgc("bonus game", "Downpour"), BonusGame.DOWNPOUR),
  BOSS(msg("Boss"), msg("A boss"), msg("Pays an upgrade"), 1, null);

  static final List<Stop> BONUS_GAMES =
      Arrays.stream(values()).filter(stop -> stop.game != null).toList();

  private final Message label;
  private final Message risk;
  private final Message pay;
  final int upgrades;
  private final @Nullable BonusGame game;

  Stop(Message label, BonusGame game) {
    this(label, game.task(), msg("No risk. A win pays an upgrade"), 1, game);
  }

  Stop(Message label, Message risk, Message pay, int upgrades, @Nullable BonusGame game) {
    this.label = label;
    this.risk = risk;
    this.pay = pay;
    this.upgrades = upgrades;
    this.game = game;
  }

  @Override
  public Message label() {
    return label;
  }

  public Message risk() {
    return risk;
  }

  public Message pay() {
    return pay;
  }

  public Optional<BonusGame> game() {
    return Optional.ofNullable(game);
  }
}
