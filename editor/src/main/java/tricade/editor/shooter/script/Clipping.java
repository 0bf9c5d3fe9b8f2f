package tricade.editor.shooter.script;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tricade.content.SourceLine;
import tricade.content.flight.Field;
import tricade.content.shooter.Definitions;
import tricade.content.shooter.SharedReader;
import tricade.content.shooter.ShooterLevel;
import tricade.content.shooter.ShooterType;
import tricade.core.BadInput;
import tricade.language.Message;

/**
 * Lines on their way to or from the clipboard, where they stand with the paths and bosses that they
 * name.
 *
 * @param definitions the lines of those that the level to paste into lacks
 */
public record Clipping(List<Line> body, List<String> definitions) {
  /** The keys of the values that name a path or a boss. */
  private static final List<String> NAMING = List.of("path", "enter", "kind", Line.BOSS);

  private static final Message NOTHING_TO_PASTE =
      msg("the clipboard holds no lines for this kind of level");

  public static <T extends ShooterLevel<T, B>, B> String text(
      Script<T, B> script, List<Line> lines) {
    Definitions<B> used = script.level().definitions();
    Definitions<B> known = script.type().known();
    List<String> text = new ArrayList<>(lines.stream().map(Line::typed).toList());
    lines.stream()
        .flatMap(line -> NAMING.stream().map(line::text))
        .distinct()
        .forEach(
            name -> {
              if (differs(used.paths(), known.paths(), name)) {
                text.add("path " + used.path(name).text());
              }
              if (differs(used.bosses(), known.bosses(), name)) {
                text.addAll(script.type().linesOf(name, used.boss(name)));
              }
            });
    return String.join("\n", text) + "\n";
  }

  /** Whether the text has a heading, and so is a whole level. */
  public static boolean isWhole(ShooterType<?, ?> type, String text) {
    return !type.reader(Map.of()).outline(text).lines().heading.isEmpty();
  }

  /** A path or boss whose name that script has for another one gets a new name. */
  public static <T extends ShooterLevel<T, B>, B> Clipping read(
      Script<T, B> script, String pasted) {
    Definitions<B> available = script.available();
    SharedReader<T, B> reader = new SharedReader<>(script.type(), available, List.of());
    Definitions<B> brought = reader.outline(pasted).own();
    String text = pasted;
    for (String name :
        Stream.concat(brought.paths().keySet().stream(), brought.bosses().keySet().stream())
            .toList()) {
      if ((available.paths().containsKey(name) && differs(brought.paths(), available.paths(), name))
          || (available.bosses().containsKey(name)
              && differs(brought.bosses(), available.bosses(), name))) {
        text =
            text.replaceAll(
                "(?im)^(?!\\s*(?:body|becomes) )(.*?[ =])" + Pattern.quote(name) + "(?![\\w-])",
                "$1" + script.freeName(name));
      }
    }
    SharedReader.Outline<B> outline = reader.outline(text);
    List<Line> body = new ArrayList<>();
    for (SourceLine line : outline.lines().body) {
      List<Field> fields = outline.fields().get(line.number());
      if (fields == null) {
        throw new BadInput(
            reader
                .read(tr("the clipboard"), text.getBytes(UTF_8))
                .firstErrorMessage()
                .orElse(NOTHING_TO_PASTE));
      }
      body.add(new Line(line.text(), fields));
    }
    if (body.isEmpty()) {
      throw new BadInput(NOTHING_TO_PASTE);
    }
    List<String> definitions = new ArrayList<>();
    outline.own().paths().values().stream()
        .filter(path -> !available.paths().containsKey(path.name()))
        .forEach(path -> definitions.add("path " + path.text()));
    outline
        .own()
        .bosses()
        .forEach(
            (name, boss) ->
                definitions.addAll(
                    available.bosses().containsKey(name)
                        ? List.of()
                        : script.type().linesOf(name, boss)));
    return new Clipping(body, definitions);
  }

  private static <V> boolean differs(Map<String, V> these, Map<String, V> others, String name) {
    return these.containsKey(name) && !Objects.equals(these.get(name), others.get(name));
  }
}
