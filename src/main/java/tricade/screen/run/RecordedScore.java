package tricade.screen.run;

import static tricade.language.Messages.tr;

import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import tricade.core.Text;
import tricade.play.run.Session;
import tricade.store.Score;
import tricade.store.Scores;

/**
 * A finished run's entry on its scoreboard, or a race's answer, to which the player may still put a
 * name.
 */
public final class RecordedScore {
  private final Scores scores;
  private final int bestBefore;

  /** Null for a run that is not ranked. */
  private @Nullable Score score;

  /** For a race: the file of its answer, and the way to put a name in it. */
  record Answer(Path file, Consumer<String> save, BooleanSupplier failed) {}

  private Optional<Answer> answer = Optional.empty();
  private String answerName = "";

  RecordedScore(Scores scores, int bestBefore, @Nullable Score score) {
    this.scores = scores;
    this.bestBefore = bestBefore;
    this.score = score;
  }

  static RecordedScore ofRace(Scores scores, int best, String name, Answer answer) {
    RecordedScore race = new RecordedScore(scores, best, null);
    race.answer = Optional.of(answer);
    race.answerName = name;
    return race;
  }

  /** Why a run is not recorded. */
  static String whyNot(Session run) {
    return switch (run.standing()) {
      case RANKED, ASSISTED ->
          run.rival().isPresent()
              ? tr("A race has no place on the boards.")
              : tr("A duel has no place on the boards.");
      case REWOUND -> tr("Rewound: only the score before that counts.");
      case TAKEN_OVER -> tr("Taken over from a replay, so not recorded.");
      case CHANGED_BY_CONSOLE -> tr("Changed from the console, so not recorded.");
    };
  }

  int bestBefore() {
    return bestBefore;
  }

  /** Whether the player's name goes on it. */
  boolean takesName() {
    return counts() || answer.isPresent();
  }

  boolean answerFailed() {
    return answer.filter(own -> own.failed().getAsBoolean()).isPresent();
  }

  Optional<Path> answerFile() {
    return answer.map(Answer::file);
  }

  /** The name that it has now; empty if it takes none. */
  String name() {
    return score == null ? answerName : score.name();
  }

  boolean counts() {
    return score != null;
  }

  /** From 1; or 0 if the run does not count. */
  int place() {
    return score == null ? 0 : scores.latest(score.board()).map(Scores.Ranked::rank).orElse(0);
  }

  /** The name that was last entered, or none. */
  String suggestedName() {
    return name().equals(Scores.NO_NAME) ? "" : name();
  }

  void rename(String typed) {
    String name = orNoName(Text.oneLine(typed));
    if (score != null && !score.name().equals(name)) {
      scores.rename(score, name);
      score = score.withName(name);
    } else if (answer.isPresent() && !answerName.equals(name)) {
      answerName = name;
      answer.get().save().accept(name);
    }
  }

  static String orNoName(String name) {
    return name.isBlank() ? Scores.NO_NAME : name;
  }
}
