package tricade.cli;

import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import tricade.bricks.BotTrial;
import tricade.core.Numbers;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.editor.document.PictureFile;
import tricade.editor.document.PictureImport;
import tricade.level.Layout;
import tricade.level.Level;
import tricade.level.Pack;
import tricade.level.ParsedLevel;
import tricade.level.Problem;
import tricade.level.text.LevelWriter;
import tricade.store.PackFiles;

/** The {@code show} and {@code check} commands. */
final class LevelReports {
  private LevelReports() {}

  static int show(Path path, Terminal terminal) {
    Pack pack = PictureImport.isPicture(path) ? pictureAsPack(path) : PackFiles.read(path);
    List<String> texts =
        pack.parsedLevels().stream()
            .map(ParsedLevel::level)
            .filter(Objects::nonNull)
            .map(LevelWriter::canonical)
            .toList();
    terminal.out().print(String.join("\n", texts));
    terminal.out().flush();
    return PackTransfers.reportErrors(pack, terminal);
  }

  /** With a seed, the bot plays each level too. */
  static int check(List<Path> paths, OptionalLong botSeed, Skill skill, Terminal terminal) {
    List<Pack> packs = paths.parallelStream().map(PackFiles::read).toList();
    List<ParsedLevel> parsedLevels =
        packs.stream()
            .flatMap(pack -> Stream.concat(pack.problems().stream(), pack.parsedLevels().stream()))
            .toList();
    List<List<Problem>> findings =
        parsedLevels.parallelStream().map(ParsedLevel::findings).toList();
    for (int i = 0; i < parsedLevels.size(); i++) {
      String file = parsedLevels.get(i).file();
      findings.get(i).forEach(problem -> terminal.say(problem.describe(file)));
    }
    List<ParsedLevel> good =
        parsedLevels.stream().filter(parsed -> parsed.level() != null).toList();
    long errors = findings.stream().flatMap(List::stream).filter(Problem::isError).count();
    long warnings = findings.stream().mapToLong(List::size).sum() - errors;
    String summary =
        "levels="
            + good.size()
            + " bricks="
            + good.stream().mapToInt(parsed -> parsed.levelOrThrow().layout().brickCount()).sum()
            + " errors="
            + errors
            + " warnings="
            + warnings;
    terminal.say(
        botSeed.isPresent()
            ? summary + " " + tryWithBot(good, botSeed.getAsLong(), skill, terminal)
            : summary);
    return errors == 0 ? Terminal.FINE : Terminal.BAD_INPUT;
  }

  private static Pack pictureAsPack(Path file) {
    BufferedImage picture = PictureFile.read(file);
    return Pack.of(
        "",
        List.of(
            Level.BLANK.withLayout(
                PictureImport.fit(
                    picture, PictureImport.Options.usual(picture, Layout.USUAL_COLUMNS)))));
  }

  private static String tryWithBot(
      List<ParsedLevel> parsedLevels, long seed, Skill skill, Terminal terminal) {
    List<ParsedLevel> playable =
        parsedLevels.stream()
            .filter(parsed -> parsed.levelOrThrow().hasSomethingToBreak())
            .toList();
    AtomicInteger done = new AtomicInteger();
    AtomicInteger cleared = new AtomicInteger();
    AtomicInteger helped = new AtomicInteger();
    AtomicLong ticks = new AtomicLong();
    long start = System.nanoTime();
    playable.parallelStream()
        .forEach(
            parsed -> {
              BotTrial trial = BotTrial.play(parsed.levelOrThrow(), seed, skill);
              cleared.addAndGet(trial.cleared() ? 1 : 0);
              ticks.addAndGet(trial.ticks());
              helped.addAndGet(trial.helped() ? 1 : 0);
              terminal.complain(
                  "["
                      + done.incrementAndGet()
                      + "/"
                      + playable.size()
                      + "] "
                      + parsed.file()
                      + ":"
                      + parsed.lines().heading()
                      + ": "
                      + (trial.cleared()
                          ? (trial.clearedByHelp() ? "cleared by help in " : "cleared in ")
                          : "not cleared in ")
                      + Ticks.wholeSeconds(trial.ticks())
                      + " s, "
                      + Numbers.count(trial.ballsLost(), "ball")
                      + " lost");
            });
    terminal.complain(
        "played "
            + ticks.get() / Ticks.PER_SECOND
            + " s in "
            + Numbers.plain((System.nanoTime() - start) / 1e9)
            + " s; help fell in "
            + Numbers.count(helped.get(), "level"));
    return "cleared=" + cleared + " uncleared=" + (playable.size() - cleared.get());
  }
}
