package tricade.content.shooter;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import tricade.content.FileNames;
import tricade.content.Songs;
import tricade.content.SourceLine;
import tricade.content.flight.Limit;
import tricade.content.flight.LineReader;
import tricade.content.flight.Setting;
import tricade.core.BadInput;
import tricade.core.Ids;

/** Reads and writes the lines of a {@link Heading}. */
final class HeadingFormat {
  static final List<String> KEYWORDS =
      List.of("title", "name", "author", "line", "place", "song", "rank", "ending");

  /** Those whose line is free text, in which nothing is a comment. */
  static final List<String> TEXTS = List.of("title", "author", "line", "ending");

  private static final Setting<Integer> RANK = Setting.whole("rank", 1, 5, 1);
  private static final int MOST_STORY_LINES = 6;

  private HeadingFormat() {}

  /**
   * A file that names no place is set in the one that it is called after, and else in the first.
   */
  static Heading read(List<SourceLine> lines, String file, List<Place> places, Findings findings) {
    Map<String, String> values = new HashMap<>();
    List<String> story = new ArrayList<>();
    for (SourceLine line : lines) {
      findings.attempt(
          line.number(),
          () -> {
            String key = LevelText.keyword(line).replace("name", "title");
            String value = value(key, line, places);
            if (key.equals("ending")) {
              Limit.check(
                  story.size() + 1L,
                  msgn(
                      "over the limit of %,d line in an ending",
                      "over the limit of %,d lines in an ending", MOST_STORY_LINES));
              story.add(value);
            } else if (values.put(key, value) != null) {
              throw new BadInput(msg("%s is given twice", BadInput.quote(key)));
            }
          });
    }
    String wanted = values.getOrDefault("place", FileNames.stem(file));
    Place place =
        places.stream()
            .filter(each -> each.name().equalsIgnoreCase(wanted))
            .findFirst()
            .orElse(places.get(0));
    return new Heading(
        values.getOrDefault("title", ""),
        values.getOrDefault("author", ""),
        values.getOrDefault("line", ""),
        place.name(),
        values.getOrDefault("song", place.song()),
        RANK.reader().apply(values.getOrDefault("rank", "1")),
        List.copyOf(story));
  }

  static List<String> write(Heading heading) {
    List<String> lines = new ArrayList<>();
    BiConsumer<String, String> unlessEmpty =
        (key, text) -> {
          if (!text.isEmpty()) {
            lines.add(LevelText.textLine(key, text));
          }
        };
    unlessEmpty.accept("title", heading.title());
    unlessEmpty.accept("author", heading.author());
    unlessEmpty.accept("line", heading.line());
    lines.addAll(
        List.of("place " + heading.place(), "song " + heading.song(), "rank " + heading.rank()));
    heading.story().forEach(text -> lines.add(LevelText.textLine("ending", text)));
    return lines;
  }

  private static String value(String key, SourceLine source, List<Place> places) {
    if (TEXTS.contains(key)) {
      return LevelText.text(source);
    }
    LineReader line = new LineReader(source.text());
    line.word("keyword");
    String value =
        switch (key) {
          case "place" ->
              Ids.find(
                      line.word(key),
                      quoted -> msg("unknown place %s", quoted),
                      places,
                      Place::name)
                  .name();
          case "song" ->
              Ids.find(
                  line.word(key),
                  quoted -> msg("unknown song %s", quoted),
                  Songs.ALL,
                  song -> song);
          default -> line.word(RANK).toString();
        };
    line.finish();
    return value;
  }
}
