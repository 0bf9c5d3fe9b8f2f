package tricade.bricks.duel;

import static tricade.language.Messages.msg;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.bricks.BricksEvent;
import tricade.bricks.level.Level;
import tricade.core.Command;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Numbers;
import tricade.core.Outcome;
import tricade.core.Rng;
import tricade.core.RunFigures;
import tricade.core.Skill;
import tricade.core.SkilledBot;
import tricade.core.Snapshot;
import tricade.core.Status;
import tricade.core.Ticks;
import tricade.core.Value;
import tricade.core.Variable;
import tricade.core.World;
import tricade.language.Message;
import tricade.shipped.ShippedTitles;

/**
 * A match of Duel: the best of five bouts, each in the next arena. It is won if the left player
 * wins, or if two people play.
 */
public final class DuelWorld implements World {
  public static final int BOUTS_TO_WIN = 3;
  private static final int PAUSE_TICKS = Ticks.of(2.5);

  private final List<Level> arenas;

  private final Difficulty difficulty;
  private final Rng rng;
  private final List<Event> events = new ArrayList<>();
  private final RunFigures figures = new RunFigures(RunFigures.Feat.RETURNS);

  /** The skill of the bot that plays the right side; null if a person does. */
  private final @Nullable Skill opponent;

  private final SkilledBot opponentBot;

  /** The winner of each bout so far, from 0. */
  private final List<Integer> winners = new ArrayList<>();

  private Bout bout;
  private int arenaIndex;
  private int tick;
  private int boutBeganAt;

  /** Counts down after a bout. */
  private int pause;

  /** The first bout is in the arena of that index. */
  public DuelWorld(
      List<Level> arenas,
      int firstArena,
      @Nullable Skill opponent,
      long seed,
      Difficulty difficulty) {
    this.arenas = arenas;

    this.opponent = opponent;
    this.difficulty = difficulty;
    rng = new Rng(seed);
    bout = begin(firstArena);
    opponentBot = new SkilledBot(new DuelBot(this, 1), seed + 1);
  }

  @Override
  public void tick(List<Controls> players, Consumer<Event> receiver) {
    if (outcome() != Outcome.PLAYING) {
      return;
    }
    tick = Numbers.cappedSum(tick, 1);
    if (pause == 0) {
      bout.tick(
              List.of(
                  players.get(0),
                  opponent == null ? players.get(1) : opponentBot.nextControls(opponent)))
          .ifPresent(
              winner -> {
                winners.add(winner);
                pause = PAUSE_TICKS;
              });
    } else if (--pause == 0) {
      bout = begin(arenaIndex + 1);
    }
    events.stream()
        .filter(
            event ->
                event.kind() == BricksEvent.PADDLE_BOUNCE
                    && (opponent == null || event.x() < WIDTH / 2.0))
        .forEach(event -> figures.noteHit());
    events.forEach(receiver);
    events.clear();
  }

  public Bout bout() {
    return bout;
  }

  /** From 1. */
  public int boutNumber() {
    return winners.size() + (pause == 0 ? 1 : 0);
  }

  public int boutsWon(int player) {
    return Collections.frequency(winners, player);
  }

  /** Who has just won the bout, until the next begins. */
  public Optional<Integer> boutWinner() {
    return pause == 0 ? Optional.empty() : Optional.of(winners.get(winners.size() - 1));
  }

  public Optional<Skill> opponent() {
    return Optional.ofNullable(opponent);
  }

  int arenaCount() {
    return arenas.size();
  }

  /** Begins the bout anew in the arena of that number, from 1. */
  void goToArena(int number) {
    pause = 0;
    bout = begin(number - 1);
  }

  int sinceBoutBegan() {
    return tick - boutBeganAt;
  }

  @Override
  public Outcome outcome() {
    if (boutsWon(0) < BOUTS_TO_WIN && boutsWon(1) < BOUTS_TO_WIN) {
      return Outcome.PLAYING;
    }
    return boutsWon(0) == BOUTS_TO_WIN || opponent == null ? Outcome.WON : Outcome.LOST;
  }

  @Override
  public RunFigures figures() {
    return figures;
  }

  /** Its lives are the bouts that the left player can still lose. */
  @Override
  public Status status() {
    return new Status(
        tick, boutNumber(), boutsWon(0), BOUTS_TO_WIN - boutsWon(1), DuelConsole.details(this));
  }

  @Override
  public OptionalInt concededPoints() {
    return OptionalInt.of(boutsWon(1));
  }

  @Override
  public List<Command> commands() {
    return DuelConsole.commands(this);
  }

  @Override
  public List<Variable> variables() {
    return List.of();
  }

  @Override
  public Message verdict() {
    boolean leftWon = boutsWon(0) == BOUTS_TO_WIN;
    if (opponent == null) {
      return leftWon
          ? msg("1UP, on the left, wins the match")
          : msg("2UP, on the right, wins the match");
    }
    return switch (opponent) {
      case NOVICE ->
          leftWon ? msg("You have beaten the novice bot") : msg("The novice bot wins the match");
      case AVERAGE ->
          leftWon ? msg("You have beaten the average bot") : msg("The average bot wins the match");
      case EXPERT ->
          leftWon ? msg("You have beaten the expert bot") : msg("The expert bot wins the match");
    };
  }

  @Override
  public List<Message> goals() {
    return List.of(
        msg("Bout %1$d: %2$s", boutNumber(), ShippedTitles.of(bout.arena().name())),
        msg("%1$d to %2$d; three bouts win the match", boutsWon(0), boutsWon(1)));
  }

  @Override
  public Snapshot snapshot() {
    return Snapshot.builder()
        .put("tick", tick)
        .put("random", rng.state())
        .putAll("winners", winners, winner -> new Value.Whole(winner))
        .put("arena", arenaIndex)
        .put("bout_began_at", boutBeganAt)
        .put("pause", pause)
        .put("opponent", opponentBot.snapshot())
        .put(RunFigures.KEY, figures.snapshot())
        .put("bout", bout.snapshot())
        .build();
  }

  /** Replaces the state of a new world that was given the same arenas and opponent. */
  public DuelWorld restore(Snapshot saved) {
    tick = saved.count("tick");
    rng.restore(saved.longValue("random"));
    winners.addAll(saved.wholes("winners"));
    Snapshot.check(
        boutsWon(0) <= BOUTS_TO_WIN
            && boutsWon(1) <= BOUTS_TO_WIN
            && boutsWon(0) + boutsWon(1) == winners.size(),
        "winners");
    arenaIndex = saved.whole("arena", 0, arenas.size() - 1);
    boutBeganAt = saved.count("bout_began_at");
    pause = saved.tuned("pause", 0, winners.isEmpty() ? 0 : PAUSE_TICKS);
    opponentBot.restore(saved.part("opponent"));
    figures.restoreFrom(saved);
    bout = Bout.restore(arenas.get(arenaIndex), difficulty, rng, events::add, saved.part("bout"));
    events.clear();
    return this;
  }

  private Bout begin(int index) {
    arenaIndex = index % arenas.size();
    boutBeganAt = tick;
    events.add(DuelEvent.BOUT_STARTED.at(WIDTH / 2.0, HEIGHT / 2.0, boutNumber()));
    return Bout.begin(arenas.get(arenaIndex), difficulty, rng, events::add);
  }
}
