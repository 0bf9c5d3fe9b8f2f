package tricade.content.shooter;

import static java.nio.charset.StandardCharsets.UTF_8;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.content.Lines;
import tricade.content.Parsed;
import tricade.content.RunContent;
import tricade.content.SourceLine;
import tricade.content.flight.FlightPath;
import tricade.content.flight.Limit;
import tricade.content.flight.LineReader;
import tricade.core.BadInput;
import tricade.core.Ids;
import tricade.core.Numbers;
import tricade.core.Resources;
import tricade.core.Spelling;
import tricade.core.Text;
import tricade.language.Message;

/**
 * A kind of level file for a shooter; docs/stages-and-worlds.md gives the format. A subclass adds
 * the lines that say what a level sends.
 */
public abstract class ShooterType<T extends ShooterLevel<T, B>, B> implements ContentType<T> {
  /** The word with which a level says that it has no boss. */
  public static final String NO_BOSS = "none";

  private static final Limits LIMITS = new Limits(256 << 10, 500, 2 << 20);
  private static final int MOST_PATHS = 500;
  private static final int MOST_BOSSES = 120;

  /** A level, and where its parts stand in its file. */
  public record Located<T>(T level, Lines lines) {}

  /** All that a run plays. The definitions are those that any of its levels may call on. */
  public record Carried<T, B>(List<T> levels, Definitions<B> shared) {}

  private final List<Place> places;
  private final BossFormat<B> bosses;
  private final String shippedPack;
  private volatile @Nullable Definitions<B> known;

  /** Our own files are needed both as known definitions and in their pack, and are slow to read. */
  private final Map<String, Definitions<B>> shippedByText = new ConcurrentHashMap<>();

  /** The paths and bosses of that shipped pack are known to every file by name. */
  protected ShooterType(List<Place> places, BossFormat<B> bosses, String shippedPack) {
    this.places = places;
    this.bosses = bosses;
    this.shippedPack = shippedPack;
  }

  /** The words with which a line of the body may begin. */
  protected abstract List<String> keywords();

  /** The error for a line that begins with that word. It shows how the commonest is written. */
  protected abstract Message unknownLine(String quotedWord);

  /** Whether a line that begins with a word of no other meaning is left to {@link #readBody}. */
  protected abstract boolean isOfBody(SourceLine line);

  /**
   * A mistake in one line goes to the findings; one in the whole is thrown as a {@link BadInput}.
   */
  protected abstract Located<T> readBody(
      List<SourceLine> lines, Heading heading, Definitions<B> available, Findings findings);

  protected abstract List<String> writeBody(T level);

  public Place place(Heading heading) {
    return Ids.find(heading.place(), "place", places, Place::name);
  }

  /**
   * What any file may name. Players' files use the names of release 2, so those stay even if our
   * pack drops them.
   */
  public Definitions<B> known() {
    Definitions<B> all = known;
    if (all == null) {
      all = shipped("levels/" + shippedPack).over(shipped("release-2/" + shippedPack));
      known = all;
    }
    return all;
  }

  /** The paths and bosses in a folder of the jar. */
  public Definitions<B> shipped(String folder) {
    Definitions<B> all = Definitions.none();
    for (String name : sharedFiles()) {
      String file = folder + "/" + name;
      if (Resources.exists(file)) {
        all =
            shippedByText
                .computeIfAbsent(Resources.text(file), text -> sharedOrThrow(file, text))
                .over(all);
      }
    }
    return all;
  }

  @Override
  public Limits limits() {
    return LIMITS;
  }

  @Override
  public List<String> sharedFiles() {
    return List.of(FileNames.PATHS, FileNames.BOSSES);
  }

  @Override
  public SharedReader<T, B> reader(Map<String, byte[]> sharedFiles) {
    List<Parsed<T>> faults = new ArrayList<>();
    Definitions<B> ofPack = known();
    for (Map.Entry<String, byte[]> file : sharedFiles.entrySet()) {
      Findings findings = new Findings();
      String text = decode(file.getValue(), findings);
      Definitions<B> ours = shippedByText.get(text);
      ofPack = (ours != null ? ours : readShared(file.getKey(), text, findings)).over(ofPack);
      faults.add(Parsed.withoutLevel(this, file.getKey(), findings.problems()));
    }
    return new SharedReader<>(this, ofPack, faults);
  }

  @Override
  public String header(String text, String key) {
    String keyword = key.replace("name", "title");
    return lines(text, new Findings()).with(keyword).stream()
        .map(LevelText::text)
        .map(
            value ->
                HeadingFormat.TEXTS.contains(keyword)
                    ? value
                    : value.substring(0, value.length() - LineReader.comment(value).length()))
        .collect(Collectors.joining("\n"));
  }

  /** A value of several lines gets a line for each. */
  @Override
  public String withHeader(String text, String key, String value) {
    String keyword = key.replace("name", "title");
    LevelText sorted = lines(text, new Findings());
    List<Integer> old = sorted.with(keyword).stream().map(line -> line.number() - 1).toList();
    List<String> lines = new ArrayList<>(text.lines().toList());
    int endOfHeading =
        sorted.heading.isEmpty()
            ? lines.indexOf(LevelText.FORMAT_LINE) + 1
            : sorted.heading.get(sorted.heading.size() - 1).number();
    int at = old.isEmpty() ? endOfHeading : old.get(0);
    String comment =
        old.isEmpty() || HeadingFormat.TEXTS.contains(keyword)
            ? ""
            : LineReader.comment(lines.get(at));
    old.stream().sorted(Comparator.reverseOrder()).forEach(index -> lines.remove((int) index));
    lines.addAll(
        at,
        value
            .lines()
            .map(Heading::cleaned)
            .filter(each -> !each.isEmpty())
            .map(each -> LevelText.textLine(keyword, each) + comment)
            .toList());
    return String.join("\n", lines) + "\n";
  }

  public List<Place> places() {
    return places;
  }

  /** The lines that define that boss under that name. */
  public List<String> linesOf(String name, B boss) {
    return write(new Definitions<>(Map.of(), Map.of(name, boss)));
  }

  LevelText lines(String text, Findings findings) {
    return new LevelText(text, bosses.keywords(), false, findings);
  }

  @Override
  public String canonical(T level) {
    return write(level, known());
  }

  @Override
  public String fingerprint(T level) {
    Heading playing = new Heading("", "", "", "", "", level.heading().rank(), List.of());
    return UUID.nameUUIDFromBytes(canonical(level.withHeading(playing)).getBytes(UTF_8)).toString();
  }

  @Override
  public String name(T level) {
    return level.heading().title();
  }

  @Override
  public T withName(T level, String name) {
    return level.withHeading(level.heading().withTitle(name));
  }

  @Override
  public String author(T level) {
    return level.heading().author();
  }

  @Override
  public RunContent carried(String packName, List<T> levels) {
    return carried(packName, levels, known());
  }

  /**
   * With further paths and bosses, for the rules and the console to call on. Each is written once.
   */
  public RunContent carried(String packName, List<T> levels, Definitions<B> further) {
    Definitions<B> shared =
        Definitions.commonest(levels.stream().map(T::definitions).toList()).over(further);
    return RunContent.of(packName, levels.stream().map(level -> write(level, shared)).toList())
        .sharing(String.join("\n", write(shared)));
  }

  /** What a run carries, read from that alone. Throws a {@link BadInput} if any of it is bad. */
  @SuppressWarnings("unchecked") // A run's content is read by its own game only.
  public Carried<T, B> read(RunContent content) {
    return (Carried<T, B>)
        content.parsed(
            Carried.class,
            unread -> {
              Definitions<B> shared = sharedOrThrow("shared", unread.shared());
              return new Carried<>(
                  unread.levels().stream()
                      .map(text -> readLevel("levels", text, shared, new Findings()).levelOrThrow())
                      .toList(),
                  shared);
            });
  }

  /**
   * The name under which the records of one of a run's levels are kept, counted from 0. A twist
   * makes it another level.
   */
  public String recordName(RunContent content, int index) {
    return (content.twist() + " " + fingerprint(read(content).levels().get(index))).strip();
  }

  static String decode(byte[] bytes, Findings findings) {
    try {
      if (bytes.length > LIMITS.fileBytes()) {
        throw new BadInput(
            msg("the file is over the limit of %s", Numbers.bytes(LIMITS.fileBytes())));
      }
      return Text.decode(bytes);
    } catch (BadInput e) {
      findings.error(1, e.message());
      return "";
    }
  }

  Parsed<T> readLevel(String file, String text, Definitions<B> ofPack, Findings findings) {
    LevelText lines = lines(text, findings);
    Heading heading = HeadingFormat.read(lines.heading, file, places, findings);
    Definitions<B> own = readDefinitions(lines, findings);
    List<SourceLine> body = new ArrayList<>();
    for (SourceLine line : lines.body) {
      if (isOfBody(line)) {
        body.add(line);
      } else {
        refuse(line, findings);
      }
    }
    // A line that names a broken path or boss would only add a misleading error.
    if (own.paths().size() + own.bosses().size() == lines.paths.size() + lines.bosses.size()) {
      try {
        Located<T> read = readBody(body, heading, own.over(ofPack), findings);
        if (findings.errors() == 0) {
          warnOfUnsentBosses(lines, read.level(), findings);
          return new Parsed<>(this, file, read.level(), findings.problems(), read.lines());
        }
      } catch (BadInput e) {
        if (findings.errors() == 0) {
          findings.error(1, e.message());
        }
      }
    }
    return Parsed.withoutLevel(this, file, findings.problems());
  }

  private void warnOfUnsentBosses(LevelText lines, T level, Findings findings) {
    for (LevelText.Section section : lines.bosses) {
      LineReader line = new LineReader(section.start().text());
      line.word("keyword");
      String name = line.name("boss");
      if (!level.definitions().bosses().containsKey(name)) {
        findings.warn(
            section.start().number(), msg("this boss is never sent; add the line 'boss %s'", name));
      }
    }
  }

  private Definitions<B> sharedOrThrow(String file, String text) {
    Findings findings = new Findings();
    Definitions<B> read = readShared(file, text, findings);
    if (findings.errors() > 0) {
      throw new BadInput(
          Parsed.withoutLevel(this, file, findings.problems()).firstErrorMessage().orElseThrow());
    }
    return read;
  }

  private Definitions<B> readShared(String file, String text, Findings findings) {
    LevelText lines =
        new LevelText(
            text,
            bosses.keywords(),
            FileNames.lastPart(file).equalsIgnoreCase(FileNames.PATHS),
            findings);
    lines.heading.forEach(
        line -> findings.error(line.number(), msg("this line belongs in a %s file", ending())));
    lines.body.forEach(line -> refuse(line, findings));
    return readDefinitions(lines, findings);
  }

  Definitions<B> readDefinitions(LevelText lines, Findings findings) {
    Map<String, FlightPath> paths = new HashMap<>();
    for (SourceLine source : lines.paths) {
      findings.read(
          source,
          line -> {
            Limit.check(
                paths.size() + 1L,
                msgn(
                    "over the limit of %,d path in a file",
                    "over the limit of %,d paths in a file", MOST_PATHS));
            FlightPath path = FlightPath.read(line);
            define(paths, path.name(), path);
          });
    }
    Map<String, B> designs = new HashMap<>();
    for (LevelText.Section section : lines.bosses) {
      findings.read(
          section.start(),
          line -> {
            Limit.check(
                designs.size() + 1L,
                msgn(
                    "over the limit of %,d boss in a file",
                    "over the limit of %,d bosses in a file", MOST_BOSSES));
            line.word("keyword");
            String name = line.name("boss");
            if (line.hasWord()) {
              throw new BadInput(
                  msg("a boss's name is one word; join its words with _, as in iron_crab"));
            } else if (name.equals(NO_BOSS)) {
              throw new BadInput(msg("a boss cannot be called 'none'"));
            }
            bosses
                .read(new BossLines(name, section.lines(), findings))
                .ifPresent(boss -> define(designs, name, boss));
          });
    }
    return new Definitions<>(paths, designs);
  }

  private static <V> void define(Map<String, V> all, String name, V value) {
    if (all.putIfAbsent(name, value) != null) {
      throw new BadInput(msg("%s is defined twice", BadInput.quote(name)));
    }
  }

  private void refuse(SourceLine source, Findings findings) {
    List<String> all =
        Stream.of(keywords(), HeadingFormat.KEYWORDS, List.of("format", "path"), bosses.keywords())
            .flatMap(List::stream)
            .toList();
    findings.read(
        source,
        line -> {
          String word = line.word("keyword");
          throw Spelling.nearest(word, all, 1).isPresent()
              ? Ids.unknown(word, quoted -> msg("unknown first word %s", quoted), all)
              : new BadInput(unknownLine(BadInput.quote(word)));
        });
  }

  /** It leaves out the paths and bosses that its reader will have. */
  private String write(T level, Definitions<B> available) {
    List<String> lines = new ArrayList<>(List.of(LevelText.FORMAT_LINE));
    lines.addAll(HeadingFormat.write(level.heading()));
    lines.add("");
    lines.addAll(writeBody(level));
    lines.addAll(write(level.definitions().unlike(available)));
    return String.join("\n", lines) + "\n";
  }

  List<String> write(Definitions<B> definitions) {
    List<String> lines = new ArrayList<>(definitions.paths().isEmpty() ? List.of() : List.of(""));
    definitions.paths().values().forEach(path -> lines.add("path " + path.text()));
    definitions
        .bosses()
        .forEach(
            (name, boss) -> {
              lines.addAll(List.of("", "[boss " + name + "]"));
              lines.addAll(bosses.write(boss));
            });
    return lines;
  }
}
