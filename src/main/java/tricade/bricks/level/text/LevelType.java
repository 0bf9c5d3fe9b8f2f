package tricade.bricks.level.text;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import tricade.bricks.level.Extras;
import tricade.bricks.level.Level;
import tricade.bricks.level.LevelCheck;
import tricade.bricks.level.lbreakout.LBreakoutSets;
import tricade.content.ContentType;
import tricade.content.LevelTerm;
import tricade.content.Lines;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.content.Problem;
import tricade.content.RunContent;
import tricade.content.SetFormat;
import tricade.core.Snapshot;
import tricade.core.Text;

/** Files named {@code NAME.level}; docs/level-format.md gives the format. */
public enum LevelType implements ContentType<Level> {
  LEVELS;

  private static final int MOST_LISTED_KEYS = 100;

  private record Read(List<Level> levels) {}

  /** The levels that a run carries. Throws a {@link BadInput} if there are none, or one is bad. */
  public static List<Level> levelsOf(RunContent content) {
    return content.parsed(Read.class, LevelType::read).levels();
  }

  private static Read read(RunContent content) {
    Snapshot.check(!content.levels().isEmpty(), "levels");
    return new Read(
        content.levels().stream()
            .map(text -> LevelReader.read("levels", text).levelOrThrow())
            .toList());
  }

  @Override
  public LevelTerm term() {
    return LevelTerm.LEVEL;
  }

  @Override
  public String ending() {
    return ".level";
  }

  @Override
  public Limits limits() {
    return new Limits(LevelReader.MAX_BYTES, Pack.MAX_LEVELS, Long.MAX_VALUE);
  }

  @Override
  public PackReader<Level> reader(Map<String, byte[]> sharedFiles) {
    return new PackReader<>() {
      @Override
      public Parsed<Level> read(String file, byte[] bytes) {
        return LevelReader.read(file, bytes);
      }

      @Override
      public String editable(Level level, String text) {
        return withComments(level);
      }
    };
  }

  @Override
  public String canonical(Level level) {
    return LevelWriter.canonical(level);
  }

  @Override
  public String withComments(Level level) {
    return LevelWriter.withComments(level);
  }

  @Override
  public Level withoutComments(Level level) {
    return new Level(
        level.name(),
        level.author(),
        level.rules(),
        level.layout(),
        new Extras(
            level.extras().unknownKeys().stream().limit(MOST_LISTED_KEYS).toList(), List.of()));
  }

  @Override
  public String fingerprint(Level level) {
    return LevelWriter.fingerprint(level);
  }

  @Override
  public String name(Level level) {
    return level.name();
  }

  @Override
  public Level withName(Level level, String name) {
    return level.withName(name);
  }

  @Override
  public String author(Level level) {
    return level.author();
  }

  @Override
  public String header(String text, String key) {
    return text.lines()
        .filter(line -> line.startsWith(key + ":"))
        .map(line -> line.substring(key.length() + 1).strip())
        .findFirst()
        .orElse("");
  }

  @Override
  public String withHeader(String text, String key, String value) {
    List<String> lines = new ArrayList<>(text.lines().toList());
    int at =
        IntStream.range(0, lines.size())
            .filter(
                i -> lines.get(i).startsWith(key + ":") || lines.get(i).equals(LevelReader.BRICKS))
            .findFirst()
            .orElseThrow();
    if (lines.get(at).startsWith(key + ":")) {
      lines.remove(at);
    }
    lines.add(at, key + ": " + Text.oneLine(value));
    return String.join("\n", lines) + "\n";
  }

  @Override
  public List<Problem> inspect(Level level, Lines lines) {
    return LevelCheck.inspect(level, lines);
  }

  @Override
  public RunContent carried(String packName, List<Level> levels) {
    return RunContent.of(packName, levels.stream().map(LevelWriter::canonical).toList());
  }

  @Override
  public Optional<SetFormat<Level>> setFormat() {
    return Optional.of(new LBreakoutSets(this));
  }
}
