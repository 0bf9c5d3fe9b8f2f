package tricade.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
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
import tricade.language.Message;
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
  private static final int PERCENT_A_REPORT = 20;
  private static final Duration QUIET = Duration.ofSeconds(5);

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

  @Option(
      names = "--max-mb",
      paramLabel = "N",
      description =
          "Lowers the GIF's colours, rate or size until it fits N million bytes; fails if it cannot.")
  private @Nullable Double maxMb;

  private final long began = System.nanoTime();
  private int percentReported;

  @Override
  public Integer call() {
    double start = Objects.requireNonNullElse(from, 0.0);
    double end = Objects.requireNonNullElse(to, (double) Integer.MAX_VALUE / Ticks.PER_SECOND);
    if (gif == null && (from != null || to != null)) {
      throw new CommandLine.ParameterException(
          command.commandLine(), "--from and --to go with --gif");
    } else if (maxMb != null && (gif == null || !(maxMb > 0))) {
      throw new CommandLine.ParameterException(
          command.commandLine(), "--max-mb goes with --gif, and must be above 0");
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
            cli.games(),
            replay,
            Ticks.of(start),
            Ticks.of(Math.min(end, seconds)),
            Runnable::run,
            this::report);
    GifExport.Limit limit =
        maxMb == null
            ? GifExport.Limit.NONE
            : new GifExport.Limit(Math.round(maxMb * GifExport.BYTES_A_MB), false);
    List<String> reductions =
        export.write(target, limit).quality().reductions().stream().map(Message::english).toList();
    if (!reductions.isEmpty()) {
      cli.terminal().complain("reduced to fit: " + String.join(", ", reductions));
    }
  }

  /** Only an export that takes a while tells how far it is. */
  private boolean report(double share) {
    int percent = (int) (100 * share) / PERCENT_A_REPORT * PERCENT_A_REPORT;
    if (percent != percentReported && System.nanoTime() - began > QUIET.toNanos()) {
      cli.terminal()
          .complain(
              percent < percentReported ? "too large; trying a lower quality" : percent + "%");
      percentReported = percent;
    }
    return true;
  }
}
