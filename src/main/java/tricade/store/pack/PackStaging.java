package tricade.store.pack;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.content.Pack;
import tricade.content.PackIndex;
import tricade.content.Problem;
import tricade.content.SetFormat;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.language.Message;

/** Sorts the files of an import into packs, and writes each as a folder under a hidden one. */
final class PackStaging {
  private static final long MAX_UNPACKED_BYTES = 64 << 20;

  private final Path hidden;
  private final List<ContentType<?>> types;
  private final List<Path> staged = new ArrayList<>();
  private final List<Message> errors = new ArrayList<>();
  private final List<String> leftOut = new ArrayList<>();
  private long bytesRead;

  PackStaging(Path hidden, List<ContentType<?>> types) {
    this.hidden = hidden;
    this.types = types;
  }

  /**
   * Each folder with an index or with shared files is a pack, and so is each set. All other levels
   * together are one more. Returns the folders.
   */
  List<Path> stage(String name, List<SourceFile> all) {
    if (all.size() > PackZip.MAX_ENTRIES) {
      throw new BadInput(
          msgn(
              "it is over the limit of %,d file",
              "it is over the limit of %,d files", PackZip.MAX_ENTRIES));
    }
    List<SourceFile> files = all.stream().filter(file -> !file.isClutter()).toList();
    Set<String> packFolders =
        files.stream()
            .filter(file -> file.isIndex() || isShared(file))
            .map(SourceFile::folder)
            .collect(Collectors.toSet());
    Map<String, List<SourceFile>> packs = new TreeMap<>();
    for (SourceFile file : files) {
      if (file.isIndex() || isShared(file) || isLevel(file)) {
        String folder =
            packFolders.stream()
                .filter(file.folder()::startsWith)
                .max(Comparator.comparingInt(String::length))
                .orElse("");
        packs.computeIfAbsent(folder, key -> new ArrayList<>()).add(file);
      } else {
        stageSetOrLeaveOut(file);
      }
    }
    packs.forEach(
        (folder, members) -> {
          if (members.stream().noneMatch(this::isLevel)) {
            members.forEach(member -> leftOut.add(member.path()));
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
      throw new BadInput(nothingFound());
    }
    return staged;
  }

  /** The levels of sets that cannot be played, and so are in no folder. */
  List<Message> errors() {
    return errors;
  }

  List<String> leftOut() {
    return leftOut;
  }

  private Message nothingFound() {
    Message endings =
        types.stream()
            .map(type -> Message.verbatim(type.ending()))
            // Translators: Joins the endings of files: ".level or .stage".
            .reduce((first, next) -> msg("%1$s or %2$s", first, next))
            .orElseThrow();
    return setFormats()
        .findFirst()
        .map(sets -> sets.noneFound(endings))
        // Translators: "It" is a zip or a folder, and %s is ".stage or .waves".
        .orElse(msg("it holds no %s files", endings));
  }

  private boolean isLevel(SourceFile file) {
    return types.stream().anyMatch(type -> type.owns(file.name()));
  }

  private boolean isShared(SourceFile file) {
    return types.stream()
        .flatMap(type -> type.sharedFiles().stream())
        .anyMatch(file.name()::equalsIgnoreCase);
  }

  private Stream<SetFormat<?>> setFormats() {
    return types.stream().flatMap(type -> type.setFormat().stream());
  }

  private void stageSetOrLeaveOut(SourceFile file) {
    byte[] start = file.content().read(SetFormat.BYTES_TO_RECOGNISE);
    SetFormat<?> sets =
        setFormats().filter(each -> each.recognises(start)).findFirst().orElse(null);
    if (sets == null) {
      leftOut.add(file.path());
      return;
    }
    Pack<?> set = sets.read(file.path(), counted(file.content().read(sets.mostBytes())));
    set.levelsOrThrow();
    errors.addAll(set.errorMessages());
    stagePack(file.name(), SourceFile.ofPack(set), false);
  }

  /** Files get names that every system takes, so the index is written anew if any has changed. */
  private void stagePack(String name, List<SourceFile> members, boolean countsTowardsLimit) {
    List<SourceFile> levels = members.stream().filter(this::isLevel).toList();
    types.forEach(
        type ->
            PackFiles.checkCount(
                type, (int) levels.stream().filter(file -> type.owns(file.name())).count()));
    Path folder = hidden.resolve(Integer.toString(staged.size())).resolve(FileNames.safe(name));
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
    PackIndex.About about = index.about();
    List<String> covers = new ArrayList<>();
    for (String path : index.arrange(byPath.keySet())) {
      for (SourceFile level : requireNonNull(byPath.get(path))) {
        String safe = freeName(level.name(), taken);
        renamed |= !safe.equals(level.name());
        order.add(safe);
        if (about.isCover(level.name())) {
          covers.add(safe);
        }
        write(folder.resolve(safe), countsTowardsLimit ? counted(level.text()) : level.text());
      }
    }
    members.stream()
        .filter(this::isShared)
        .forEach(
            file ->
                write(folder.resolve(file.name().toLowerCase(Locale.ROOT)), counted(file.text())));
    if (renamed && problems.isEmpty()) {
      indexBytes =
          index
              .withOrder(order)
              .withAbout(covers.isEmpty() ? about : about.withCover(covers.get(0)))
              .text()
              .getBytes(UTF_8);
    }
    if (indexBytes.length > 0) {
      write(folder.resolve(PackIndex.FILE), indexBytes);
    }
    refuseIfUnplayable(name, folder);
    staged.add(folder);
  }

  private static String freeName(String wanted, Set<String> taken) {
    String stem = FileNames.safe(FileNames.stem(wanted));
    String name = stem + FileNames.endingOf(wanted);
    for (int copy = 2; !taken.add(name); copy++) {
      name = stem + " " + copy + FileNames.endingOf(wanted);
    }
    return name;
  }

  private void refuseIfUnplayable(String name, Path folder) {
    List<Pack<?>> packs = PackFiles.readAny(types, folder);
    if (packs.stream().allMatch(pack -> pack.levels().isEmpty())) {
      Pack<?> pack = packs.get(0);
      Message cause =
          Stream.concat(pack.parsedLevels().stream(), pack.problems().stream())
              .flatMap(
                  parsed ->
                      parsed.problems().stream()
                          .filter(Problem::isError)
                          .map(error -> error.in(asImported(parsed.file(), folder, name))))
              .findFirst()
              .orElseThrow();
      throw new BadInput(pack.type().term().noneReadable(BadInput.quote(name), cause));
    }
  }

  /** The hidden folder means nothing to the player. */
  private static String asImported(String file, Path folder, String name) {
    return file.replace(folder + File.separator, "").replace(folder.toString(), name);
  }

  private byte[] counted(byte[] bytes) {
    bytesRead += bytes.length;
    if (bytesRead > MAX_UNPACKED_BYTES) {
      throw new BadInput(
          msg("it is over the limit of %s unpacked", Numbers.bytes(MAX_UNPACKED_BYTES)));
    }
    return bytes;
  }

  private static void write(Path file, byte[] bytes) {
    try {
      Files.createDirectories(requireNonNull(file.getParent()));
      Files.write(file, bytes);
    } catch (IOException e) {
      throw BadInput.cannotWrite(file, e);
    }
  }
}
