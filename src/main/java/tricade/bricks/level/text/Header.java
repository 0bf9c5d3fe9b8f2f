package tricade.bricks.level.text;

import static tricade.language.Messages.msg;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import tricade.bricks.level.Background;
import tricade.bricks.level.BossKind;
import tricade.bricks.level.BossSetup;
import tricade.bricks.level.EnemyMix;
import tricade.bricks.level.Extras;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.Rules;
import tricade.content.ContentType;
import tricade.content.Problem;
import tricade.content.SourceLine;
import tricade.core.BadInput;
import tricade.core.Bounds;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Spelling;

/** The {@code key: value} lines of a level, read and written. */
final class Header {
  private static final Pattern GROUPED = Pattern.compile("\\d[., ]\\d{3}");
  private static final Pattern ZERO_DECIMALS = Pattern.compile("^(\\d+),0+$");
  private static final Pattern GROUP_MARK = Pattern.compile("[., ]");
  private static final Pattern DECORATION = Pattern.compile("[\"'%`*“”„‘’]|[,;]\\s*$");
  private static final int FORMAT = 1;
  private static final String ARENA = "arena";

  /** Spreadsheets write yes and no as true and false, in their own language. */
  private static final Set<String> YES =
      Set.of("yes", "y", "on", "1", "true", "wahr", "vrai", "verdadero");

  private static final Set<String> NO =
      Set.of("no", "n", "off", "0", "false", "falsch", "faux", "falso");

  private static final List<String> KEYS =
      List.of(
          "format",
          "name",
          "author",
          "columns",
          "background",
          "enemies",
          "ball_speed",
          "silver_hits",
          "drops",
          "boss",
          "capsule_speed",
          BossKeys.ACROSS,
          BossKeys.DOWN,
          BossKeys.HITS,
          ARENA);

  private record Value(int line, String text) {}

  private final Map<String, Value> values = new HashMap<>();
  private final List<SourceLine.Pair> unknown = new ArrayList<>();
  private final List<Problem> problems;
  private final BossKeys bossKeys;

  Header(List<Problem> problems) {
    this.problems = problems;
    bossKeys = new BossKeys(problems);
  }

  static boolean knows(String key) {
    return KEYS.contains(key.replace('-', '_'));
  }

  /** The lines to write for a level, in their canonical order. */
  static List<SourceLine.Pair> of(Level level) {
    Rules rules = level.rules();
    BossSetup setup = rules.bossSetup();
    List<Object> values =
        List.of(
            FORMAT,
            level.name(),
            level.author(),
            level.layout().columns(),
            Ids.of(rules.background()),
            Ids.of(rules.enemies()),
            rules.ballSpeed(),
            rules.silverHits(),
            rules.drops(),
            switch (rules.boss()) {
              case NONE -> "";
              case IDOL -> "yes";
              default -> Ids.of(rules.boss());
            },
            rules.capsuleSpeed() == Rules.DEFAULT.capsuleSpeed() ? "" : rules.capsuleSpeed(),
            setup.across() == 0 ? "" : setup.across(),
            setup.down() == 0 ? "" : setup.down(),
            setup.hits() == 0 ? "" : setup.hits(),
            rules.arena() ? "yes" : "");
    List<SourceLine.Pair> pairs = new ArrayList<>();
    for (int i = 0; i < KEYS.size(); i++) {
      pairs.add(new SourceLine.Pair(KEYS.get(i), values.get(i).toString()));
    }
    pairs.removeIf(pair -> pair.value().isEmpty());
    pairs.addAll(notReplaced(level.extras().unknownKeys(), rules));
    return pairs;
  }

  void add(int line, SourceLine.Pair pair) {
    if (pair.key().equals(ARENA) && !isYesOrNo(bare(pair.value()))) {
      // Releases 1 and 2 kept this key as an unknown one, whatever its value.
      unknown.add(pair);
      // Translators: arena, yes and no are keywords, and stay as they are.
      problems.add(Problem.warning(line, msg("ignored: arena must be yes or no")));
      return;
    } else if (!knows(pair.key())) {
      unknown.add(pair);
      meantKey(pair.key())
          .ifPresent(
              key ->
                  problems.add(
                      Problem.warning(
                          line,
                          Ids.suggesting(
                              msg("ignored the unknown key %s", BadInput.quote(pair.key())),
                              key))));
      return;
    }
    String key = pair.key().replace('-', '_');
    if (BossKeys.has(key)) {
      if (!bossKeys.add(line, new SourceLine.Pair(key, bare(pair.value())))) {
        unknown.add(pair);
      }
      return;
    }
    String text =
        pair.key().equals("name") || pair.key().equals("author")
            ? pair.value()
            : bare(pair.value());
    Value earlier = values.putIfAbsent(key, new Value(line, text));
    if (earlier != null && !earlier.text().equalsIgnoreCase(text)) {
      problems.add(
          Problem.error(
              line,
              // Translators: %1$s is an English keyword, such as "ball_speed".
              msg("%1$s was given another value on line %2$d", pair.key(), earlier.line())));
    }
  }

  boolean formatIsKnown() {
    int before = problems.size();
    read("format", FORMAT, text -> ContentType.checkFormat(text, FORMAT));
    return problems.size() == before;
  }

  /** The number of columns, or zero if it is wrong. */
  int columns() {
    int before = problems.size();
    int columns =
        whole("columns", Layout.USUAL_COLUMNS, new Bounds(Layout.MIN_COLUMNS, Layout.MAX_COLUMNS));
    return problems.size() == before ? columns : 0;
  }

  Level level(Layout layout, List<Extras.Remark> remarks) {
    Rules usual = Rules.DEFAULT;
    Rules rules =
        new Rules(
            read(
                "background",
                usual.background(),
                text -> Ids.parse(text, "background", List.of(Background.values()))),
            read(
                "enemies",
                usual.enemies(),
                text ->
                    Ids.parse(
                        text,
                        quoted -> msg("unknown kind of enemies %s", quoted),
                        List.of(EnemyMix.values()))),
            whole("ball_speed", usual.ballSpeed(), Rules.BALL_SPEED),
            whole("silver_hits", usual.silverHits(), Rules.SILVER_HITS),
            whole("drops", usual.drops(), Rules.DROPS),
            read("boss", usual.boss(), Header::boss),
            whole("capsule_speed", usual.capsuleSpeed(), Rules.CAPSULE_SPEED),
            bossKeys.setup(),
            read(ARENA, false, text -> YES.contains(text.toLowerCase(Locale.ROOT))));
    return new Level(
        read("name", "", text -> text),
        read("author", "", text -> text),
        rules,
        layout,
        new Extras(notReplaced(unknown, rules), remarks));
  }

  private static List<SourceLine.Pair> notReplaced(List<SourceLine.Pair> unknown, Rules rules) {
    return unknown.stream()
        .filter(pair -> !(rules.arena() && pair.key().equals(ARENA)))
        .filter(pair -> !BossKeys.isWritten(pair.key().replace('-', '_'), rules.bossSetup()))
        .toList();
  }

  /** Short keys such as "date" are a designer's own, however near they are to "name". */
  private static Optional<String> meantKey(String typed) {
    return Spelling.nearest(typed, KEYS, typed.length() > 5 ? 2 : 1)
        .or(
            () ->
                KEYS.stream()
                    .filter(key -> key.endsWith("_" + typed) || key.startsWith(typed + "_"))
                    .findFirst());
  }

  /**
   * A whole number as a spreadsheet formats it: 1,200 or 1.200 or 600,00. Its range says which was
   * meant.
   */
  private static String ungrouped(String text, Bounds bounds) {
    String digits = GROUP_MARK.matcher(text).replaceAll("");
    return GROUPED.matcher(text).matches() && bounds.contains(Integer.parseInt(digits))
        ? digits
        : ZERO_DECIMALS.matcher(text).replaceFirst("$1");
  }

  /** Also yes and no, from when there was only one. */
  private static BossKind boss(String text) {
    return !isYesOrNo(text)
        ? Ids.parse(text, quoted -> msg("unknown boss %s", quoted), List.of(BossKind.values()))
        : YES.contains(text.toLowerCase(Locale.ROOT)) ? BossKind.IDOL : BossKind.NONE;
  }

  private static boolean isYesOrNo(String text) {
    return YES.contains(text.toLowerCase(Locale.ROOT))
        || NO.contains(text.toLowerCase(Locale.ROOT));
  }

  private int whole(String key, int usual, Bounds bounds) {
    return read(
        key,
        usual,
        text ->
            Numbers.parseWhole(
                ungrouped(text, bounds), key, (int) bounds.min(), (int) bounds.max()));
  }

  private <T> T read(String key, T usual, Function<String, T> parser) {
    Value value = values.get(key);
    if (value == null || value.text().isEmpty()) {
      return usual;
    }
    try {
      return parser.apply(value.text());
    } catch (BadInput e) {
      problems.add(Problem.error(value.line(), e.message()));
      return usual;
    }
  }

  /**
   * A number or a keyword without the quotes, percent sign or comment that people put around it.
   */
  private static String bare(String value) {
    int comment = value.indexOf('#');
    return DECORATION
        .matcher(comment < 0 ? value : value.substring(0, comment))
        .replaceAll("")
        .strip();
  }
}
