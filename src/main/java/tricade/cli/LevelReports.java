package tricade.cli;

import java.awt.image.BufferedImage;
import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalLong;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.Stream;
import tricade.bricks.level.Layout;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.content.Problem;
import tricade.core.Numbers;
import tricade.core.Skill;
import tricade.core.Ticks;
import tricade.editor.bricks.picture.PictureFile;
import tricade.editor.bricks.picture.PictureImport;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.store.Disk;
import tricade.store.pack.PackFiles;

/** The {@code show} and {@code check} commands. */
final class LevelReports {
  private LevelReports() {}

  static int show(Path path, List<Game> games, Terminal terminal) {
    List<Pack<?>> packs =
        PictureImport.isPicture(path)
            ? List.of(pictureAsPack(path))
            : PackFiles.readAny(Game.contentTypes(games), path);
    String separator = "";
    // One by one, since each level of a pack repeats the bosses that it uses.
    for (Pack<?> pack : packs) {
      for (Parsed<?> parsed : pack.parsedLevels()) {
        if (parsed.level() != null) {
          terminal.out().print(separator + canonical(parsed));
          separator = "\n";
        }
      }
    }
    terminal.out().flush();
    return packs.stream()
        .mapToInt(pack -> PackTransfers.reportErrors(pack, terminal))
        .max()
        .orElseThrow();
  }

  /** With a seed, the bot plays each level too. */
  static int check(
      List<Path> paths, List<Game> games, OptionalLong botSeed, Skill skill, Terminal terminal) {
    List<ContentType<?>> types = Game.contentTypes(games);
    List<Parsed<?>> parsedLevels =
        paths.parallelStream()
            .flatMap(path -> PackFiles.readAny(types, path).stream())
            .<Parsed<?>>flatMap(
                pack -> Stream.concat(pack.problems().stream(), pack.parsedLevels().stream()))
            .toList();
    List<List<Problem>> findings = parsedLevels.parallelStream().map(Parsed::findings).toList();
    for (int i = 0; i < parsedLevels.size(); i++) {
      String file = parsedLevels.get(i).file();
      findings.get(i).forEach(problem -> terminal.say(problem.describe(file)));
    }
    paths.forEach(path -> sayWhatWasLeftOut(path, parsedLevels, terminal));
    List<Parsed<?>> good = parsedLevels.stream().filter(parsed -> parsed.level() != null).toList();
    long errors = findings.stream().flatMap(List::stream).filter(Problem::isError).count();
    long warnings = findings.stream().mapToLong(List::size).sum() - errors;
    String summary =
        "levels="
            + good.size()
            + " bricks="
            + good.stream()
                .mapToInt(
                    parsed ->
                        parsed.level() instanceof Level level ? level.layout().brickCount() : 0)
                .sum()
            + " errors="
            + errors
            + " warnings="
            + warnings;
    terminal.say(
        botSeed.isPresent()
            ? summary + " " + tryWithBot(good, games, botSeed.getAsLong(), skill, terminal)
            : summary);
    return errors == 0 ? Terminal.FINE : Terminal.BAD_INPUT;
  }

  private static void sayWhatWasLeftOut(Path path, List<Parsed<?>> read, Terminal terminal) {
    File[] folders =
        path.toFile().listFiles(file -> file.isDirectory() && !file.getName().startsWith("."));
    if (folders != null) {
      Arrays.stream(folders)
          .sorted()
          .forEach(folder -> terminal.complain(folder + " was not checked; name it too"));
    } else if (Files.isRegularFile(path)
        && !FileNames.isPartOfAPack(Disk.name(path))
        && read.stream()
            .anyMatch(parsed -> parsed.file().equals(path.toString()) && parsed.level() == null)) {
      terminal.complain(path + " was read as Bricks; a shooter's file ends in .stage or .waves");
    }
  }

  private static <T> String canonical(Parsed<T> parsed) {
    return parsed.type().canonical(parsed.levelOrThrow());
  }

  private static <T> GameLevels.Trial trial(
      GameLevels<T> kind, Parsed<?> parsed, long seed, Skill skill) {
    return kind.trial(parsed.as(kind.type()).levelOrThrow(), seed, skill);
  }

  private static Pack<Level> pictureAsPack(Path file) {
    BufferedImage picture = PictureFile.read(file);
    return Pack.of(
        LevelType.LEVELS,
        "",
        List.of(
            Level.BLANK.withLayout(
                PictureImport.fit(
                    picture, PictureImport.Options.usual(picture, Layout.USUAL_COLUMNS)))));
  }

  private static String tryWithBot(
      List<Parsed<?>> parsedLevels, List<Game> games, long seed, Skill skill, Terminal terminal) {
    List<Parsed<?>> playable =
        parsedLevels.stream()
            .filter(
                parsed -> !(parsed.level() instanceof Level level) || level.hasSomethingToBreak())
            .toList();
    AtomicInteger done = new AtomicInteger();
    AtomicInteger cleared = new AtomicInteger();
    AtomicInteger helped = new AtomicInteger();
    AtomicLong ticks = new AtomicLong();
    long start = System.nanoTime();
    playable.parallelStream()
        .forEach(
            parsed -> {
              GameLevels.Trial trial =
                  trial(Game.playing(parsed.type(), games).levels(), parsed, seed, skill);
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
                      + trial.summary());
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
