package tricade.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.level.FileNames;
import tricade.level.Pack;
import tricade.level.Problem;
import tricade.level.lbreakout.SetReader;
import tricade.level.text.LevelReader;
import tricade.level.text.PackIndex;

/**
 * Copies a zip, a folder, an LBreakout set or a level into the home folder, under names that are
 * free. Everything is put together in a hidden folder first, so that all of it appears or none.
 */
public final class PackImport {
  private static final long MAX_UNPACKED_BYTES = 64 << 20;
  private static final int MOST_NAMED = 20;

  /** Where a pack went, and what it holds. */
  public record Installed(Path path, Pack pack) {}

  /**
   * What came of an import.
   *
   * @param errors the levels that cannot be played
   * @param leftOut the files that are no part of any pack
   */
  public record Result(List<Installed> packs, List<String> errors, List<String> leftOut) {
    public List<String> summary() {
      List<String> lines = new ArrayList<>();
      packs.forEach(
          each ->
              lines.add(
                  "Installed "
                      + each.pack().name()
                      + " ("
                      + Numbers.count(each.pack().levels().size(), "level")
                      + ") as "
                      + each.path()));
      if (!leftOut.isEmpty()) {
        lines.add(
            "Left out, as no levels: "
                + String.join(
                    ", ", leftOut.stream().limit(MOST_NAMED).map(BadInput::quote).toList())
                + (leftOut.size() > MOST_NAMED
                    ? " and " + (leftOut.size() - MOST_NAMED) + " more"
                    : ""));
      }
      return lines;
    }
  }

  private final Path staging;
  private final List<Path> staged = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();
  private final List<String> leftOut = new ArrayList<>();
  private long bytesRead;

  private PackImport(Path staging) {
    this.staging = staging;
  }

  public static Result install(Path source, Home home) {
    boolean single = !Files.isDirectory(source) && !PackZip.isZip(source);
    if (single) {
      Pack pack = PackFiles.read(source);
      pack.levelsOrThrow();
      if (!PackFiles.isSet(source)) {
        return installLevel(source, home);
      }
    }
    PackImport work = new PackImport(Disk.temporaryBeside(home.levels().resolve("import")));
    String name = Disk.name(source).replaceFirst("(?i)\\.zip$", "");
    try {
      if (single) {
        work.stage(name, List.of(SourceFile.of(source)));
      } else if (Files.isDirectory(source)) {
        work.stage(name, SourceFile.inFolder(source));
      } else {
        PackZip.read(source, files -> work.stage(name, files));
      }
      work.numberNamesakes(PackFiles.takenNames(home));
      return work.moveInto(home.levels());
    } catch (BadInput e) {
      throw new BadInput("cannot import " + source + ": " + e.getMessage());
    } finally {
      if (Files.exists(work.staging)) {
        Disk.deleteFolder(work.staging);
      }
    }
  }

  private static Result installLevel(Path source, Home home) {
    Path target =
        home.levels()
            .resolve(
                FileNames.unused(
                    FileNames.safe(FileNames.stem(Disk.name(source))),
                    FileNames.EXTENSION,
                    Disk.list(home.levels())));
    Disk.write(target, Disk.read(source, LevelReader.MAX_BYTES));
    return new Result(List.of(new Installed(target, PackFiles.read(target))), List.of(), List.of());
  }

  /**
   * Each folder with an index is a pack, and so is each set. All other levels together are one
   * more.
   */
  private List<Path> stage(String name, List<SourceFile> all) {
    if (all.size() > PackZip.MAX_ENTRIES) {
      throw new BadInput("it is over the limit of 30,000 files");
    }
    List<SourceFile> files = all.stream().filter(file -> !file.isClutter()).toList();
    Set<String> indexed =
        files.stream()
            .filter(SourceFile::isIndex)
            .map(SourceFile::folder)
            .collect(Collectors.toSet());
    Map<String, List<SourceFile>> packs = new TreeMap<>();
    for (SourceFile file : files) {
      if (file.isIndex() || FileNames.isLevel(file.name())) {
        String folder =
            indexed.stream()
                .filter(file.folder()::startsWith)
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        packs.computeIfAbsent(folder, key -> new ArrayList<>()).add(file);
      } else if (SetReader.looksLikeSet(file.content().read(4096))) {
        stageSet(file);
      } else {
        leftOut.add(file.path());
      }
    }
    packs.forEach(
        (folder, members) -> {
          if (members.stream().allMatch(SourceFile::isIndex)) {
            leftOut.add(members.get(0).path());
          } else {
            stagePack(
                folder.isEmpty() || packs.size() == 1
                    ? name
                    : FileNames.stem(folder.substring(0, folder.length() - 1)),
                members,
                true);
          }
        });
    if (staged.isEmpty()) {
      throw new BadInput("it holds no .level files and no LBreakout set");
    }
    return staged;
  }

  private void stageSet(SourceFile file) {
    Pack set = SetReader.read(file.path(), counted(file.content().read(SetReader.MAX_BYTES)));
    set.levelsOrThrow();
    errors.addAll(set.errors());
    stagePack(file.name(), SourceFile.ofPack(set), false);
  }

  /** Files get names that every system takes, so the index is written anew if any has changed. */
  private void stagePack(String name, List<SourceFile> members, boolean countsTowardsLimit) {
    List<SourceFile> levels = members.stream().filter(file -> !file.isIndex()).toList();
    if (levels.size() > Pack.MAX_LEVELS) {
      throw new BadInput("it is over the limit of 10,000 levels");
    }
    Path folder = staging.resolve(Integer.toString(staged.size())).resolve(FileNames.safe(name));
    byte[] indexBytes =
        members.stream()
            .filter(SourceFile::isIndex)
            .findFirst()
            .map(SourceFile::text)
            .orElse(new byte[0]);
    List<Problem> problems = new ArrayList<>();
    PackIndex index = PackIndex.read(indexBytes, problems);
    Map<String, List<SourceFile>> byPath =
        levels.stream().collect(Collectors.groupingBy(SourceFile::path));
    Set<String> taken = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
    List<String> order = new ArrayList<>();
    boolean renamed = false;
    for (String path : index.arrange(byPath.keySet())) {
      for (SourceFile level : Objects.requireNonNull(byPath.get(path))) {
        String stem = FileNames.safe(FileNames.stem(level.name()));
        String safe = stem + FileNames.EXTENSION;
        for (int copy = 2; !taken.add(safe); copy++) {
          safe = stem + " " + copy + FileNames.EXTENSION;
        }
        renamed |= !safe.equals(level.name());
        order.add(safe);
        write(folder.resolve(safe), countsTowardsLimit ? counted(level.text()) : level.text());
      }
    }
    if (renamed && problems.isEmpty()) {
      indexBytes = index.withOrder(order).text().getBytes(StandardCharsets.UTF_8);
    }
    if (indexBytes.length > 0) {
      write(folder.resolve(PackIndex.FILE), indexBytes);
    }
    if (order.stream()
        .allMatch(file -> PackFiles.readLevel(folder.resolve(file)).level() == null)) {
      throw new BadInput(
          "no level of "
              + BadInput.quote(name)
              + " can be read; "
              + PackFiles.readLevel(folder.resolve(order.get(0)))
                  .problems()
                  .get(0)
                  .describe(order.get(0)));
    }
    staged.add(folder);
  }

  /** Lists show the name in the index, so a number on the folder alone tells no two apart. */
  private void numberNamesakes(List<String> taken) {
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

  private Result moveInto(Path levels) {
    List<Path> moved = new ArrayList<>();
    try {
      staged.forEach(folder -> moved.add(Disk.moveInto(levels, folder, Disk.name(folder), "")));
    } catch (BadInput e) {
      moved.forEach(Disk::deleteFolder);
      throw e;
    }
    List<Installed> packs =
        moved.stream().map(folder -> new Installed(folder, PackFiles.read(folder))).toList();
    packs.forEach(each -> errors.addAll(each.pack().errors()));
    return new Result(packs, errors, leftOut);
  }

  private byte[] counted(byte[] bytes) {
    bytesRead += bytes.length;
    if (bytesRead > MAX_UNPACKED_BYTES) {
      throw new BadInput("it is over the limit of 64 MB unpacked");
    }
    return bytes;
  }

  private static void write(Path file, byte[] bytes) {
    try {
      Files.createDirectories(Objects.requireNonNull(file.getParent()));
      Files.write(file, bytes);
    } catch (IOException e) {
      throw BadInput.cannot("write", file, e);
    }
  }
}
