package tricade.play.record;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import tricade.content.FileNames;
import tricade.core.Text;
import tricade.language.Labelled;
import tricade.language.Message;
import tricade.play.Daily;
import tricade.play.replay.Replay;
import tricade.store.Disk;
import tricade.store.Score;
import tricade.store.Scores;

/**
 * The replays of the home folder as the player sorts them. Nothing here ever deletes one: it goes
 * to the trash.
 */
public record ReplayShelves(Replays replays, Scores scores) {
  /** The places where a replay can be. */
  public enum Shelf implements Labelled {
    SAVED(msg("Saved"), ""),
    BEST(msgc("replays", "Best"), "best"),
    RECEIVED(msg("Received"), "received"),
    TRASH(msg("Trash"), "trash");

    private final Message label;
    private final String folder;

    Shelf(Message label, String folder) {
      this.label = label;
      this.folder = folder;
    }

    @Override
    public Message label() {
      return label;
    }
  }

  /** A replay's file; one of the best has no name of its own, but its place on a board. */
  public record Item(Shelf shelf, Path file, long changedAt, Optional<Scores.Ranked> ranked) {
    public String name() {
      return stem(file);
    }

    /** Throws a {@link BadInput} if it is damaged. */
    public Replay read() {
      Replay replay = Replay.read(file);
      return ranked.map(place -> replay.by(place.score().name())).orElse(replay);
    }
  }

  /** The latest first; of the best, all first places come before the second. */
  public List<Item> list(Shelf shelf) {
    Stream<Item> items =
        switch (shelf) {
          case SAVED, RECEIVED -> filesIn(folder(shelf), shelf);
          case TRASH ->
              Stream.concat(
                      Stream.of(trashOf(Shelf.SAVED), trashOf(Shelf.RECEIVED)),
                      Disk.list(trashOf(Shelf.BEST)).stream().map(trashOf(Shelf.BEST)::resolve))
                  .flatMap(folder -> filesIn(folder, shelf));
          case BEST -> scores.rankings().stream().flatMap(this::bestOf);
        };
    return items
        .sorted(
            Comparator.comparingInt((Item item) -> item.ranked().map(Scores.Ranked::rank).orElse(0))
                .thenComparingLong(item -> -item.changedAt())
                .thenComparing(Item::file))
        .toList();
  }

  public Path folder(Shelf shelf) {
    return replays.folder().resolve(shelf.folder);
  }

  /** Keeps a copy of a file from elsewhere, unless there is one already. */
  public void receive(Path file) {
    if (file.toAbsolutePath()
        .normalize()
        .startsWith(replays.folder().toAbsolutePath().normalize())) {
      return;
    }
    if (Stream.of(Shelf.SAVED, Shelf.RECEIVED)
        .flatMap(shelf -> list(shelf).stream())
        .noneMatch(item -> holdsTheSame(item.file(), file))) {
      Disk.writeStream(unused(folder(Shelf.RECEIVED), stem(file)), out -> Files.copy(file, out));
    }
  }

  /**
   * Returns the new file. One of the best stays on its board, and a copy is saved under that name.
   */
  public Path rename(Item item, String typed) {
    String name = withoutEnding(typed);
    if (item.shelf() == Shelf.BEST) {
      return copy(item, folder(Shelf.SAVED), name);
    }
    Path wanted = item.file().resolveSibling(FileNames.safe(name) + Replay.ENDING);
    if (!FileNames.safe(name).equalsIgnoreCase(item.name())) {
      return move(item, folder(item.shelf()), name);
    }
    if (!wanted.equals(item.file())) {
      Disk.move(item.file(), wanted);
    }
    return wanted;
  }

  /** One of the best goes under that name, and its score stays on its board. */
  public void trash(Item item, String nameIfNone) {
    if (item.shelf() == Shelf.BEST) {
      // Its folder remembers the name by which its score knows it.
      copy(item, trashOf(Shelf.BEST).resolve(item.name()), nameIfNone);
      Disk.delete(item.file());
    } else {
      move(item, trashOf(item.shelf()), item.name());
    }
  }

  /**
   * Puts it back where it was, and returns its file. One that its board would not keep is saved.
   */
  public Path restore(Item item) {
    if (item.file().startsWith(trashOf(Shelf.BEST))) {
      Path folder = Objects.requireNonNull(item.file().getParent());
      String id = Disk.name(folder);
      boolean onBoard =
          scores.rankings().stream()
              .flatMap(ranking -> Replays.entitled(ranking, Daily.today()))
              .anyMatch(score -> score.replay().equals(id));
      Path restored =
          onBoard
              ? move(item, folder(Shelf.BEST), id)
              : move(item, folder(Shelf.SAVED), item.name());
      if (Disk.list(folder).isEmpty()) {
        Disk.delete(folder);
      }
      return restored;
    }
    return move(
        item,
        folder(item.file().startsWith(trashOf(Shelf.RECEIVED)) ? Shelf.RECEIVED : Shelf.SAVED),
        item.name());
  }

  private Path trashOf(Shelf shelf) {
    return folder(Shelf.TRASH).resolve(shelf.folder);
  }

  private Stream<Item> bestOf(List<Score> ranking) {
    return IntStream.range(0, Math.min(Scores.TOP, ranking.size()))
        .boxed()
        .flatMap(
            place ->
                replays.find(ranking.get(place)).stream()
                    .map(
                        file ->
                            new Item(
                                Shelf.BEST,
                                file,
                                file.toFile().lastModified(),
                                Optional.of(new Scores.Ranked(place + 1, ranking.get(place))))));
  }

  private static Stream<Item> filesIn(Path folder, Shelf shelf) {
    return Disk.list(folder).stream()
        .filter(name -> !name.startsWith(".") && Text.folded(name).endsWith(Replay.ENDING))
        .map(folder::resolve)
        .filter(Files::isRegularFile)
        .map(file -> new Item(shelf, file, file.toFile().lastModified(), Optional.empty()));
  }

  private static Path move(Item item, Path folder, String name) {
    return Disk.moveInto(folder, item.file(), FileNames.safe(name), Replay.ENDING);
  }

  private static Path copy(Item item, Path folder, String name) {
    Path copy = unused(folder, name);
    Disk.write(copy, item.read().bytes());
    return copy;
  }

  private static Path unused(Path folder, String name) {
    return folder.resolve(FileNames.unused(FileNames.safe(name), Replay.ENDING, Disk.list(folder)));
  }

  private static String stem(Path file) {
    return withoutEnding(Disk.name(file));
  }

  private static String withoutEnding(String name) {
    return name.replaceFirst("(?i)\\.replay$", "");
  }

  private static boolean holdsTheSame(Path one, Path other) {
    try {
      return Files.mismatch(one, other) < 0;
    } catch (IOException unreadable) {
      return false;
    }
  }
}
