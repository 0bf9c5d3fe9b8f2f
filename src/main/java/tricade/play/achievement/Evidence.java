package tricade.play.achievement;

import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import tricade.core.BadInput;
import tricade.core.Difficulty;
import tricade.core.Ids;
import tricade.core.Medal;
import tricade.play.Game;
import tricade.play.record.LevelRecords;
import tricade.play.save.Progress;
import tricade.store.Disk;
import tricade.store.Format;
import tricade.store.Home;
import tricade.store.Score;
import tricade.store.Scores;

/**
 * What a home's scores, records, progress and levels show, from before achievements were kept.
 * Reading it changes nothing.
 */
public final class Evidence {
  private static final Pattern RECORD = Pattern.compile("\\S+ (\\S+) (team )?(.*)");

  /** A level that has been cleared; its name is a mode and a number, or a fingerprint. */
  public record Cleared(String level, Medal medal, boolean hard, boolean team) {}

  private final Home home;
  private final List<Game> games;
  private final List<Score> runs;
  private final List<Cleared> cleared = new ArrayList<>();

  Evidence(Home home, List<Game> games) {
    this.home = home;
    this.games = games;
    runs = read("scores.json", Scores.FORMAT).map(Scores.Stored::runs).orElse(List.of());
    read("records.json", LevelRecords.FORMAT)
        .map(LevelRecords.Stored::levels)
        .orElse(Map.of())
        .forEach(
            (key, best) -> {
              Matcher parts = RECORD.matcher(key);
              if (parts.matches()) {
                cleared.add(
                    new Cleared(
                        parts.group(3),
                        best.medal(),
                        parts.group(1).equals(Ids.of(Difficulty.HARD)),
                        parts.group(2) != null));
              }
            });
  }

  /** Every run that has a score. */
  public Stream<Score> runs() {
    return runs.stream();
  }

  /** Whether that mode has been won in its own levels, and not as practice. */
  public Headway won(String mode) {
    return Headway.of(
        ownRuns(mode).anyMatch(Score::won)
            || progress(mode).anyMatch(stored -> stored.variantsWon() > 0));
  }

  /** The furthest level at which a run of that mode has ended. */
  public Headway furthest(String mode) {
    return Headway.of(ownRuns(mode).mapToInt(Score::level).max().orElse(0));
  }

  public Stream<Cleared> cleared() {
    return cleared.stream();
  }

  /** The numbers of that mode's own levels that have earned that medal, or a better one. */
  public Stream<Integer> medals(String mode, Medal least) {
    return cleared()
        .filter(
            each ->
                each.medal().compareTo(least) >= 0
                    && each.level().matches(Pattern.quote(mode) + " \\d{1,4}"))
        .map(each -> Integer.valueOf(each.level().substring(mode.length() + 1)));
  }

  /** The furthest level that any run of that mode has come to. */
  public int reached(String mode) {
    return progress(mode).mapToInt(Progress.Stored::round).max().orElse(1);
  }

  /** Whether there is a file of that noun. Without a trace of the editor, it has been imported. */
  public Headway made(String noun) {
    if (!Files.exists(home.file("editor.json"))) {
      return Headway.NONE;
    }
    try {
      List<String> names =
          Disk.list(home.levels()).stream()
              .flatMap(
                  name ->
                      Stream.concat(
                          Stream.of(name), Disk.list(home.levels().resolve(name)).stream()))
              .toList();
      return Headway.of(
          Game.contentTypes(games).stream()
              .anyMatch(type -> type.noun().equals(noun) && names.stream().anyMatch(type::owns)));
    } catch (BadInput unreadable) {
      return Headway.NONE;
    }
  }

  private Stream<Score> ownRuns(String mode) {
    return runs().filter(run -> run.board().mode().equals(mode) && run.board().pack().isEmpty());
  }

  private Stream<Progress.Stored> progress(String mode) {
    return games.stream()
        .filter(game -> game.modes().contains(mode))
        .flatMap(game -> game.progressFile(mode).stream())
        .flatMap(name -> read(name, Progress.FORMAT).stream());
  }

  /** A file that cannot be read proves nothing. Whatever owns it tells the player. */
  private <T> Optional<T> read(String name, Format<T> format) {
    try {
      return Files.isRegularFile(home.file(name))
          ? Optional.of(format.read(home.file(name)))
          : Optional.empty();
    } catch (BadInput unreadable) {
      return Optional.empty();
    }
  }
}
