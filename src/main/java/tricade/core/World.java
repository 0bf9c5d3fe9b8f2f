package tricade.core;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;
import tricade.language.Message;

/** One run of one game, across its levels. The same seed and controls give the same run. */
public interface World {
  /** Positions are in world units, of which the picture has this many. */
  int WIDTH = 1280;

  int HEIGHT = 720;

  /** In place of a checkpoint: just before the level's boss. */
  int AT_BOSS = 9999;

  /** Lets exactly one tick pass, with the controls of each player. A finished run stands still. */
  void tick(List<Controls> players, Consumer<Event> events);

  /** All of its state. A world that is restored from it goes on exactly as this one does. */
  Snapshot snapshot();

  Outcome outcome();

  Status status();

  /** The console commands that change this run. */
  List<Command> commands();

  /**
   * The commands that the rules grant the player just now, such as skipping a hopeless level. They
   * take no arguments, and leave the run fit for the scoreboard.
   */
  default List<Command> offers() {
    return List.of();
  }

  /** What a button calls one of the offers. */
  default Message titleOf(Command offer) {
    return Message.verbatim(offer.summary());
  }

  /**
   * A command that has just been carried out, in words that {@link #loggedCommands} can repeat on
   * any machine.
   */
  default List<String> asLogged(List<String> words) {
    return words;
  }

  /** The commands that a replay may hold. None of them reaches outside the world. */
  default List<Command> loggedCommands() {
    return commands();
  }

  /** The level that was cleared last. */
  default Optional<LevelResult> lastResult() {
    return Optional.empty();
  }

  RunFigures figures();

  /** The other side's points, in a run where two sides play against each other. */
  default OptionalInt concededPoints() {
    return OptionalInt.empty();
  }

  /** The level from which the medal that is now at stake is played for. */
  default int firstLevelOfMedal() {
    return status().level();
  }

  /** The ids of the upgrades that each player has, which go along into a continue or a retry. */
  default List<List<String>> upgrades() {
    return List.of();
  }

  /** The same upgrades, for the player to read. */
  default List<List<Message>> upgradeLabels() {
    return List.of();
  }

  /** Whether the boss that ends this level has come. */
  default boolean bossMet() {
    return false;
  }

  /** The last checkpoint passed in this level, from which a continue begins; 0 for its start. */
  default int checkpoint() {
    return 0;
  }

  /** What {@code set} and {@code get} reach. */
  List<Variable> variables();

  /** Why the run ended, in words for the player. */
  Message verdict();

  /** The verdict in the player's language. */
  default String ending() {
    return verdict().shown();
  }

  /** The current goal and the progress towards it, a line each. */
  List<Message> goals();

  /** The goals in the player's language. */
  default List<String> objective() {
    return goals().stream().map(Message::shown).toList();
  }
}
