package tricade.editor.dialog;

import java.nio.file.Files;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.swing.DefaultListCellRenderer;
import javax.swing.JList;
import javax.swing.JScrollPane;
import tricade.bricks.level.Level;
import tricade.bricks.level.text.LevelType;
import tricade.content.Pack;
import tricade.core.BadInput;
import tricade.core.Numbers;
import tricade.editor.document.Trash;
import tricade.play.GameLevels;
import tricade.store.Home;
import tricade.store.pack.Library;
import tricade.store.pack.PackFiles;

/** Lists what is in the trash, for choosing what to restore. */
public final class TrashDialog {
  private static final DateTimeFormatter WHEN =
      DateTimeFormatter.ofPattern("yyyy-MM-dd HH:mm", Locale.ROOT);

  private TrashDialog() {}

  public static List<Trash.Item> choose(Dialogs dialogs, List<Trash.Item> items, Home home) {
    if (items.isEmpty()) {
      dialogs.showMessage(
          "Trash", "The trash is empty. Whatever you delete, replace or discard goes there.");
      return List.of();
    }
    Map<Trash.Item, Pack<Level>> read = new HashMap<>();
    JList<Trash.Item> list = new JList<>(items.toArray(Trash.Item[]::new));
    list.setName("trash");
    list.setFixedCellHeight(GameLevels.THUMBNAIL_HEIGHT + 8);
    list.setFixedCellWidth(680);
    list.setVisibleRowCount(5);
    list.setSelectedIndex(0);
    DefaultListCellRenderer label = new DefaultListCellRenderer();
    list.setCellRenderer(
        (owner, item, index, selected, focused) -> {
          Pack<Level> pack =
              read.computeIfAbsent(item, key -> PackFiles.read(LevelType.LEVELS, key.path()));
          String what =
              Files.isDirectory(item.path())
                  ? "pack "
                      + BadInput.quote(item.title())
                      + ", "
                      + Numbers.count(pack.parsedLevels().size(), "level")
                  : BadInput.quote(item.title()) + " from " + Library.nameOf(item.folder(), home);
          label.getListCellRendererComponent(
              owner,
              describe(item.origin().reason())
                  + ": "
                  + what
                  + "   ·   "
                  + WHEN.format(
                      Instant.ofEpochMilli(item.path().toFile().lastModified())
                          .atZone(ZoneId.systemDefault())),
              index,
              selected,
              focused);
          label.setIcon(Thumbnails.of(pack.levels().stream().findFirst().orElse(null)));
          label.setIconTextGap(10);
          return label;
        });
    return dialogs.showPanel("Trash", new JScrollPane(list), list, "Restore").isPresent()
        ? list.getSelectedValuesList()
        : List.of();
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
