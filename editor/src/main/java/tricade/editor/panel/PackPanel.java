package tricade.editor.panel;

import java.awt.Dimension;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.DefaultListModel;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import tricade.bricks.level.Level;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.editor.canvas.LevelFrame;
import tricade.editor.canvas.LevelWindows;
import tricade.editor.dialog.Dialogs;
import tricade.store.Home;
import tricade.store.pack.Library;

/**
 * A drop-down list of packs, and the selected pack's levels as thumbnails. It follows the level in
 * front.
 */
public final class PackPanel extends JPanel {
  /** A pack in the drop-down list. */
  private record Choice(Library.Entry<Level> entry) {
    @Override
    public String toString() {
      return Dialogs.asPlainText(
          entry.pack().name()
              + (entry.origin() == Library.Origin.SHIPPED
                  ? " (shipped)"
                  : folderOf(entry).isEmpty() ? " (LBreakout)" : ""));
    }
  }

  private final Library<Level> library;
  private final Home home;
  private final JComboBox<Choice> chooser = new JComboBox<>();
  private final JList<Parsed<Level>> list = new JList<>();
  private final JToolBar buttons = new JToolBar();
  private final List<Runnable> listeners = new ArrayList<>();

  /** Packs from outside the library that were opened here. */
  private final Set<Path> externalPacks = new LinkedHashSet<>();

  private final LevelWindows levelWindows;
  private Consumer<Parsed<Level>> opener = parsed -> {};
  private @Nullable LevelFrame followed;

  /** Above zero while the selection is being set from here, rather than by the designer. */
  private int syncing;

  public PackPanel(
      Library<Level> library, Home home, LevelWindows levelWindows, Dimension pictureSize) {
    super(new MigLayout("fill, insets 8 8 2 8, wrap, gap 4", "[fill, grow]", "[][][fill, grow][]"));
    this.library = library;
    this.home = home;
    this.levelWindows = levelWindows;
    chooser.setName("packs");
    chooser.setMaximumRowCount(24);
    // Arrow keys in the open list choose nothing until Enter.
    chooser.putClientProperty("JComboBox.isTableCellEditor", true);
    chooser.addActionListener(
        event -> {
          showLevels();
          if (syncing == 0) {
            openFirst();
          }
        });
    list.setName("levels");
    ThumbnailRenderer renderer = new ThumbnailRenderer(levelWindows, pictureSize);
    list.setCellRenderer(renderer);
    // With a fixed size, only the rows in view are ever drawn.
    list.setFixedCellHeight(renderer.rowHeight());
    list.setFixedCellWidth(100);
    list.addListSelectionListener(event -> selectionChanged());
    levelWindows.onChange(() -> follow(false));
    add(Headings.of("Pack"));
    add(chooser, "wmin 0");
    add(new JScrollPane(list), "hmin 0, wmin 0");
    add(buttons, "wmin 0");
  }

  public JList<Parsed<Level>> levels() {
    return list;
  }

  public JToolBar buttons() {
    return buttons;
  }

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  public Optional<Library.Entry<Level>> entry() {
    return Optional.ofNullable((Choice) chooser.getSelectedItem()).map(Choice::entry);
  }

  /** The selected pack's folder, if it is one that can be changed. */
  public Optional<Path> folder() {
    return entry().flatMap(PackPanel::folderOf);
  }

  /** The level in front, and any others that are selected with it. */
  public List<Parsed<Level>> selectedLevels() {
    return list.getSelectedValuesList();
  }

  /** The pack's levels that can be read, as they are in their windows. */
  public Map<Parsed<Level>, Level> currentLevels() {
    Map<Parsed<Level>, Level> levels = new LinkedHashMap<>();
    rows().stream()
        .filter(parsed -> parsed.level() != null)
        .forEach(
            parsed ->
                levels.put(
                    parsed,
                    levelWindows.frameOf(parsed).isPresent()
                        ? levelWindows.current(parsed)
                        : parsed.levelOrThrow().withName(parsed.title())));
    return levels;
  }

  public List<Parsed<Level>> rows() {
    return entry().map(entry -> entry.pack().parsedLevels()).orElse(List.of());
  }

  /** The opener is given each level that the designer picks. */
  public void onPick(Consumer<Parsed<Level>> handler) {
    opener = handler;
  }

  /** Shows the pack of the level in front, and selects it there. */
  public void follow(boolean always) {
    LevelFrame frame = levelWindows.active().orElse(null);
    list.repaint();
    if (!always
        && Objects.equals(frame, followed)
        && (frame == null
            || selectedLevels().stream().anyMatch(frame::shows)
            || rows().stream().noneMatch(frame::shows))) {
      return;
    }
    followed = frame;
    syncing++;
    if (frame != null && rows().stream().noneMatch(frame::shows)) {
      choices().stream()
          .filter(choice -> choice.entry().pack().parsedLevels().stream().anyMatch(frame::shows))
          .findFirst()
          .ifPresent(chooser::setSelectedItem);
    }
    selectFront();
    syncing--;
  }

  /** The folders that a level can be saved in, with their packs' names; the selected pack first. */
  public Map<Path, String> writableFolders() {
    Map<Path, String> folders = new LinkedHashMap<>();
    Stream.concat(entry().stream(), choices().stream().map(Choice::entry))
        .forEach(
            entry ->
                folderOf(entry)
                    .ifPresent(folder -> folders.putIfAbsent(folder, entry.pack().name())));
    folders.putIfAbsent(home.levels(), Library.LOOSE_NAME);
    return folders;
  }

  /** Whether a pack of the list holds that file. */
  public boolean knows(Path file) {
    return choices().stream()
        .anyMatch(choice -> isAt(choice.entry(), file.toAbsolutePath().resolveSibling(".")));
  }

  public void addExternal(Path folder) {
    externalPacks.add(folder.toAbsolutePath().normalize());
    reload();
  }

  public Pack<Level> showPack(Path path) {
    externalPacks.add(path.toAbsolutePath().normalize());
    load(entry -> isAt(entry, path));
    openFirst();
    return entry().orElseThrow().pack();
  }

  /** Reads the library again, keeping the selected pack. */
  public void reload() {
    Library.Entry<Level> before = entry().orElse(null);

    load(
        entry ->
            before != null
                && (before.path() == null ? before.equals(entry) : isAt(entry, before.path())));
  }

  private void selectFront() {
    List<Parsed<Level>> rows = rows();
    int index =
        levelWindows
            .active()
            .map(
                frame ->
                    IntStream.range(0, rows.size())
                        .filter(i -> frame.shows(rows.get(i)))
                        .findFirst()
                        .orElse(-1))
            .orElse(-1);
    if (index < 0) {
      list.clearSelection();
    } else if (!list.isSelectedIndex(index)) {
      list.setSelectedIndex(index);
      list.ensureIndexIsVisible(index);
    }
  }

  private void openFirst() {
    selectFront();
    if (list.isSelectionEmpty()) {
      rows().stream().filter(parsed -> parsed.level() != null).findFirst().ifPresent(opener);
    }
  }

  private void selectionChanged() {
    List<Parsed<Level>> selected = selectedLevels();
    if (syncing == 0
        && !selected.isEmpty()
        && levelWindows
            .active()
            .filter(frame -> selected.stream().anyMatch(frame::shows))
            .isEmpty()) {
      boolean focused = list.hasFocus();
      opener.accept(selected.get(0));
      if (focused) {
        SwingUtilities.invokeLater(list::requestFocusInWindow);
      }
    }
    listeners.forEach(Runnable::run);
  }

  private void load(Predicate<Library.Entry<Level>> wanted) {
    syncing++;
    List<Library.Entry<Level>> entries = new ArrayList<>(library.entries());
    externalPacks.removeIf(
        path -> !Files.exists(path) || entries.stream().anyMatch(entry -> isAt(entry, path)));
    externalPacks.forEach(path -> library.entry(path.toString()).ifPresent(entries::add));
    List<Choice> choices = entries.stream().map(Choice::new).toList();
    if (!choices.equals(choices())) {
      chooser.setModel(new DefaultComboBoxModel<>(choices.toArray(Choice[]::new)));
    }
    chooser.setSelectedItem(
        new Choice(
            Stream.concat(
                    entries.stream().filter(wanted),
                    entries.stream().filter(entry -> entry.origin() == Library.Origin.LOOSE))
                .findFirst()
                .orElseThrow()));
    showLevels();
    selectFront();
    syncing--;
  }

  private List<Choice> choices() {
    return IntStream.range(0, chooser.getItemCount()).mapToObj(chooser::getItemAt).toList();
  }

  private void showLevels() {
    if (!rows()
        .equals(
            IntStream.range(0, list.getModel().getSize())
                .mapToObj(list.getModel()::getElementAt)
                .toList())) {
      syncing++;
      DefaultListModel<Parsed<Level>> model = new DefaultListModel<>();
      model.addAll(rows());
      list.setModel(model);
      syncing--;
    }
    listeners.forEach(Runnable::run);
  }

  private static boolean isAt(Library.Entry<Level> entry, Path path) {
    return entry.path() != null
        && entry.path().toAbsolutePath().normalize().equals(path.toAbsolutePath().normalize());
  }

  private static Optional<Path> folderOf(Library.Entry<Level> entry) {
    return Optional.ofNullable(entry.path()).filter(path -> !Files.isRegularFile(path));
  }
}
