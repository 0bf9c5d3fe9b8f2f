package tricade.editor.shell.panel;

import java.nio.file.Files;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.Kinds;
import tricade.editor.shell.document.Trash;
import tricade.editor.shell.document.Versions;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.widget.Thumbnails;
import tricade.store.Home;
import tricade.store.pack.Library;
import tricade.store.pack.PackFiles;

/**
 * Lists levels with their pictures, for choosing among those in the trash or among earlier
 * versions.
 */
public final class LevelListDialog {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm:ss", Locale.ROOT);

  private record Row(String text, Parsed<?> picture) {}

  private LevelListDialog() {}

  public static List<Trash.Item> chooseFromTrash(Shell shell) {
    List<Trash.Item> items = new Trash(shell.home()).items();
    if (items.isEmpty()) {
      shell
          .dialogs()
          .showMessage(
              "Trash", "The trash is empty. Whatever you delete, replace or discard goes there.");
      return List.of();
    }
    return choose(shell, "Trash", items, item -> rowOf(item, shell.home()), "Restore");
  }

  /** Going back is a step that can be undone. */
  public static <T> void chooseVersion(Shell shell, Document<T> document) {
    List<Versions.Version<T>> versions =
        document
            .file()
            .map(file -> new Versions(shell.home()).of(document.type(), file))
            .orElse(List.of());
    if (versions.isEmpty()) {
      shell
          .dialogs()
          .showMessage(
              "Earlier versions",
              "There are none yet. Each save keeps the version that it replaces, up to "
                  + Versions.KEPT
                  + ".");
      return;
    }
    choose(
            shell,
            "Earlier versions",
            versions,
            version ->
                new Row(
                    when(version.saved())
                        + "  ·  "
                        + shell.thumbnails().facts(version.source().parsed())
                        + "  ·  "
                        + version.source().comparedWith(document.source()),
                    version.source().parsed()),
            "Go back to it")
        .stream()
        .findFirst()
        .ifPresent(
            version ->
                document.change(
                    "Earlier version",
                    current ->
                        current.withText(
                            current
                                .reader()
                                .withWhatItLacks(
                                    version.source().level(), version.source().text()))));
  }

  private static <V> List<V> choose(
      Shell shell, String title, List<V> values, Function<V, Row> describer, String answer) {
    Map<V, Row> rows = new HashMap<>();
    DefaultListModel<V> model = new DefaultListModel<>();
    model.addAll(values);
    JList<V> list = new JList<>(model);
    list.setName(title.toLowerCase(Locale.ROOT));
    list.setFixedCellHeight(Thumbnails.FULL_SIZE.height + 8);
    list.setFixedCellWidth(680);
    list.setVisibleRowCount(5);
    list.setSelectedIndex(0);
    DefaultListCellRenderer label = new DefaultListCellRenderer();
    list.setCellRenderer(
        (owner, value, index, selected, focused) -> {
          Row row = rows.computeIfAbsent(value, describer);
          label.getListCellRendererComponent(owner, row.text(), index, selected, focused);
          label.setIcon(shell.thumbnails().of(row.picture(), Thumbnails.FULL_SIZE));
          label.setIconTextGap(10);
          return label;
        });
    return shell.dialogs().showPanel(title, new JScrollPane(list), list, answer).isPresent()
        ? list.getSelectedValuesList()
        : List.of();
  }

  private static Row rowOf(Trash.Item item, Home home) {
    Pack<?> pack = PackFiles.read(Kinds.at(item.path()), item.path());
    String what =
        Files.isDirectory(item.path())
            ? "pack "
                + BadInput.quote(item.title())
                + ", "
                + Numbers.count(pack.parsedLevels().size(), pack.type().noun())
            : BadInput.quote(item.title()) + " from " + Library.nameOf(item.folder(), home);
    return new Row(
        describe(item.origin().reason())
            + ": "
            + what
            + "  ·  "
            + when(Instant.ofEpochMilli(item.path().toFile().lastModified())),
        pack.parsedLevels().isEmpty()
            ? Parsed.withoutLevel(pack.type(), "", List.of())
            : pack.parsedLevels().get(0));
  }

  private static String when(Instant instant) {
    return WHEN.format(instant.atZone(ZoneId.systemDefault()));
  }

  private static String describe(Trash.Reason reason) {
    return switch (reason) {
      case DELETED -> "Deleted";
      case REPLACED -> "Replaced";
      case UNSAVED -> "Unsaved edits";
      case UNKNOWN -> "Removed";
    };
  }
}
