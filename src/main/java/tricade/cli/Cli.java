package tricade.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.Callable;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import tricade.arcade.Arcade;
import tricade.core.Difficulty;
import tricade.core.Ids;
import tricade.core.Skill;
import tricade.core.Version;
import tricade.play.Game;
import tricade.play.Setup;
import tricade.play.achievement.Achievements;
import tricade.play.achievement.Catalogue;
import tricade.play.run.Session;
import tricade.play.save.SavedRuns;
import tricade.screen.GameCard;
import tricade.store.Home;
import tricade.store.language.Languages;

/** The command line. Each subcommand only hands its arguments on. */
@CommandLine.Command(
    name = "tricade",
    description = "A retro arcade. With no command, opens the menu.",
    mixinStandardHelpOptions = true,
    subcommands = {BenchCli.class, ReplayCli.class},
    scope = CommandLine.ScopeType.INHERIT,
    versionProvider = Cli.VersionLine.class)
public final class Cli implements Callable<Integer> {
  private final Terminal terminal;
  private final Function<Home, List<GameCard>> games;

  @Option(
      names = "--home",
      paramLabel = "DIR",
      scope = CommandLine.ScopeType.INHERIT,
      description =
          "Where levels, scores and settings are kept (default: TRICADE_HOME, else ~/.tricade).")
  private @Nullable Path home;

  @Option(
      names = "--language",
      paramLabel = "CODE",
      scope = CommandLine.ScopeType.INHERIT,
      description = "The windows' language for this launch: en, de, es, fr, pl, pt-BR or ru.")
  private @Nullable String language;

  @Parameters(
      paramLabel = "FILE",
      arity = "0..1",
      description = "A replay, level, stage, world or zip to open, as a drop on the window does.")
  private @Nullable Path file;

  @CommandLine.Spec private CommandLine.Model.@Nullable CommandSpec command;

  private Cli(Terminal terminal, Function<Home, List<GameCard>> games) {
    this.games = games;
    this.terminal = terminal;
  }

  public static int run(
      Terminal terminal, Function<Home, List<GameCard>> games, String... arguments) {
    Cli cli = new Cli(terminal, games);
    // The plain launch does without the parser, which takes a while to load.
    return arguments.length == 0
        ? cli.call()
        : new CommandLine(cli)
            .setOut(terminal.out())
            .setErr(terminal.err())
            .setExpandAtFiles(false)
            .setCaseInsensitiveEnumValuesAllowed(true)
            .setExecutionExceptionHandler((failure, command, parsed) -> terminal.fail(failure))
            .setParameterExceptionHandler(
                (problem, given) -> {
                  terminal.complain(problem.getMessage() + " (see --help)");
                  return Terminal.BAD_USAGE;
                })
            .execute(arguments);
  }

  @Override
  public Integer call() {
    Path given = file;
    if (given == null) {
      return terminal.attempt(() -> arcade().openMenu());
    } else if (!Files.exists(given) && given.toString().matches("\\w+")) {
      // A bare word is more likely a mistyped command than a missing file.
      CommandLine line = Objects.requireNonNull(command).commandLine();
      throw new CommandLine.ParameterException(
          line,
          Ids.unknown(given.toString(), "command", List.copyOf(line.getSubcommands().keySet()))
              .getMessage());
    }
    return terminal.attempt(() -> arcade().open(given));
  }

  @CommandLine.Command(description = "Goes straight into a game.")
  int play(
      @Mixin GameChoice choice,
      @Option(names = "--fullscreen", description = "Starts in fullscreen.") boolean fullscreen,
      @Option(names = "--continue", description = "Opens the game's main unfinished run, paused.")
          boolean resume,
      @Option(
              names = "--exec",
              paramLabel = "SCRIPT",
              description = "Runs a file of console commands.")
          @Nullable String script) {
    Game game = choice.game(games());
    if (resume) {
      choice.refuseSeedAndLevel();
      return terminal.attempt(
          () -> {
            SavedRuns.Kept kept = choice.savedRun(game, home(), terminal);
            arcade().resume(kept, fullscreen, script);
          });
    }
    return terminal.attempt(
        () ->
            arcade()
                .play(game.id(), choice.pack(game, terminal), choice.seed(), fullscreen, script));
  }

  @CommandLine.Command(
      name = "run",
      description = "Runs console commands at full speed, without window, sound or saved settings.")
  int runScript(
      @Mixin GameChoice choice,
      @Parameters(
              index = "1",
              arity = "0..1",
              paramLabel = "SCRIPT",
              description = "The commands (default: standard input).")
          @Nullable String script) {
    Game game = choice.game(games());
    return terminal.guard(
        () -> {
          Setup setup =
              Setup.of(choice.seed().orElse(1), game.modes().get(0), Difficulty.NORMAL)
                  .playing(game, choice.pack(game, terminal));
          return new HeadlessRun(new Session(game, setup), terminal).run(script);
        });
  }

  @CommandLine.Command(description = "Prints levels in canonical form.")
  int show(
      @Parameters(
              paramLabel = "PATH",
              description =
                  "A level, stage or world, a pack folder, an LBreakout set or a picture.")
          Path path) {
    return terminal.guard(() -> LevelReports.show(path, games(), terminal));
  }

  @CommandLine.Command(description = "Reports what is wrong with levels.")
  int check(
      @Option(names = "--bot", description = "Also has the bot play each level.") boolean bot,
      @Option(
              names = "--seed",
              paramLabel = "N",
              defaultValue = "1",
              description = "The bot's seed (default: 1).")
          long seed,
      @Option(
              names = "--skill",
              paramLabel = "SKILL",
              description =
                  "The bot's skill: novice, average or expert (the default). Implies --bot.")
          @Nullable Skill skill,
      @Parameters(
              paramLabel = "PATH",
              arity = "1..*",
              description = "Levels, stages, worlds, pack folders or LBreakout sets.")
          List<Path> paths) {
    return terminal.guard(
        () ->
            LevelReports.check(
                paths,
                games(),
                bot || skill != null ? OptionalLong.of(seed) : OptionalLong.empty(),
                skill == null ? Skill.EXPERT : skill,
                terminal));
  }

  @CommandLine.Command(description = "Opens the level editor.")
  int edit(
      @Parameters(
              paramLabel = "PATH",
              arity = "0..1",
              description = "A level file, a pack folder or an LBreakout set.")
          @Nullable Path path) {
    return terminal.attempt(() -> arcade().edit(path));
  }

  @CommandLine.Command(
      name = "import",
      description = "Copies packs into the home folder; nothing is overwritten.")
  int importPacks(
      @Parameters(
              paramLabel = "FILE",
              arity = "1..*",
              description =
                  "Zips, pack folders, single levels, stages or worlds, or LBreakout sets.")
          List<Path> files) {
    return files.stream()
        .mapToInt(
            file -> terminal.guard(() -> PackTransfers.install(file, home(), games(), terminal)))
        .max()
        .orElseThrow();
  }

  @CommandLine.Command(description = "Writes a pack as one file.")
  int export(
      @Parameters(paramLabel = "PACK", description = "A pack's name or path.") String pack,
      @Option(
              names = "--to",
              paramLabel = "FILE",
              required = true,
              description = "A .zip; for Bricks, under any other name an LBreakout set.")
          Path target,
      @Option(names = "--force", description = "Replaces FILE even if it is no earlier export.")
          boolean force) {
    return terminal.guard(
        () ->
            PackTransfers.export(
                PackTransfers.find(pack, games()), target, force, games(), terminal));
  }

  @CommandLine.Command(description = "Prints lifetime statistics and achievements.")
  int stats() {
    return terminal.attempt(
        () -> {
          Catalogue catalogue = GameCard.catalogue(games.apply(home()));
          LifetimeReport.print(catalogue, Achievements.read(home(), catalogue), terminal);
        });
  }

  Arcade arcade() {
    Arcade arcade = new Arcade(home(), games, terminal::say, terminal::complain);
    if (language != null) {
      Languages languages = arcade.wiring().files().languages();
      languages.use(languages.named(language));
    }
    return arcade;
  }

  List<Game> games() {
    return games.apply(home()).stream().map(GameCard::game).toList();
  }

  Terminal terminal() {
    return terminal;
  }

  Home home() {
    return Home.locate(home);
  }

  static final class VersionLine implements CommandLine.IVersionProvider {
    @Override
    public String[] getVersion() {
      return new String[] {"Tricade " + Version.NUMBER};
    }
  }
}
