package tricade.core;

import java.util.List;
import java.util.function.Consumer;

/** One run of one game, across its levels. The same seed and controls give the same run. */
public interface World {
  /** Positions are in pixels of a frame of this size. */
  int WIDTH = 1280;

  int HEIGHT = 720;

  /** Lets exactly one tick pass. A finished run stands still. */
  void tick(Controls controls, Consumer<Event> events);

  Outcome outcome();

  Status status();

  /** The console commands that change this run. */
  List<Command> commands();

  /** What {@code set} and {@code get} reach. */
  List<Variable> variables();

  /** Why the run ended, in words for the player. */
  String ending();

  /** The current goal and the progress towards it, a line each. */
  List<String> objective();
}
