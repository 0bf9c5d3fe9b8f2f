package tricade.testing;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BooleanSupplier;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.console.Interpreter;
import tricade.content.Pack;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.console.SessionCommands;
import tricade.play.run.Session;
import tricade.store.Disk;

/** A session driven by console commands, as {@code run} drives it. */
public final class Console {
  public final Session session;
  public final List<String> output = new ArrayList<>();
  private final Interpreter interpreter;

  private int eventDigest;

  public Console(Game game, long seed, Level... levels) {
    this(game, seed, Difficulty.NORMAL, levels);
  }

  public Console(Game game, long seed, Difficulty difficulty, Level... levels) {
    Pack<Level> pack =
        levels.length == 0 ? null : Pack.of(LevelType.LEVELS, "Test", List.of(levels));
    session =
        new Session(game, Setup.of(seed, game.modes().get(0), difficulty).withLevels(pack, 1));
    interpreter = new Interpreter(() -> SessionCommands.of(session), Disk::readScript, output::add);
  }

  public Console run(String line) {
    interpreter.addLine("", line);
    while (interpreter.advance()) {
      for (Event event : session.tickIdle()) {
        eventDigest =
            Objects.hash(
                eventDigest,
                event.kind().name(),
                event.x(),
                event.y(),
                event.amount(),
                event.subject());
      }
    }
    return this;
  }

  /** Changes with every event that {@link #run} has seen. */
  public String eventDigest() {
    return Integer.toHexString(eventDigest);
  }

  /** Ticks until the condition holds, and returns how many ticks that took. */
  public int until(int mostTicks, BooleanSupplier condition) {
    int ticks = 0;
    for (; !condition.getAsBoolean(); ticks++) {
      assertThat(ticks).as("ticks waited").isLessThan(mostTicks);
      session.tickIdle();
    }
    return ticks;
  }

  public String text(String key) {
    return value(session.statusLine(), key);
  }

  public double number(String key) {
    return Double.parseDouble(text(key));
  }

  public static String value(String statusLine, String key) {
    return Arrays.stream(statusLine.split(" ", -1))
        .filter(pair -> pair.startsWith(key + "="))
        .findFirst()
        .orElseThrow()
        .substring(key.length() + 1);
  }
}
