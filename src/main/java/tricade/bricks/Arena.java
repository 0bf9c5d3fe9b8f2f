package tricade.bricks;

import java.util.List;
import java.util.function.Consumer;
import tricade.core.Event;
import tricade.core.Rng;

/** The parts of a round that a boss or a missile can see and change. */
record Arena(
    Field field,
    Wall wall,
    Paddles paddles,
    List<Ball> balls,
    Totals totals,
    double pace,
    boolean plainBosses,
    Rng rng,
    Consumer<Event> events) {}
