package tricade.editor.shell.panel;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;
import static tricade.language.Messages.trn;

import java.nio.file.Files;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.JScrollPane;
import tricade.content.Parsed;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.Kinds;
import tricade.editor.shell.document.Trash;
import tricade.editor.shell.document.Versions;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.widget.Answer;
import tricade.editor.shell.widget.Texts;
import tricade.editor.shell.widget.Thumbnails;
import tricade.language.Message;
import tricade.language.Messages;
import tricade.store.Home;
import tricade.store.pack.Library;

/**
 * Lists levels with their pictures, for choosing among those in the trash or among earlier
 * versions.
 */
public final class LevelListDialog {
  private static final int LEAST_WIDTH = 680;
  private static final int MOST_WIDTH = 1100;

  /** Describing a row reads its file, so only the first few say how wide the list is. */
  private static final int MEASURED_ROWS = 10;

  private record Row(String text, Parsed<?> picture) {}

  private LevelListDialog() {}

  public static List<Trash.Item> chooseFromTrash(Shell shell) {
    List<Trash.Item> items = new Trash(shell.home()).items();
    if (items.isEmpty()) {
      shell
          .dialogs()
          .showMessage(
              msg("Trash"),
              msg("The trash is empty. Whatever you delete, replace or discard goes there."));
      return List.of();
    }
    return choose(shell, msg("Trash"), items, item -> rowOf(item, shell.home()), Answer.RESTORE);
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
              msg("Earlier versions"),
              msg(
                  "There are none yet. Each save keeps the version that it replaces, up to %d.",
                  Versions.KEPT));
      return;
    }
    choose(
            shell,
            msg("Earlier versions"),
            versions,
            version ->
                new Row(
                    when(version.saved())
                        + "  ·  "
                        + shell.thumbnails().facts(version.source().parsed())
                        + "  ·  "
                        + version.source().comparedWith(document.source()).shown(),
                    version.source().parsed()),
            Answer.GO_BACK)
        .stream()
        .findFirst()
        .ifPresent(
            version ->
                document.change(
                    msg("Earlier version"),
                    current ->
                        current.withText(
                            current
                                .reader()
                                .withWhatItLacks(
                                    version.source().level(), version.source().text()))));
  }

  private static <V> List<V> choose(
      Shell shell, Message title, List<V> values, Function<V, Row> describer, Answer answer) {
    Map<V, Row> rows = new HashMap<>();
    DefaultListModel<V> model = new DefaultListModel<>();
    model.addAll(values);
    JList<V> list = Texts.name(new JList<>(model), title);
    list.setName(title.english().toLowerCase(Locale.ROOT));
    list.setFixedCellHeight(Thumbnails.FULL_SIZE.height + 8);
    int widest =
        values.stream()
            .limit(MEASURED_ROWS)
            .map(value -> rows.computeIfAbsent(value, describer).text())
            .mapToInt(list.getFontMetrics(list.getFont())::stringWidth)
            .max()
            .orElse(0);
    list.setFixedCellWidth(
        Numbers.clamp(Thumbnails.FULL_SIZE.width + widest + 40, LEAST_WIDTH, MOST_WIDTH));
    list.setVisibleRowCount(5);
    list.setSelectedIndex(0);
    DefaultListCellRenderer label = new DefaultListCellRenderer();
    list.setCellRenderer(
        (owner, value, index, selected, focused) -> {
          Row row = rows.computeIfAbsent(value, describer);
          label.getListCellRendererComponent(owner, row.text(), index, selected, focused);
          label.setIcon(shell.thumbnails().of(row.picture(), Thumbnails.FULL_SIZE));
          label.setIconTextGap(10);
          label.setToolTipText(row.text());
          return label;
        });
    return shell.dialogs().showPanel(title, new JScrollPane(list), list, answer).isPresent()
        ? list.getSelectedValuesList()
        : List.of();
  }

  private static Row rowOf(Trash.Item item, Home home) {
    List<Parsed<?>> levels = Kinds.levelsIn(item.path());
    Message reason = item.origin().reason().label();
    String title = BadInput.quote(item.title());
    String what =
        Files.isDirectory(item.path())
            ? trn(
                // Translators: "Deleted: pack 'Caves', 3 levels"
                "%2$s: pack %3$s, %1$d level",
                "%2$s: pack %3$s, %1$d levels", levels.size(), reason, title)
            : tr(
                // Translators: "Deleted: 'Mouth' from Caves", of a level and its pack.
                "%1$s: %2$s from %3$s",
                reason, title, Kinds.packName(Library.nameOf(item.folder(), home)));
    return new Row(
        what + "  ·  " + when(Instant.ofEpochMilli(item.path().toFile().lastModified())),
        levels.isEmpty()
            ? Parsed.withoutLevel(Kinds.at(item.path()), "", List.of())
            : levels.get(0));
  }

  private static String when(Instant instant) {
    return DateTimeFormatter.ofLocalizedDateTime(FormatStyle.MEDIUM)
        .withLocale(Messages.locale())
        .format(instant.atZone(ZoneId.systemDefault()));
  }
}
