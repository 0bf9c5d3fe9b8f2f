package tricade.editor.shell.action;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javax.swing.JComboBox;
import javax.swing.JLabel;
import javax.swing.JTextField;
import tricade.content.FileNames;
import tricade.content.Parsed;
import tricade.core.BadInput;
import tricade.core.Text;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.Kinds;
import tricade.editor.shell.document.LevelSource;
import tricade.editor.shell.document.PackOperations;
import tricade.editor.shell.document.PackOrder;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shell.document.Trash;
import tricade.editor.shell.document.Versions;
import tricade.editor.shell.frame.LevelFrame;
import tricade.editor.shell.frame.LevelWindows;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.panel.PackPanel;
import tricade.editor.shell.widget.Answer;
import tricade.editor.shell.widget.Choices;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.LongWork;
import tricade.editor.shell.widget.Thumbnails;
import tricade.language.Message;
import tricade.store.Disk;
import tricade.store.pack.PackFiles;

/**
 * Saves levels, and asks first wherever work could be lost. Whatever is replaced or discarded goes
 * to the trash.
 */
public final class SaveActions {
  private final LevelWindows levelWindows;
  private final Dialogs dialogs;
  private final PackPanel packs;
  private final Trash trash;
  private final Versions versions;
  private final Thumbnails thumbnails;
  private final PackOperations operations;
  private final LongWork work;
  private final Consumer<Document<?>> saved;

  /** The consumer is told of each level that has been written. */
  SaveActions(
      Shell shell,
      PackPanel packs,
      PackOperations operations,
      LongWork work,
      Consumer<Document<?>> saved) {
    levelWindows = shell.windows();
    dialogs = shell.dialogs();
    thumbnails = shell.thumbnails();
    this.packs = packs;
    this.operations = operations;
    this.work = work;
    this.saved = saved;
    trash = new Trash(shell.home());
    versions = new Versions(shell.home());
  }

  /** Says whether the level was saved. */
  public boolean save(Document<?> document) {
    Path file = document.file().orElse(null);
    if (file == null) {
      return saveAs(document);
    }
    Answer answer =
        !document.changedOnDisk()
            ? Answer.OVERWRITE
            : dialogs.ask(
                msg("Changed on disk"),
                Phrases.joined(
                    "\n",
                    msg(
                        "%s was changed by another program since it was opened here. Whichever version you do not keep goes to the trash.",
                        BadInput.quote(document.title())),
                    howTheirsDiffers(document, file)),
                List.of(

                    // Translators: The version of a level that another program wrote.
                    thumbnails.captioned(msg("Theirs"), Kinds.read(file)),
                    thumbnails.captioned(msg("Yours"), document.source().parsed())),
                Answer.SAVE_A_COPY,
                Answer.OVERWRITE,
                Answer.LOAD_THEIRS,
                Answer.CANCEL);
    return switch (answer) {
      case SAVE_A_COPY -> saveAs(document);
      case OVERWRITE -> write(document, () -> overwrite(document, file));
      case LOAD_THEIRS ->
          dialogs.runOrShowError(
              () -> {
                trash.keepUnsaved(document);
                document.reload();
              });
      default -> false;
    };
  }

  private static Message howTheirsDiffers(Document<?> document, Path file) {
    Parsed<?> theirs = Kinds.read(file);
    return theirs.level() == null
        ? Phrases.NOTHING
        : msg("Theirs: %s.", LevelSource.of(theirs).comparedWith(document.source()));
  }

  private void overwrite(Document<?> document, Path file) {
    Optional<String> earlierTitle = document.savedTitle();
    if (document.modified()) {
      versions.keep(document.type(), file);
    }
    document.saveTo(file, trash);
    earlierTitle.ifPresent(
        title -> work.run(msg("Saving"), () -> operations.followName(file, title)));
  }

  public boolean saveAll(List<LevelFrame> frames) {
    return frames.stream().filter(frame -> frame.document().modified()).toList().stream()
        .allMatch(
            frame -> {
              if (frame.document().file().isEmpty()) {
                levelWindows.activate(frame);
              }
              return save(frame.document());
            });
  }

  public <T> boolean saveAs(Document<T> document) {
    Message title =
        Kinds.worded(document.type(), msg("Save level"), msg("Save world"), msg("Save stage"));
    JTextField name = Dialogs.textField(msg("Name"), document.title());
    Map<Path, String> folders = packs.writableFolders(document.type());
    JComboBox<Path> pack =
        Choices.of(
            msg("Pack"),
            List.copyOf(folders.keySet()),
            folder -> Message.verbatim(folders.getOrDefault(folder, "")));
    while (dialogs.showForm(title, Answer.SAVE, name, pack)) {
      if (name.getText().isBlank()) {
        dialogs.showMessage(title, msg("It needs a name to be saved under."));
        continue;
      }
      Path folder = Choices.chosen(pack);
      Optional<Path> file = fileFor(document, Text.oneLine(name.getText()), folder);
      if (file.isPresent()) {
        Optional<LevelFrame> replaced =
            levelWindows.frameOf(file.get()).filter(frame -> !frame.document().equals(document));
        document.change(msg("Name"), source -> source.withName(name.getText()));
        boolean written = write(document, () -> writeAs(document, folder, file.get(), replaced));
        replaced.filter(frame -> written).ifPresent(levelWindows::close);
        return written;
      }
    }
    return false;
  }

  /**
   * Asks once about all of those levels that are unsaved. False if the designer cancels or a save
   * fails.
   */
  public boolean mayClose(List<LevelFrame> frames) {
    frames.forEach(frame -> frame.document().syncWithDisk());
    List<Document<?>> unsaved =
        frames.stream().<Document<?>>map(LevelFrame::document).filter(Document::modified).toList();
    if (unsaved.isEmpty()) {
      return true;
    }
    Answer save = unsaved.size() == 1 ? Answer.SAVE : Answer.SAVE_ALL;
    Answer answer =
        dialogs.ask(
            msg("Unsaved changes"),
            unsaved.size() == 1
                ? msg(
                    "Save the changes to %s? Discarded changes go to the trash.",
                    BadInput.quote(unsaved.get(0).title()))
                : msgn(
                    "Save the changes to this %d level? Discarded changes go to the trash.",
                    "Save the changes to these %d levels? Discarded changes go to the trash.",
                    unsaved.size()),
            pictures(unsaved),
            save,
            Answer.DISCARD,
            Answer.CANCEL);
    if (answer == Answer.DISCARD) {
      unsaved.forEach(trash::keepUnsaved);
    }
    return answer == Answer.DISCARD || (answer == save && saveAll(frames));
  }

  /** Asks before those levels are deleted, and says if unsaved changes would go with them. */
  boolean mayDelete(Message title, Message question, List<Parsed<?>> levels) {
    List<Document<?>> unsaved = unsaved(levels);
    Message warning =
        switch (unsaved.size()) {
          case 0 -> msg("What you delete goes to the trash.");
          case 1 ->
              msg(
                  "What you delete goes to the trash. So do the unsaved changes to %s.",
                  BadInput.quote(unsaved.get(0).title()));
          default ->
              msgn(
                  "What you delete goes to the trash. So do the unsaved changes to %d level.",
                  "What you delete goes to the trash. So do the unsaved changes to %d levels.",
                  unsaved.size());
        };
    List<JLabel> pictures =
        levels.stream()
            .map(parsed -> thumbnails.titled(titleOf(parsed), levelWindows.seen(parsed)))
            .toList();
    return dialogs.ask(
            title, Phrases.joined(" ", question, warning), pictures, Answer.CANCEL, Answer.DELETE)
        == Answer.DELETE;
  }

  /** Offers to save those levels, so that an export has their edits. False if cancelled. */
  boolean mayExport(List<Parsed<?>> levels) {
    List<Document<?>> unsaved =
        unsaved(levels).stream().filter(document -> document.file().isPresent()).toList();
    if (unsaved.isEmpty()) {
      return true;
    }
    Answer answer =
        dialogs.ask(
            msg("Unsaved changes"),
            msg("These levels of the pack have unsaved changes."),
            pictures(unsaved),
            Answer.SAVE,
            Answer.EXPORT_WITHOUT,
            Answer.CANCEL);
    return answer == Answer.SAVE
        ? unsaved.stream().allMatch(this::save)
        : answer == Answer.EXPORT_WITHOUT;
  }

  String titleOf(Parsed<?> parsed) {
    return levelWindows
        .frameOf(parsed)
        .map(frame -> frame.document().title())
        .orElse(parsed.title());
  }

  List<Document<?>> unsaved(List<Parsed<?>> levels) {
    return levelWindows.framesOf(levels).stream()
        .<Document<?>>map(LevelFrame::document)
        .filter(Document::modified)
        .toList();
  }

  List<JLabel> pictures(List<Document<?>> documents) {
    return documents.stream()
        .map(document -> thumbnails.titled(document.title(), document.source().parsed()))
        .toList();
  }

  /**
   * Only a level of the same name is ever offered for replacing; a file name that is taken just
   * gets a number.
   */
  private Optional<Path> fileFor(Document<?> document, String name, Path folder) {
    Path free =
        folder.resolve(
            FileNames.unused(FileNames.safe(name), document.type().ending(), Disk.list(folder)));
    Parsed<?> namesake =
        PackFiles.read(document.type(), folder).parsedLevels().stream()
            .filter(parsed -> parsed.level() != null && parsed.title().equalsIgnoreCase(name))
            .findFirst()
            .orElse(null);
    if (namesake == null) {
      return Optional.of(free);
    }
    return switch (dialogs.ask(
        msg("Replace?"),
        msg(
            "That pack has a level called %s already. Replacing it moves it to the trash.",
            BadInput.quote(namesake.title())),
        List.of(
            thumbnails.captioned(msg("In the pack"), namesake),
            thumbnails.captioned(msg("Yours"), document.source().parsed())),
        Answer.KEEP_BOTH,
        Answer.REPLACE,
        Answer.CANCEL)) {
      case KEEP_BOTH -> Optional.of(free);
      case REPLACE -> Optional.of(Disk.path(namesake.file()));
      default -> Optional.empty();
    };
  }

  private void writeAs(
      Document<?> document, Path folder, Path file, Optional<LevelFrame> replaced) {
    boolean isNew = Files.notExists(file);
    trash.keepUnsavedAfter(
        replaced.stream().<Document<?>>map(LevelFrame::document).toList(),
        () -> document.saveAs(file, trash));
    if (isNew) {
      PackOrder.append(folder, file);
    }
  }

  private boolean write(Document<?> document, Runnable saving) {
    boolean written = dialogs.runOrShowError(saving);
    if (written) {
      saved.accept(document);
    }
    return written;
  }
}
