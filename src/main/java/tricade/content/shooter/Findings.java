package tricade.content.shooter;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import tricade.content.Problem;
import tricade.content.SourceLine;
import tricade.content.flight.Field;
import tricade.content.flight.Limit;
import tricade.content.flight.LineReader;
import tricade.core.BadInput;
import tricade.language.Message;

/**
 * The mistakes found while one file is read. Reading goes on after each, so that all are shown at
 * once.
 */
public final class Findings {
  /** A file of something else entirely has a mistake in every line. */
  private static final int MOST = 20;

  private final List<Problem> problems = new ArrayList<>();
  private final Map<Integer, List<Field>> fields = new HashMap<>();
  private int errors;

  /** Has the reader make something of a line, of which it must leave nothing unread. */
  public void read(SourceLine source, Consumer<LineReader> reader) {
    if (errors < MOST) {
      attempt(
          source.number(),
          () -> {
            LineReader line = new LineReader(source.text());
            reader.accept(line);
            line.finish();
            fields.put(source.number(), line.fields());
          });
    }
  }

  /** A {@link BadInput} from the task becomes an error in that line. */
  public void attempt(int line, Runnable task) {
    try {
      task.run();
    } catch (Limit.Exceeded e) {
      // A limit is passed in every line from then on, but is reported once.
      if (problems.stream().anyMatch(problem -> problem.message().equals(e.message()))) {
        errors++;
      } else {
        error(line, e.message());
      }
    } catch (BadInput e) {
      error(line, e.message());
    }
  }

  public void error(int line, Message cause) {
    if (errors++ < MOST) {
      problems.add(Problem.error(line, cause));
    }
  }

  public void warn(int line, Message cause) {
    if (problems.size() < MOST) {
      problems.add(Problem.warning(line, cause));
    }
  }

  /** Of each line that has been read, by its number. */
  Map<Integer, List<Field>> fields() {
    return fields;
  }

  public int errors() {
    return errors;
  }

  /** In the order of their lines. */
  List<Problem> problems() {
    return problems.stream().sorted(Comparator.comparingInt(Problem::line)).toList();
  }
}
