package tricade.editor.panel;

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
import tricade.level.ParsedLevel;
import tricade.store.Home;
import tricade.store.Library;

/** A drop-down list of packs, and the selected pack's levels as thumbnails. */
public final class PackPanel extends JPanel {
  /** A pack in the drop-down list. */
  private record Choice(Library.Entry entry) {
    @Override
    public String toString() {
      return Dialogs.asPlainText(
          entry.pack().name()
              + (entry.origin() == Library.Origin.SHIPPED
                  ? " (shipped)"
                  : folderOf(entry).isEmpty() ? " (LBreakout)" : ""));
    }
  }

  private final Library library;
  private final Home home;
  private final JComboBox<Choice> chooser = new JComboBox<>();
  private final JList<ParsedLevel> list = new JList<>();
  private final JToolBar buttons = new JToolBar();
  private final List<Runnable> listeners = new ArrayList<>();

  /** Packs from outside the library that were opened here. */
  private final Set<Path> externalPacks = new LinkedHashSet<>();

  public PackPanel(Library library, Home home) {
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

  public JList<ParsedLevel> levels() {
    return list;
  }

  public JToolBar buttons() {
    return buttons;
  }

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  public Optional<Library.Entry> entry() {
    return Optional.ofNullable((Choice) chooser.getSelectedItem()).map(Choice::entry);
  }

  /** The selected pack's folder, if it is one that can be changed. */
  public Optional<Path> folder() {
    return entry().flatMap(PackPanel::folderOf);
  }

  public Optional<ParsedLevel> selectedLevel() {
    return Optional.ofNullable(list.getSelectedValue());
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

  public Pack showPack(Path path) {
    externalPacks.add(path.toAbsolutePath().normalize());
    load(entry -> isAt(entry, path));
    return entry().orElseThrow().pack();
  }

  /** Reads the library again, keeping the selected pack and row. */
  public void reload() {
    Library.Entry before = entry().orElse(null);
    int index = list.getSelectedIndex();
    load(
        entry ->
            before != null
                && (before.path() == null ? before.equals(entry) : isAt(entry, before.path())));
    list.setSelectedIndex(Math.min(index, list.getModel().getSize() - 1));
  }

  public void selectLevel(int index) {
    list.setSelectedIndex(index);
    list.ensureIndexIsVisible(index);
  }

  private void load(Predicate<Library.Entry> wanted) {
    List<Library.Entry> entries = new ArrayList<>(library.entries());
    externalPacks.removeIf(
        path -> !Files.exists(path) || entries.stream().anyMatch(entry -> isAt(entry, path)));
    externalPacks.forEach(path -> entries.add(library.entry(path.toString())));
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
  }

  private List<Choice> choices() {
    return IntStream.range(0, chooser.getItemCount()).mapToObj(chooser::getItemAt).toList();
  }

  private void showLevels() {
    list.setListData(
        entry()
            .map(entry -> entry.pack().parsedLevels())
            .orElse(List.of())
            .toArray(ParsedLevel[]::new));
    listeners.forEach(Runnable::run);
  }

  private static boolean isAt(Library.Entry entry, Path path) {
    return entry.path() != null
        && entry.path().toAbsolutePath().normalize().equals(path.toAbsolutePath().normalize());
  }

  private static Optional<Path> folderOf(Library.Entry entry) {
    return Optional.ofNullable(entry.path()).filter(path -> !Files.isRegularFile(path));
  }
}
