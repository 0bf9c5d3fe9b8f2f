package tricade.app;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assertions;
import tricade.core.Controls;
import tricade.core.Difficulty;
import tricade.core.Event;
import tricade.core.Ids;
import tricade.core.Ticks;
import tricade.play.Setup;
import tricade.play.achievement.Achievement;
import tricade.play.achievement.Achievements;
import tricade.play.achievement.Catalogue;
import tricade.play.achievement.RunWatch;
import tricade.play.run.SavedRun;
import tricade.play.run.Session;
import tricade.play.run.Standing;
import tricade.screen.GameCard;
import tricade.store.Home;
import tricade.store.WriteQueue;
import tricade.testing.TestGames;

/**
 * A player's achievements, and runs that are watched for them. A game's bot may work the controls,
 * as a person would, which is not the console's {@code bot on}.
 */
final class Career {
  static final Catalogue CATALOGUE =
      GameCard.catalogue(Games.all(new Home(Path.of("target", "no-home"))));

  final Achievements achievements;
  Session session;
  RunWatch watch;

  /** Nothing is written. */
  Career() {
    achievements =
        new Achievements(
            new Home(Path.of("target", "no-home")),
            new WriteQueue(task -> {}, Assertions::fail),
            Assertions::fail,
            () -> CATALOGUE);
  }

  static Setup of(String mode, long seed) {
    return Setup.of(seed, mode, Difficulty.NORMAL);
  }

  static Achievement named(String id) {
    return Ids.find(id, "achievement", CATALOGUE.all(), Achievement::id);
  }

  Career start(String game, Setup setup) {
    return watch(new Session(TestGames.named(game), setup));
  }

  Career watch(Session run) {
    session = run;
    watch = new RunWatch(achievements, run);
    return this;
  }

  /** Sets a scene with commands, and goes on as if the player had got there. */
  Career arrange(String... commands) {
    watch.save();
    Stream.of(commands).forEach(line -> session.prepare(List.of(line.split(" ", -1))).perform());
    return watch(Session.restore(session.game(), with(Standing.RANKED, session.save())));
  }

  static SavedRun with(Standing standing, SavedRun run) {
    return new SavedRun(
        run.game(),
        run.setup(),
        run.startedAt(),
        run.savedAt(),
        run.summary(),
        run.world(),
        run.bot(),
        standing,
        List.of(),
        Optional.empty());
  }

  boolean has(String id) {
    return achievements.ledger().has(named(id));
  }

  List<String> earned() {
    return CATALOGUE.all().stream().map(Achievement::id).filter(this::has).toList();
  }

  Controls bot() {
    return session.bot().nextControls();
  }

  List<Event> tick(Controls controls) {
    List<Event> events = session.tick(Collections.nCopies(session.setup().players(), controls));
    watch.follow(events);
    return events;
  }

  /** Until the condition holds, or the run or that many seconds are over. */
  Career play(double seconds, Supplier<Controls> player, BooleanSupplier done) {
    for (int i = 0; i < Ticks.of(seconds) && !session.ended() && !done.getAsBoolean(); i++) {
      tick(player.get());
    }
    return this;
  }

  /** The bot plays until that is earned. */
  Career earn(String id, double seconds) {
    return earn(id, seconds, this::bot);
  }

  Career earn(String id, double seconds, Supplier<Controls> player) {
    play(seconds, player, () -> has(id));
    assertThat(earned()).contains(id);
    return this;
  }

  /** The bot plays with those commands repeated every two seconds, until the condition holds. */
  Career helped(BooleanSupplier done, String... commands) {
    for (int i = 0; i < 200 && !session.ended() && !done.getAsBoolean(); i++) {
      arrange(commands).play(2, this::bot, done);
    }
    return this;
  }

  int progress(String id) {
    return achievements.ledger().progress(named(id));
  }

  Career play(double seconds) {
    return play(seconds, this::bot, () -> false);
  }

  Career rewind(int ticks) {
    session.rewind(ticks);
    watch.follow(List.of());
    return this;
  }
}
