package tricade.editor.shell.document;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import tricade.content.ContentType;
import tricade.content.FileNames;
import tricade.content.PackIndex;
import tricade.core.BadInput;
import tricade.store.Disk;
import tricade.store.Home;
import tricade.store.pack.PackFiles;

/**
 * The changes on disk that operations on packs are made of. Files are only ever moved, to the trash
 * if need be, and to a free name if theirs is taken. So undoing destroys nothing, whatever has
 * happened since.
 */
final class PackSteps {
  /** Performing it returns the step that undoes it. */
  interface Step {
    Step perform();
  }

  /** Of the steps since it was last set. */
  PackOperations.Outcome outcome;

  private final Trash trash;
  private final Versions versions;
  private final PackOperations.Listener listener;

  PackSteps(Home home, PackOperations.Listener listener) {
    this.listener = listener;
    trash = new Trash(home);
    versions = new Versions(home);
    outcome = new PackOperations.Outcome(home.levels(), false);
  }

  Step create(Path file, LevelSource<?> level) {
    return () -> {
      Disk.write(file, level.movedTo(file).text());
      return trash(List.of(file));
    };
  }

  /**
   * Moves a level, which may be to where it is, and gives it those values in its header. Open
   * windows follow.
   */
  Step rewrite(Path from, Path wanted, Map<String, String> header) {
    return ifPresent(
        from,
        () -> {
          Document<?> before = Document.open(Kinds.at(from), from);
          Path to =
              Objects.equals(from.getParent(), wanted.getParent())
                      && Disk.name(from).equalsIgnoreCase(Disk.name(wanted))
                      && isSameOrFree(from, wanted)
                  ? wanted
                  : free(wanted);
          String text = Document.withHeader(before.source(), header).movedTo(to).text();
          if (!to.toString().equals(from.toString())) {
            Disk.move(from, to);
            versions.follow(from, to);
          }
          if (!text.equals(before.source().text())) {
            Disk.write(to, text);
          }
          listener.toDocuments(
              open -> {
                if (open.isFile(from)) {
                  open.follow(to, before.fingerprint(), header);
                }
              });
          outcome = new PackOperations.Outcome(to, outcome.trashed());
          Map<String, String> old = new LinkedHashMap<>();
          header
              .keySet()
              .forEach(key -> old.put(key, before.type().header(before.source().text(), key)));
          return rewrite(to, from, old);
        });
  }

  Step trash(List<Path> paths) {
    return () -> {
      List<Path> present = paths.stream().filter(Files::exists).toList();
      Map<Path, Path> kept = trash.put(present, listener::progress);
      outcome = new PackOperations.Outcome(outcome.place(), outcome.trashed() || !kept.isEmpty());
      return restore(kept);
    };
  }

  /** Each goes from the trash to the path that it is mapped to. */
  Step restore(Map<Path, Path> places) {
    return () -> {
      List<Path> restored = new ArrayList<>();
      places.forEach(
          (kept, wanted) -> {
            if (Files.exists(kept)) {
              Path place = free(wanted);
              Disk.move(kept, place);
              restored.add(place);
              outcome = new PackOperations.Outcome(restored.get(0), outcome.trashed());
              listener.progress(restored.size(), places.size());
            }
          });
      return trash(restored);
    };
  }

  Step setOrder(ContentType<?> type, Path folder, List<String> order) {
    return changeOrder(type, folder, PackOrder.of(type, folder), order);
  }

  private Step changeOrder(ContentType<?> type, Path folder, List<String> from, List<String> to) {
    return ifPresent(
        folder,
        () -> {
          PackOrder.change(type, folder, from, to);
          return changeOrder(type, folder, to, from);
        });
  }

  /** Gives the pack all that the index says of it, apart from its order. */
  Step describe(Path folder, PackIndex described) {
    return ifPresent(
        folder,
        () -> {
          PackIndex before = PackOrder.index(folder);
          Disk.write(PackFiles.indexFile(folder), described.withOrder(before.order()).text());
          return describe(folder, before);
        });
  }

  /** If a step fails, those before it are undone. */
  Step inSequence(List<Step> steps) {
    return () -> {
      Deque<Step> undo = new ArrayDeque<>();
      try {
        for (Step step : steps) {
          undo.push(step.perform());
          listener.progress(undo.size(), steps.size());
        }
      } catch (BadInput e) {
        undo.forEach(Step::perform);
        throw e;
      }
      return inSequence(List.copyOf(undo));
    };
  }

  static Path free(Path wanted) {
    return wanted.resolveSibling(
        FileNames.unused(
            Trash.stem(wanted), Trash.ending(wanted), Disk.list(LevelSource.folderOf(wanted))));
  }

  private Step ifPresent(Path path, Step step) {
    return () -> Files.exists(path) ? step.perform() : inSequence(List.of());
  }

  private static boolean isSameOrFree(Path from, Path to) {
    return Disk.name(from).equals(Disk.name(to))
        || !Disk.list(LevelSource.folderOf(to)).contains(Disk.name(to));
  }
}
