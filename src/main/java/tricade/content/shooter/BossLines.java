package tricade.content.shooter;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import tricade.content.SourceLine;
import tricade.content.flight.Limit;
import tricade.content.flight.LineReader;
import tricade.core.BadInput;
import tricade.language.Message;

/** The lines of one boss, from which its game's {@link BossFormat} takes those of each keyword. */
public record BossLines(String name, List<SourceLine> lines, Findings findings) {
  /** What the reader makes of each such line after its keyword. One with a mistake is left out. */
  public <V> List<V> all(String keyword, int most, Function<LineReader, V> reader) {
    List<V> values = new ArrayList<>();
    for (SourceLine source : with(keyword)) {
      findings.read(
          source,
          line -> {
            Limit.check(
                values.size() + 1L,
                msgn(
                    "over the limit of %1$,d '%2$s' line in a boss",
                    "over the limit of %1$,d '%2$s' lines in a boss", most, keyword));
            line.word("keyword");
            values.add(reader.apply(line));
          });
    }
    return List.copyOf(values);
  }

  public <V> Optional<V> optional(String keyword, Function<LineReader, V> reader) {
    return all(keyword, 1, reader).stream().findFirst();
  }

  /** Empty if the line has a mistake. */
  public <V> Optional<V> required(String keyword, Function<LineReader, V> reader) {
    require(keyword);
    return optional(keyword, reader);
  }

  /** Warns at each line of that keyword that holds those words, if any are given. */
  public void warnOfEach(String keyword, String words, Message cause) {
    with(keyword).stream()
        .filter(
            line ->
                line.text().replaceAll("\\s*=\\s*", "=").toLowerCase(Locale.ROOT).contains(words))
        .forEach(line -> findings.warn(line.number(), cause));
  }

  public String note() {
    List<String> notes = new ArrayList<>(List.of(""));
    with("note")
        .forEach(
            source ->
                findings.attempt(source.number(), () -> notes.add(0, LevelText.text(source))));
    return notes.get(0);
  }

  public static List<String> noteLines(String note) {
    return note.isEmpty() ? List.of() : List.of(LevelText.textLine("note", note));
  }

  void require(String keyword) {
    if (with(keyword).isEmpty()) {
      throw new BadInput(
          msg(
              "the boss %1$s needs a line that begins with %2$s",
              BadInput.quote(name), BadInput.quote(keyword)));
    }
  }

  private List<SourceLine> with(String keyword) {
    return lines.stream().filter(line -> LevelText.keyword(line).equals(keyword)).toList();
  }
}
