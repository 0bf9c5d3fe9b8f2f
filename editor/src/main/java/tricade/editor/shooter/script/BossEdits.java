package tricade.editor.shooter.script;

import static tricade.language.Messages.msg;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tricade.content.SourceLine;
import tricade.content.flight.LineReader;
import tricade.content.shooter.LevelText;
import tricade.content.shooter.ShooterLevel;
import tricade.core.Text;
import tricade.language.Message;

/**
 * Changes to the lines of one of a script's own bosses, which keep its phases and attacks in step.
 */
public record BossEdits<T extends ShooterLevel<T, B>, B>(Script<T, B> script, String name) {
  public static final String ATTACK = "attack's name";

  /**
   * The keywords of the lines that are not part of an attack, in the order in which they are
   * written.
   */
  private static final List<String> ORDER =
      List.of("note", "body", "becomes", "move", "part", "guns", "attack", "phase");

  /**
   * Returns the name of the boss that the line sends. One that is not the file's own is first
   * copied into it.
   */
  public static <T extends ShooterLevel<T, B>, B> String makeOwn(
      Script<T, B> script, int index, String key) {
    String sent = script.line(index).text(key);
    if (script.own().bosses().containsKey(sent)) {
      return sent;
    }
    String own = script.freeName("my_" + sent.substring(0, Math.min(24, sent.length())));
    List<String> lines = new ArrayList<>(script.lines());
    lines.set(index, script.line(index).with(key, own).typed());
    lines.addAll(script.type().linesOf(own, script.available().boss(sent)));
    script.edit(msg("Copy the boss"), lines, List.of(index));
    return own;
  }

  /** Empty if the file has no such boss any more. */
  public List<Integer> lines() {
    return section().map(section -> Script.indexesOf(section.lines())).orElse(List.of()).stream()
        .filter(index -> !script.line(index).fields().isEmpty())
        .toList();
  }

  /** The line with its name. */
  public int start() {
    return section().orElseThrow().start().number() - 1;
  }

  public boolean isSent() {
    return script.level().definitions().bosses().containsKey(name);
  }

  /** For one that is not sent. */
  public void discard() {
    List<Integer> gone = new ArrayList<>(Script.indexesOf(section().orElseThrow().lines()));
    gone.add(start());
    script.edit(msg("Discard the boss"), Script.without(script.lines(), gone), List.of());
  }

  public List<Integer> withKeyword(String keyword) {
    return lines().stream().filter(index -> script.line(index).keyword().equals(keyword)).toList();
  }

  public List<String> attacks() {
    return withKeyword("attack").stream().map(index -> script.line(index).text(ATTACK)).toList();
  }

  public boolean isPattern(int index) {
    return !ORDER.contains(script.line(index).keyword());
  }

  /** The line of the attack that a line is, or is a pattern of. */
  public Optional<Integer> attackAt(int index) {
    return isPattern(index) || script.line(index).keyword().equals("attack")
        ? withKeyword("attack").stream()
            .filter(attack -> attack <= index)
            .reduce((earlier, later) -> later)
        : Optional.empty();
  }

  /** A pattern joins the selected attack, or else the last. */
  public void add(String line) {
    String keyword = LevelText.keyword(new SourceLine(0, line));
    if (ORDER.contains(keyword)) {
      insert(
          msg("Add: %s", LineWords.ofKeyword(keyword)),
          endOf(keyword),
          List.of(line),
          script.lines());
    } else {
      int attack =
          script.selection().stream()
              .filter(lines()::contains)
              .findFirst()
              .flatMap(this::attackAt)
              .orElse(Collections.max(withKeyword("attack")));
      insert(
          msg("Add: %s", LineWords.ofKeyword(keyword)),
          Collections.max(linesOfAttack(attack)) + 1,
          List.of("  " + line),
          script.lines());
    }
  }

  /** The last phase makes it. */
  public void addAttack(String pattern) {
    String attack = Script.unusedName("new_attack", attacks());
    List<String> lines = new ArrayList<>(script.lines());
    withKeyword("phase").stream()
        .reduce((earlier, later) -> later)
        .ifPresent(
            index ->
                lines.set(
                    index,
                    script
                        .line(index)
                        .with(ATTACK, script.line(index).text(ATTACK) + " " + attack)
                        .typed()));
    insert(
        msg("Add attack"),
        endOf("attack"),
        List.of("attack " + attack + " seconds=2", "  " + pattern),
        lines);
  }

  public void addPhase() {
    List<String> added =
        new ArrayList<>(
            withKeyword("phase").isEmpty()
                ? List.of("phase " + String.join(" ", attacks()))
                : List.of());
    added.add("phase " + attacks().get(attacks().size() - 1));
    insert(msg("Add phase"), endOf("phase"), added, script.lines());
  }

  /** An attack takes its patterns with it, and leaves the phases. */
  public void deleteSelected() {
    Set<Integer> gone = new TreeSet<>(script.selection());
    List<String> lines = new ArrayList<>(script.lines());
    List<Integer> attacks = withKeyword("attack").stream().filter(gone::contains).toList();
    attacks.forEach(attack -> gone.addAll(linesOfAttack(attack)));
    List<String> names = attacks.stream().map(attack -> script.line(attack).text(ATTACK)).toList();
    for (int phase : withKeyword("phase")) {
      List<String> left = attacksOf(phase).filter(attack -> !names.contains(attack)).toList();
      if (left.isEmpty()) {
        gone.add(phase);
      } else if (!names.isEmpty()) {
        lines.set(phase, script.line(phase).with(ATTACK, String.join(" ", left)).typed());
      }
    }
    script.edit(msg("Delete"), Script.without(lines, gone), List.of());
  }

  public void renameAttack(int index, String typed) {
    String old = script.line(index).text(ATTACK);
    String renamed = asName(typed);
    List<String> lines = new ArrayList<>(script.lines());
    lines.set(index, script.line(index).with(ATTACK, renamed).typed());
    withKeyword("phase")
        .forEach(
            phase ->
                lines.set(
                    phase,
                    script
                        .line(phase)
                        .with(
                            ATTACK,
                            attacksOf(phase)
                                .map(attack -> attack.equals(old) ? renamed : attack)
                                .collect(Collectors.joining(" ")))
                        .typed()));
    script.edit(msg("Rename the attack"), lines, script.selection());
  }

  public void rename(String typed) {
    String renamed = asName(typed);
    List<String> lines = new ArrayList<>(script.lines());
    int start = start();
    lines.set(start, "[boss " + renamed + "]" + LineReader.comment(lines.get(start)));
    for (int index : script.body()) {
      Stream.of("kind", Line.BOSS)
          .filter(key -> script.line(index).text(key).equals(name))
          .forEach(key -> lines.set(index, script.line(index).with(key, renamed).typed()));
    }
    script.edit(msg("Rename the boss"), lines, script.selection());
  }

  /** A typed name as files have it. */
  public static String asName(String typed) {
    return Text.oneLine(typed).replace(' ', '_').toLowerCase(Locale.ROOT);
  }

  private Optional<LevelText.Section> section() {
    return script.sorted().bosses.stream()
        .filter(section -> script.line(section.start().number() - 1).text(Line.BOSS).equals(name))
        .findFirst();
  }

  private Stream<String> attacksOf(int phase) {
    return Arrays.stream(script.line(phase).text(ATTACK).split(" ", -1));
  }

  private List<Integer> linesOfAttack(int attack) {
    return lines().stream().filter(index -> attackAt(index).equals(Optional.of(attack))).toList();
  }

  /** The place after the last line that comes no later in the order than those of that keyword. */
  private int endOf(String keyword) {
    return 1
        + lines().stream()
            .filter(
                index ->
                    ORDER.indexOf(isPattern(index) ? "attack" : script.line(index).keyword())
                        <= ORDER.indexOf(keyword))
            .reduce(0, Math::max);
  }

  private void insert(Message step, int at, List<String> added, List<String> into) {
    List<String> lines = new ArrayList<>(into);
    lines.addAll(at, added);
    script.edit(step, lines, List.of(at + added.size() - 1));
  }
}
