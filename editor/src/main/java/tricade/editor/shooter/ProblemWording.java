package tricade.editor.shooter;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.List;
import tricade.core.BadInput;
import tricade.editor.shooter.script.LineWords;
import tricade.language.Message;

/**
 * Words problems for someone who does not see the file. Values go by the inspector's labels, and
 * another line by how it begins.
 *
 * @param lines those of the file
 */
record ProblemWording(List<String> lines) {
  /** A message is known by its English source, whatever language it is shown in. */
  Message of(Message problem) {
    List<Object> values = problem.values();
    return switch (problem.singular()) {
      case "this boss is never sent; add the line 'boss %s'" ->
          msg("this boss is never sent; click here to see or discard it");
      case "a part of this boss is above the screen; raise its y, or the y of 'move'" ->
          msg(
              "a part of this boss is above the screen; raise '%1$s', of the part or of '%2$s'",
              label("y"), LineWords.ofKeyword("move"));
      case "these enemies never come on screen; x moves the path %1$s, which begins at x=%2$s, and the screen is 0 to %3$d" ->
          msg(
              "these enemies never come on screen; '%1$s' moves their path, which begins at %2$s, and the screen is 0 to %3$d",
              label("x"), values.get(1), values.get(2));
      case "%1$d of these %2$d enemies never comes on screen; x moves the path %3$s, which begins at x=%4$s, and the screen is 0 to %5$d" ->
          msgn(
              "%1$d of these %2$d enemies never comes on screen; '%3$s' moves their path, which begins at %4$s, and the screen is 0 to %5$d",
              "%1$d of these %2$d enemies never come on screen; '%3$s' moves their path, which begins at %4$s, and the screen is 0 to %5$d",
              problem.count(),
              values.get(1),
              label("x"),
              values.get(3),
              values.get(4));
      case "these enemies overlap each other; raise gap, step or speed" ->
          msg(
              "these enemies overlap each other; raise '%1$s', '%2$s' or '%3$s'",
              label("gap"), label("step"), label("speed"));
      case "these enemies overlap those of line %d" ->
          msg("these enemies overlap those of %s", line(values.get(0)));
      case "this checkpoint is under fire from line %d; leave 2 s of calm on either side" ->
          msg(
              "this checkpoint is under fire from %s; leave 2 s of calm on either side",
              line(values.get(0)));
      case "these aliens stand so near the ships that they can hardly be shot; keep y under %d" ->
          msg(
              "these aliens stand so near the ships that they can hardly be shot; keep '%1$s' under %2$d",
              label("y"), values.get(0));
      case "these aliens overlap each other; raise size, or move them apart" ->
          msg("these aliens overlap each other; raise '%s', or move them apart", label("size"));
      case "these aliens overlap those of line %d" ->
          msg("these aliens overlap those of %s", line(values.get(0)));
      case "the field is x %1$s to %2$s, y %3$s to %4$s" ->
          // Translators: Where aliens can stand, from edge to edge.
          msg("the field is %1$s to %2$s across, and %3$s to %4$s down", values.toArray());
      default ->
          new Message(
              problem.context(),
              problem.singular(),
              problem.plural(),
              problem.count(),
              values.stream()
                  .map(value -> value instanceof Message inner ? of(inner) : value)
                  .toList());
    };
  }

  private static Message label(String key) {
    return FieldLook.of(key).orElseThrow().label();
  }

  private String line(Object number) {
    return BadInput.quote(
        lines.get(((Number) number).intValue() - 1).replaceFirst(" \\S+=.*", "").strip());
  }
}
