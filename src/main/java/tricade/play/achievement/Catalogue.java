package tricade.play.achievement;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import tricade.play.Game;
import tricade.store.Home;

/**
 * All that is declared.
 *
 * @param shared the achievements that belong to no one game
 */
public record Catalogue(List<OfGame> games, List<Achievement> shared) {
  /** What one game declares, with the statistics that every game has. */
  public record OfGame(
      Game game, List<Achievement> achievements, List<Statistic> statistics, List<Skins<?>> skins) {
    public static OfGame of(Game game, GameAchievements declared) {
      return new OfGame(
          game,
          declared.achievements(),
          Stream.concat(Statistic.SHARED.stream(), declared.statistics().stream()).toList(),
          declared.skins());
    }
  }

  public static Catalogue of(List<OfGame> games) {
    return new Catalogue(games, SharedAchievements.of(games.stream().map(OfGame::game).toList()));
  }

  public List<Achievement> all() {
    return Stream.concat(
            games.stream().flatMap(own -> own.achievements().stream()), shared.stream())
        .toList();
  }

  /** Empty for a look that is there from the start. */
  public Optional<Achievement> unlocking(Skin skin) {
    return all().stream().filter(each -> each.reward().equals(Optional.of(skin))).findFirst();
  }

  OfGame ofGame(Game game) {
    return games.stream()
        .filter(own -> own.game().id().equals(game.id()))
        .findFirst()
        .orElseThrow();
  }

  /** What a home begins with that has no ledger yet. */
  Ledger provedBy(Home home) {
    Evidence evidence = new Evidence(home, games.stream().map(OfGame::game).toList());
    Ledger ledger = Ledger.EMPTY;
    for (Achievement achievement : all()) {
      ledger = ledger.advanced(achievement, achievement.proof().apply(evidence), "");
    }
    Map<String, Long> runs = new HashMap<>();
    for (OfGame own : games) {
      evidence
          .runs()
          .filter(run -> run.board().game().equals(own.game().id()))
          .forEach(
              run -> {
                runs.merge(Ledger.key(own.game(), Statistic.RUNS.id()), 1L, Long::sum);
                if (run.won()) {
                  runs.merge(Ledger.key(own.game(), Statistic.WINS.id()), 1L, Long::sum);
                }
              });
    }
    return ledger.counting(runs);
  }
}
