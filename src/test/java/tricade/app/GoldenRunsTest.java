package tricade.app;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import tricade.bricks.level.Capsule;
import tricade.core.Difficulty;
import tricade.core.Ids;
import tricade.play.Game;
import tricade.store.Disk;
import tricade.testing.Console;
import tricade.testing.TestGames;

/**
 * Pins how recorded runs play out. A change that tunes a rule records them again on purpose, with
 * {@code -Dgolden.record=true}; any other change leaves them as they are.
 */
class GoldenRunsTest {
  private static final Path FOLDER = Path.of("src/test/resources/golden");
  private static final List<Difficulty> DIFFICULTY_OF_SEED =
      List.of(Difficulty.NORMAL, Difficulty.NORMAL, Difficulty.EASY, Difficulty.HARD);

  /** Each step is followed by {@code status} and a digest of all events so far. */
  record Script(String name, String game, List<String> steps) {
    @Override
    public String toString() {
      return name;
    }
  }

  private static Script bot(String name, String game, String opening, int thousandsOfTicks) {
    List<String> steps = new ArrayList<>(List.of(opening + "; bot on"));
    Stream.generate(() -> "wait 1000").limit(thousandsOfTicks).forEach(steps::add);
    return new Script(name, game, steps);
  }

  /** Between them, these dates have every twist of the shooters. */
  private static Script dailies(String game) {
    return new Script(
        game + "-daily",
        game,
        IntStream.rangeClosed(1, 8)
            .mapToObj(day -> "set date 2026-12-0" + day + "; bot average; wait 1200")
            .toList());
  }

  /** A bot fells a boss before it has shown every attack, so this player holds fire in between. */
  private static Script slowBossFights(String game, String mode, Stream<String> levels) {
    List<String> steps = new ArrayList<>(List.of("set mode " + mode));
    levels.forEach(
        level -> {
          steps.add("level " + level);
          Stream.generate(() -> "set lives 99; bot off; wait 700; bot on; wait 400")
              .limit(4)
              .forEach(steps::add);
        });
    return new Script(game + "-bosses", game, steps);
  }

  static List<Script> scripts() {
    List<String> everyCapsule = new ArrayList<>(List.of("level 20; set lives 99; bot on"));
    // The released capsules: one that is added later must not shift these runs.
    Capsule.ALL.subList(0, 41).stream()
        .map(capsule -> "give " + Ids.of(capsule) + "; wait 200; give random; wait 70")
        .forEach(everyCapsule::add);
    return List.of(
        bot("bricks-campaign", "bricks", "wait 1", 12),
        bot("bricks-late", "bricks", "level 27", 12),
        bot("bricks-boss", "bricks", "level 33; set lives 20", 6),
        bot("bricks-sampler", "bricks", "level sampler; set lives 20", 16),
        new Script("bricks-capsules", "bricks", everyCapsule),
        new Script(
            "bricks-by-hand",
            "bricks",
            List.of(
                "set ball_speed 700; set ball_size 20; set paddle_width 200; hold left; wait 9",
                "release left; tap fire; spawn orbs; wait 300",
                "set paddle_speed 300; hold right; tap fire; wait 300",
                "tap fire; wait 900")),
        bot("invaders-classic", "invaders", "wait 1", 10),
        bot("invaders-siege", "invaders", "set mode siege", 10),
        bot("invaders-late", "invaders", "set mode siege; level 7; spawn saucer", 5),
        bot("blaster-missions", "blaster", "wait 1", 9),
        bot("blaster-endless", "blaster", "set mode endless", 14),
        bot("bricks-shuffle", "bricks", "set mode shuffle", 6),
        bot("bricks-ascent", "bricks", "set mode ascent; level 11; give pact", 10),
        bot("bricks-duel", "bricks", "set mode duel", 6),
        bot("bricks-team", "bricks", "set players 2", 6),
        bot("invaders-siege-team", "invaders", "set mode siege; set players 2", 4),
        bot("invaders-onslaught", "invaders", "set mode onslaught; set lives 30", 50),
        bot("invaders-onslaught-team", "invaders", "set mode onslaught; set players 2; level 9", 8),
        bot("blaster-voyage", "blaster", "set mode voyage; set lives 30", 64),
        bot("blaster-voyage-team", "blaster", "set mode voyage; set players 2; level 4", 12),
        bot("blaster-endless-team", "blaster", "set mode endless; set players 2; level 14", 4),
        bot("invaders-ending", "invaders", "set mode onslaught; set lives 30; level 20", 6),
        bot("invaders-daily-ending", "invaders", "set date 2026-12-08; set lives 30; level 5", 4),
        bot("blaster-daily-ending", "blaster", "set date 2026-12-07; set lives 30; level 2", 8),
        dailies("bricks"),
        dailies("invaders"),
        dailies("blaster"),
        slowBossFights(
            "blaster",
            "voyage",
            IntStream.rangeClosed(1, 5)
                .boxed()
                .flatMap(stage -> Stream.of(74, 166).map(at -> stage + "; set stage_time " + at))),
        slowBossFights("invaders", "onslaught", Stream.of("5", "10", "15", "20")),
        new Script(
            "blaster-by-hand",
            "blaster",
            List.of(
                "set mode endless; level 6; spawn matriarch; spawn dreadnought; wait 400",
                "give speed; hold fire; hold left; wait 700",
                "give invincibility; give health; release left; hold up; wait 900",
                "wait 3000")));
  }

  @ParameterizedTest
  @MethodSource("scripts")
  void aRecordedRunPlaysOutAsItDid(Script script) {
    Game game = TestGames.named(script.game());
    List<String> lines =
        IntStream.rangeClosed(1, DIFFICULTY_OF_SEED.size())
            .parallel()
            .boxed()
            .flatMap(seed -> play(game, script, seed).stream())
            .toList();
    Path file = FOLDER.resolve(script.name() + ".txt");
    String played = lines.stream().map(line -> line + "\n").collect(joining());
    if (Boolean.getBoolean("golden.record")) {
      Disk.write(file, played);
    }
    assertThat(file).hasContent(played);
  }

  private static List<String> play(Game game, Script script, int seed) {
    Difficulty difficulty = DIFFICULTY_OF_SEED.get(seed - 1);
    Console console = new Console(game, seed, difficulty);
    List<String> lines = new ArrayList<>(List.of("# seed " + seed + ", " + Ids.of(difficulty)));
    for (String step : script.steps()) {
      lines.add(console.run(step).session.statusLine() + " events=" + console.eventDigest());
    }
    return lines;
  }
}
