package tricade.store.pack;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.content.Pack;
import tricade.content.PackIndex;
import tricade.content.Parsed;
import tricade.content.Problem;
import tricade.core.BadInput;
import tricade.language.Message;
import tricade.store.Disk;
import tricade.store.Home;

/**
 * Copies a zip, a folder, a set or a level into the home folder, under names that are free.
 * Everything is put together in a hidden folder first, so that all of it appears or none.
 */
public final class PackImport {
  private static final int MOST_NAMED = 20;

  /** Where a pack went, and what it holds. A folder with levels for two games counts twice. */
  public record Installed(Path path, Pack<?> pack) {}

  /**
   * What came of an import.
   *
   * @param errorMessages the levels that cannot be played
   * @param leftOut the files that are no part of any pack
   */
  public record Result(List<Installed> packs, List<Message> errorMessages, List<String> leftOut) {
    public List<Message> summaryMessages() {
      List<Message> lines = new ArrayList<>(packs.stream().map(Result::line).toList());
      String named =
          String.join(", ", leftOut.stream().limit(MOST_NAMED).map(BadInput::quote).toList());
      if (leftOut.size() > MOST_NAMED) {
        lines.add(
            msgn(
                // Translators: %2$s is a list of files that are no levels.
                "Left out, as no levels: %2$s and %1$d more",
                "Left out, as no levels: %2$s and %1$d more", leftOut.size() - MOST_NAMED, named));
      } else if (!leftOut.isEmpty()) {
        // Translators: %s is a list of files that are no levels.
        lines.add(msg("Left out, as no levels: %s", named));
      }
      return lines;
    }

    private static Message line(Installed installed) {
      Pack<?> pack = installed.pack();
      Message size = pack.type().term().count(pack.levels().size());
      // Translators: A pack's name, its size ("3 levels"), and the folder that it is now in.
      return msg("Installed %1$s (%2$s) as %3$s", pack.name(), size, installed.path());
    }
  }

  private PackImport() {}

  /** Levels of other kinds than those are left out. */
  public static Result install(Path source, Home home, List<ContentType<?>> types) {
    boolean single = !Files.isDirectory(source) && !PackZip.isZip(source);
    if (single) {
      Pack<?> pack = PackFiles.readAny(types, source).get(0);
      pack.levelsOrThrow();
      if (!PackFiles.isSet(pack.type(), source)) {
        return installLevel(pack.parsedLevels().get(0), source, home);
      }
    }
    Path hidden = Disk.temporaryBeside(home.levels().resolve("import"));
    PackStaging staging = new PackStaging(hidden, types);
    String name = Disk.name(source).replaceFirst("(?i)\\.zip$", "");
    try {
      List<Path> staged =
          single
              ? staging.stage(name, List.of(SourceFile.of(source)))
              : Files.isDirectory(source)
                  ? staging.stage(name, SourceFile.inFolder(source))
                  : PackZip.read(source, files -> staging.stage(name, files));
      numberNamesakes(staged, PackFiles.takenNames(home));
      List<Installed> packs = new ArrayList<>();
      for (Path folder : moveInto(home.levels(), staged)) {
        PackFiles.readAny(types, folder).forEach(pack -> packs.add(new Installed(folder, pack)));
      }
      List<Message> errors = new ArrayList<>(staging.errors());
      packs.forEach(each -> errors.addAll(each.pack().errorMessages()));
      return new Result(packs, errors, staging.leftOut());
    } catch (BadInput e) {
      throw BadInput.failed(msg("cannot import %s", source), e.message());
    } finally {
      if (Files.exists(hidden)) {
        Disk.deleteFolder(hidden);
      }
    }
  }

  /** The single level of the home folder that is the same as that level file, if there is one. */
  public static Optional<Installed> alreadyInstalled(
      Path source, Home home, List<ContentType<?>> types) {
    return types.stream()
        .filter(type -> type.owns(Disk.name(source)))
        .findFirst()
        .flatMap(type -> twinOf(type, source, home));
  }

  private static <T> Optional<Installed> twinOf(ContentType<T> type, Path source, Home home) {
    Function<Parsed<T>, String> text =
        parsed -> type.canonical(type.withName(parsed.levelOrThrow(), parsed.title()));
    String wanted = text.apply(PackFiles.readLevel(type, source));
    return PackFiles.read(type, home.levels()).parsedLevels().stream()
        .filter(parsed -> parsed.level() != null && text.apply(parsed).equals(wanted))
        .findFirst()
        .map(parsed -> new Installed(Disk.path(parsed.file()), Pack.of(parsed)));
  }

  private static Result installLevel(Parsed<?> level, Path source, Home home) {
    Path target =
        home.levels()
            .resolve(
                FileNames.unused(
                    FileNames.safe(FileNames.stem(Disk.name(source))),
                    level.type().ending(),
                    Disk.list(home.levels())));
    Disk.write(target, SourceFile.standingAlone(level, Disk.name(target)));
    return new Result(
        List.of(new Installed(target, PackFiles.read(level.type(), target))), List.of(), List.of());
  }

  /** Lists show the name in the index, so a number on the folder alone tells no two apart. */
  private static void numberNamesakes(List<Path> staged, List<String> taken) {
    for (Path folder : staged) {
      String name = PackFiles.name(folder);
      String free = FileNames.unused(name, "", taken);
      taken.add(free);
      List<Problem> problems = new ArrayList<>();
      PackIndex index = PackFiles.readIndex(folder, problems);
      if (!free.equals(name) && problems.isEmpty()) {
        Disk.write(
            PackFiles.indexFile(folder),
            new PackIndex(free, index.author(), index.order(), index.otherLines()).text());
      }
    }
  }

  private static List<Path> moveInto(Path levels, List<Path> staged) {
    List<Path> moved = new ArrayList<>();
    try {
      staged.forEach(folder -> moved.add(Disk.moveInto(levels, folder, Disk.name(folder), "")));
    } catch (BadInput e) {
      moved.forEach(Disk::deleteFolder);
      throw e;
    }
    return moved;
  }
}
