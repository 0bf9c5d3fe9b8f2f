package tricade.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ParentCommand;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.play.replay.BadReplay;
import tricade.play.replay.GifExport;
import tricade.play.replay.Replay;
import tricade.play.replay.ReplayPlayer;

/** The {@code replay} command. */
@CommandLine.Command(
    name = "replay",
    description = "Shows a replay, checks it, or makes a GIF of it.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields in.
final class ReplayCli implements Callable<Integer> {
  private static final int PICTURES_A_REPORT = 100;

  @ParentCommand private Cli cli;
  @CommandLine.Spec private CommandLine.Model.CommandSpec command;

  @Parameters(paramLabel = "FILE", description = "The replay.")
  private Path file;

  @Option(
      names = "--verify",
      description =
          "Plays it without a window and prints its last status; fails unless its input leads there.")
  private boolean verify;

  @Option(names = "--gif", paramLabel = "OUT", description = "Writes a 640x360 animated GIF.")
  private @Nullable Path gif;

  @Option(
      names = "--from",
      paramLabel = "SECONDS",
      description = "Where the GIF begins (default: the start).")
  private @Nullable Double from;

  @Option(
      names = "--to",
      paramLabel = "SECONDS",
      description = "Where the GIF ends (default: the end).")
  private @Nullable Double to;

  @Override
  public Integer call() {
    double start = Objects.requireNonNullElse(from, 0.0);
    double end = Objects.requireNonNullElse(to, (double) Integer.MAX_VALUE / Ticks.PER_SECOND);
    if (gif == null && (from != null || to != null)) {
      throw new CommandLine.ParameterException(
          command.commandLine(), "--from and --to go with --gif");
    } else if (!(start >= 0 && end > start)) {
      throw new CommandLine.ParameterException(
          command.commandLine(), "--from must be at least 0, and --to after it");
    }
    return cli.terminal()
        .attempt(
            () -> {
              try {
                act(Replay.read(file), start, end);
              } catch (BadReplay e) {
                throw e.of(file);
              }
            });
  }

  private void act(Replay replay, double start, double end) {
    if (verify) {
      ReplayPlayer player = new ReplayPlayer(cli.games(), replay);
      player.verify();
      cli.terminal().say(player.session().statusLine());
    }
    if (gif != null) {
      export(replay, gif, start, end);
    } else if (!verify) {
      cli.arcade().watch(replay);
    }
  }

  private void export(Replay replay, Path target, double start, double end) {
    double seconds = (double) replay.ticks() / Ticks.PER_SECOND;
    if (start > 0 && start >= seconds) {
      throw new BadInput(file + " is only " + Numbers.plain(seconds) + " seconds long");
    } else if (Files.exists(target) && Replay.isReplay(target)) {
      throw new BadInput(target + " is a replay, and is left as it is");
    }
    GifExport export =
        new GifExport(
            new ReplayPlayer(cli.games(), replay),
            Ticks.of(start),
            Ticks.of(Math.min(end, seconds)));
    export.write(
        target,
        Runnable::run,
        done -> {
          if (done > 0 && done % PICTURES_A_REPORT == 0) {
            cli.terminal().complain(done + " of " + export.pictures() + " pictures");
          }
          return true;
        });
  }
}
