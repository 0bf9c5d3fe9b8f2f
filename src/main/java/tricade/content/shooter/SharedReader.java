package tricade.content.shooter;

import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import tricade.content.ContentType;
import tricade.content.Parsed;
import tricade.content.flight.Field;

/** Reads the levels of one pack, which may name the paths and bosses that are available there. */
public record SharedReader<T extends ShooterLevel<T, B>, B>(
    ShooterType<T, B> type, Definitions<B> available, List<Parsed<T>> problems)
    implements ContentType.PackReader<T> {
  /**
   * A text as its reader sees it.
   *
   * @param fields of each line that is made of values, by the line's number
   * @param own the paths and bosses that the text itself defines
   */
  public record Outline<B>(LevelText lines, Map<Integer, List<Field>> fields, Definitions<B> own) {}

  @Override
  public Parsed<T> read(String file, byte[] bytes) {
    Findings findings = new Findings();
    return type.readLevel(file, ShooterType.decode(bytes, findings), available, findings);
  }

  /**
   * The text as it was typed. Its place and its boss get lines, so that no edit changes them by the
   * way.
   */
  @Override
  public String editable(T level, String text) {
    LevelText lines = type.lines(text, new Findings());
    String placed =
        lines.has("place") ? text : type.withHeader(text, "place", level.heading().place());
    String whole = placed.lines().collect(Collectors.joining("\n", "", "\n"));
    boolean impliesBoss =
        !lines.has("boss")
            && !level.equals(
                type.readLevel("", whole + "boss " + ShooterType.NO_BOSS, available, new Findings())
                    .level());
    return impliesBoss ? whole + "boss " + type.place(level.heading()).boss() + "\n" : whole;
  }

  @Override
  public String withWhatItLacks(T level, String text) {
    List<String> lacking = type.write(level.definitions().unlike(own(text).over(available)));
    return lacking.isEmpty() ? text : text + String.join("\n", lacking) + "\n";
  }

  public Outline<B> outline(String text) {
    Findings findings = new Findings();
    type.readLevel("", text, available, findings);
    return new Outline<>(type.lines(text, new Findings()), findings.fields(), own(text));
  }

  private Definitions<B> own(String text) {
    Findings findings = new Findings();
    return type.readDefinitions(type.lines(text, findings), findings);
  }
}
