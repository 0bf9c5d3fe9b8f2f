package tricade.testing.proof;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.DateFormatSymbols;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.language.Messages;
import tricade.language.WatchedTranslation;
import tricade.store.language.Language;
import tricade.testing.PseudoLanguage;
import tricade.testing.proof.Fault.Kind;
import tricade.testing.proof.WatchedFrame.Line;
import tricade.testing.proof.WatchedFrame.Mark;

/**
 * Draws pictures in each language, and collects the faults of their texts. Between pictures the
 * first language is in use, so a text that outlasts a change of language shows in the others.
 */
public final class Proofreader {
  public static final String PSEUDO = "pseudo";

  /** Where a fault was first seen. */
  public record Finding(String language, String picture, Fault fault) {
    @Override
    public String toString() {
      return language + "/" + picture + ": " + fault;
    }
  }

  private final Map<String, WatchedTranslation> languages;
  private final Optional<Path> folder;
  private final WatchedFrame frame;
  private final WordingCheck wording = new WordingCheck();
  private final Map<List<Object>, Finding> findings = new LinkedHashMap<>();
  private final Set<String> seen = new HashSet<>();
  private Map<String, Box> lastGlance = Map.of();

  /**
   * The languages go by their codes. With a folder, each picture is written to LANGUAGE/NAME.png.
   */
  public Proofreader(Map<String, WatchedTranslation> languages, Optional<Path> folder) {
    this.languages = languages;
    this.folder = folder;
    frame = new WatchedFrame(folder.isPresent());
    DateFormatSymbols dates = DateFormatSymbols.getInstance(new PseudoLanguage().locale());
    allow(
        Stream.of(
                dates.getMonths(),
                dates.getShortMonths(),
                dates.getWeekdays(),
                dates.getShortWeekdays())
            .flatMap(Stream::of)
            .map(name -> name.replace(".", ""))
            .toList());
    useFirstLanguage();
  }

  /** Names that are the same in every language, such as those of players and levels. */
  public void allow(Collection<String> names) {
    wording.allow(names);
  }

  public void useFirstLanguage() {
    Messages.use(languages.values().iterator().next());
  }

  /** Does that once in each language. It is given what reads a picture of that name. */
  public void inEachLanguage(Consumer<BiConsumer<String, Consumer<Frame>>> visit) {
    languages.forEach(
        (code, translation) -> {
          Messages.use(translation);
          visit.accept((name, drawing) -> read(code, translation, name, drawing));
        });
    useFirstLanguage();
  }

  public void read(String name, Consumer<Frame> drawing) {
    inEachLanguage(reader -> reader.accept(name, drawing));
  }

  /**
   * For a moving picture: whether it shows words that none has shown before, and no text has moved
   * since the last glance. Numbers do not count.
   */
  public boolean showsNews(Consumer<Frame> drawing) {
    List<Line> lines = lines(frame.marksOf(drawing));
    Map<String, Box> before = lastGlance;
    lastGlance =
        lines.stream()
            .filter(line -> !line.floating())
            .collect(Collectors.toMap(line -> line.source() + line.text(), Line::box, Box::union));
    boolean steady =
        lines.stream()
                .filter(line -> !line.floating() && !seen.contains(words(line)))
                .allMatch(line -> before.containsKey(line.source() + line.text()))
            && lastGlance.entrySet().stream()
                .allMatch(
                    now ->
                        before.getOrDefault(now.getKey(), now.getValue()).equals(now.getValue()));
    return steady && seen.addAll(lines.stream().map(Proofreader::words).toList());
  }

  /** What that picture says, in the language in use. */
  public List<String> texts(Consumer<Frame> drawing) {
    return lines(frame.marksOf(drawing)).stream().map(Line::text).toList();
  }

  public boolean writesPictures() {
    return folder.isPresent();
  }

  /** Each fault once in each language. */
  public List<Finding> findings() {
    return List.copyOf(findings.values());
  }

  private void read(
      String code, WatchedTranslation translation, String name, Consumer<Frame> drawing) {
    List<Mark> marks = frame.marksOf(drawing);
    List<Line> lines = lines(marks);
    List<Fault> faults = new ArrayList<>(LayoutCheck.faults(marks));
    faults.addAll(wording.faults(lines, translation));
    faults.addAll(code.equals(PSEUDO) ? wording.unmarked(lines) : WordingCheck.marked(lines));
    if (!code.equals(Language.ENGLISH.code())) {
      translation
          .takeLacking()
          .forEach(english -> faults.add(new Fault(Kind.UNTRANSLATED, english, "")));
    }
    for (Fault fault : faults) {
      findings.putIfAbsent(
          List.of(code, fault.kind(), withoutNumbers(fault.text())),
          new Finding(code, name, fault));
    }
    folder.ifPresent(root -> write(root.resolve(code).resolve(name + ".png")));
  }

  private void write(Path file) {
    frame.flatten();
    try {
      Files.createDirectories(file.getParent());
      ImageIO.write(frame.recoloured(Palette::opaque).toImage(2), "png", file.toFile());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static List<Line> lines(List<Mark> marks) {
    return marks.stream().filter(Line.class::isInstance).map(Line.class::cast).toList();
  }

  private static String words(Line line) {
    return withoutNumbers(line.text());
  }

  private static String withoutNumbers(String text) {
    return text.replaceAll("[\\d.,:]+", "");
  }
}
