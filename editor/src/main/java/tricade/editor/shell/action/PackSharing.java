package tricade.editor.shell.action;

import static tricade.language.Messages.msg;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import tricade.editor.shell.document.Kinds;
import tricade.editor.shell.document.Phrases;
import tricade.editor.shell.document.Trash;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.panel.PackPanel;
import tricade.editor.shell.widget.LongWork;
import tricade.language.Message;
import tricade.play.achievement.Deed;
import tricade.store.pack.Library;
import tricade.store.pack.PackExport;

/** Exports the pack in the list, and imports others. */
public record PackSharing(Shell shell, PackPanel panel, FileActions files, LongWork work) {
  /** The file ending picks the format: ".zip" for a Tricade pack, "" for an LBreakout set. */
  public void export(String ending) {
    shell
        .dialogs()
        .chooseToWrite(msg("Export the pack"), toExport(ending).pack().name(), ending)
        .filter(target -> files.saving().mayExport(panel.rows()))
        .ifPresent(
            target -> {
              PackExport.refuseSource(panel.entry().orElseThrow(), target);
              if (Files.isRegularFile(target)) {
                new Trash(shell.home()).keepCopy(target);
              }
              Library.Entry<?> entry = toExport(ending);
              List<Message> approximations =
                  work.get(msg("Exporting"), () -> PackExport.export(entry, target));
              shell.report(Deed.of(Deed.Kind.EXPORTED), msg("Exported %s", target));
              if (!entry.pack().errorMessages().isEmpty()) {
                shell
                    .dialogs()
                    .showMessage(
                        msg("Exported, but not all of it can be played"),
                        Phrases.joined("\n", entry.pack().errorMessages()));
              }
              if (!approximations.isEmpty()) {
                shell
                    .dialogs()
                    .showMessage(
                        msg("LBreakout has no exact match for these"),
                        Phrases.joined("\n", approximations));
              }
            });
  }

  /**
   * Copies the selected LBreakout set into the home folder; if none is selected, asks for a file.
   */
  public void importPack() {
    Optional<Path> shownSet = panel.entry().map(Library.Entry::path).filter(Files::isRegularFile);
    shownSet
        .or(
            () ->
                shell
                    .dialogs()
                    .chooseToOpen(msg("Import a zip, a folder or an LBreakout set"), null))
        .ifPresent(files::install);
  }

  /** A zip takes the levels of every game along. */
  private Library.Entry<?> toExport(String ending) {
    Library.Entry<?> entry = panel.entry().orElseThrow();
    return PackExport.namedForOthers(
        entry, ending.isEmpty() ? List.of(entry.pack().type()) : Kinds.ALL);
  }
}
