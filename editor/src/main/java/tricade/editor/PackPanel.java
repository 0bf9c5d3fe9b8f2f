package tricade.editor;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JToolBar;
import javax.swing.ListSelectionModel;
import net.miginfocom.swing.MigLayout;
import tricade.level.Pack;
import tricade.level.Reading;
import tricade.store.Home;
import tricade.store.Library;

/** The chosen pack's levels, as a list of thumbnails. */
final class PackPanel extends JPanel {
  /** A pack in the chooser. */
  private record Choice(Library.Shelf shelf) {
    @Override
    public String toString() {
      return Dialogs.plain(
          shelf.pack().name()
              + (shelf.origin() == Library.Origin.SHIPPED
                  ? " (shipped)"
                  : folderOf(shelf).isEmpty() ? " (LBreakout)" : ""));
    }
  }

  private final Library library;
  private final Home home;
  private final JComboBox<Choice> chooser = new JComboBox<>();
  private final JList<Reading> list = new JList<>();
  private final JToolBar buttons = new JToolBar();
  private final List<Runnable> listeners = new ArrayList<>();

  /** Packs from outside the library that were opened here. */
  private final Set<Path> visitors = new LinkedHashSet<>();

  PackPanel(Library library, Home home) {
    super(new MigLayout("fill, insets 8 8 2 8, wrap, gap 4", "[fill, grow]", "[][][fill, grow][]"));
    this.library = library;
    this.home = home;
    chooser.setName("packs");
    chooser.setMaximumRowCount(24);
    chooser.addActionListener(event -> showLevels());
    list.setName("levels");
    list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
    list.setCellRenderer(new ThumbnailRenderer());
    // With a fixed size, only the rows in view are ever drawn.
    list.setFixedCellHeight(ThumbnailRenderer.HEIGHT);
    list.setFixedCellWidth(100);
    list.addListSelectionListener(event -> listeners.forEach(Runnable::run));
    add(Headings.of("Pack"));
    add(chooser, "wmin 0");
    add(new JScrollPane(list), "hmin 0, wmin 0");
    add(buttons);
  }

  JList<Reading> levels() {
    return list;
  }

  JToolBar buttons() {
    return buttons;
  }

  void onChange(Runnable listener) {
    listeners.add(listener);
  }

  Optional<Library.Shelf> shelf() {
    return Optional.ofNullable((Choice) chooser.getSelectedItem()).map(Choice::shelf);
  }

  /** The chosen pack's folder, if it is one that can be changed. */
  Optional<Path> folder() {
    return shelf().flatMap(PackPanel::folderOf);
  }

  Optional<Reading> chosen() {
    return Optional.ofNullable(list.getSelectedValue());
  }

  /** The folders that a level can be saved in, with their packs' names; the chosen pack first. */
  Map<Path, String> ownFolders() {
    Map<Path, String> folders = new LinkedHashMap<>();
    Stream.concat(shelf().stream(), choices().stream().map(Choice::shelf))
        .forEach(
            shelf ->
                folderOf(shelf)
                    .ifPresent(folder -> folders.putIfAbsent(folder, shelf.pack().name())));
    folders.putIfAbsent(home.levels(), Library.LOOSE_NAME);
    return folders;
  }

  Pack showPack(Path path) {
    visitors.add(path.toAbsolutePath().normalize());
    load(shelf -> isAt(shelf, path));
    return shelf().orElseThrow().pack();
  }

  /** Reads the library again, and keeps the pack and the place in it. */
  void reload() {
    Library.Shelf before = shelf().orElse(null);
    int index = list.getSelectedIndex();
    load(
        shelf ->
            before != null
                && (before.path() == null ? before.equals(shelf) : isAt(shelf, before.path())));
    list.setSelectedIndex(Math.min(index, list.getModel().getSize() - 1));
  }

  void choose(int index) {
    list.setSelectedIndex(index);
    list.ensureIndexIsVisible(index);
  }

  private void load(Predicate<Library.Shelf> wanted) {
    List<Library.Shelf> shelves = new ArrayList<>(library.shelves());
    visitors.removeIf(
        path -> !Files.exists(path) || shelves.stream().anyMatch(shelf -> isAt(shelf, path)));
    visitors.forEach(path -> shelves.add(library.shelf(path.toString())));
    List<Choice> choices = shelves.stream().map(Choice::new).toList();
    if (!choices.equals(choices())) {
      chooser.setModel(new DefaultComboBoxModel<>(choices.toArray(Choice[]::new)));
    }
    chooser.setSelectedItem(
        new Choice(
            Stream.concat(
                    shelves.stream().filter(wanted),
                    shelves.stream().filter(shelf -> shelf.origin() == Library.Origin.LOOSE))
                .findFirst()
                .orElseThrow()));
  }

  private List<Choice> choices() {
    return IntStream.range(0, chooser.getItemCount()).mapToObj(chooser::getItemAt).toList();
  }

  private void showLevels() {
    list.setListData(
        shelf().map(shelf -> shelf.pack().readings()).orElse(List.of()).toArray(Reading[]::new));
    listeners.forEach(Runnable::run);
  }

  private static boolean isAt(Library.Shelf shelf, Path path) {
    return shelf.path() != null
        && shelf.path().toAbsolutePath().normalize().equals(path.toAbsolutePath().normalize());
  }

  private static Optional<Path> folderOf(Library.Shelf shelf) {
    return Optional.ofNullable(shelf.path()).filter(path -> !Files.isRegularFile(path));
  }
}
