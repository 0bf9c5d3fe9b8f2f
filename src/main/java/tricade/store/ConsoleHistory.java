package tricade.store;

import static tricade.language.Messages.msg;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import tricade.console.LineEditor;
import tricade.core.Text;

/**
 * The lines typed into the console, in {@code history.json}. Two running copies keep each other's.
 */
public final class ConsoleHistory {
  /** The file's content, oldest line first. */
  public record Stored(List<String> lines) {
    public Stored {
      lines = lines.stream().map(Text::oneLine).toList();
    }
  }

  public static final Format<Stored> FORMAT =
      // Translators: What a file should be, as a label in the nominative.
      Format.ofFields(msg("a console history"), Stored.class);

  private final Path path;
  private final JsonFile<Stored> file;
  private final WriteQueue writes;
  private final Queue<String> unwritten = new ConcurrentLinkedQueue<>();

  public ConsoleHistory(Home home, WriteQueue writes, Consumer<String> notices) {
    this.writes = writes;
    path = home.file("history.json");
    file = new JsonFile<>(path, FORMAT, notices);
  }

  public List<String> load() {
    return file.load().map(Stored::lines).orElse(List.of());
  }

  public void add(String line) {
    unwritten.add(line);
    writes.submit(path, msg("The console's history could not be saved"), this::write);
  }

  private void write() {
    List<String> typed = List.copyOf(unwritten);
    file.update(
        stored -> {
          List<String> lines = new ArrayList<>(stored.map(Stored::lines).orElse(List.of()));
          typed.forEach(line -> LineEditor.remember(lines, line));
          return new Stored(lines);
        });
    typed.forEach(unwritten::remove);
  }
}
