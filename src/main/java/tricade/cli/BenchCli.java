package tricade.cli;

import java.nio.file.Path;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import tricade.bench.FrameBench;
import tricade.bench.RasterBench;
import tricade.play.Game;

/** The benchmarks on the command line. */
@CommandLine.Command(name = "bench", description = "Measures speed.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
final class BenchCli {
  private static final int LONGEST_SIDE = 8192;

  @ParentCommand private Cli cli;
  @CommandLine.Spec private CommandLine.Model.CommandSpec command;

  @CommandLine.Command(description = "Times the 3D renderer on 55 copies of a mesh.")
  int raster(
      @Parameters(paramLabel = "MESH.obj", description = "The mesh.") Path mesh,
      @Option(
              names = "--size",
              paramLabel = "WxH",
              defaultValue = "1280x720",
              description = "The picture's size (default: 1280x720).")
          String size,
      @Option(names = "--png", paramLabel = "FILE", description = "Saves the first frame.")
          @Nullable Path png) {
    int[] sides =
        size.matches("\\d{1,4}[xX]\\d{1,4}")
            ? Arrays.stream(size.split("[xX]", -1)).mapToInt(Integer::parseInt).toArray()
            : new int[] {0};
    if (Arrays.stream(sides).anyMatch(side -> side < 1 || side > LONGEST_SIDE)) {
      throw new CommandLine.ParameterException(
          command.commandLine(),
          "--size must be like 1280x720, each side from 1 to " + LONGEST_SIDE);
    }
    return cli.terminal()
        .attempt(() -> cli.terminal().say(RasterBench.run(mesh, sides[0], sides[1], png)));
  }

  @CommandLine.Command(description = "Lets the bot play in the real window, and times the frames.")
  int frames(
      @Parameters(paramLabel = "GAME", description = "bricks, invaders or blaster.") String name,
      @Option(
              names = "--seconds",
              paramLabel = "N",
              defaultValue = "60",
              description = "How long (default: 60).")
          int seconds,
      @Option(names = "--fullscreen", description = "Plays in fullscreen.") boolean fullscreen,
      @Option(
              names = "--exec",
              paramLabel = "SCRIPT",
              description = "Console commands that set the scene.")
          @Nullable String script) {
    Game game = GameChoice.named(name, cli.games(), command);
    if (seconds < 1 || seconds > 3600) {
      throw new CommandLine.ParameterException(
          command.commandLine(), "--seconds must be from 1 to 3600");
    }
    return cli.terminal()
        .attempt(
            () ->
                cli.terminal()
                    .say(FrameBench.run(cli.arcade(), game.id(), seconds, fullscreen, script)));
  }
}
