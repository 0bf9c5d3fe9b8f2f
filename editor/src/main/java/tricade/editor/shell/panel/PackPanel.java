package tricade.editor.shell.panel;

import static java.util.Objects.requireNonNull;
import static tricade.language.Messages.msg;
import static tricade.language.Messages.tr;

import com.formdev.flatlaf.FlatClientProperties;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.DefaultComboBoxModel;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextField;
import javax.swing.JToggleButton;
import javax.swing.JToolBar;
import javax.swing.SwingUtilities;
import net.miginfocom.swing.MigLayout;
import org.jspecify.annotations.Nullable;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.editor.shell.document.Kinds;
import tricade.editor.shell.frame.LevelFrame;
import tricade.editor.shell.frame.LevelWindows;
import tricade.editor.shell.frame.Shell;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Texts;
import tricade.store.pack.Library;
import tricade.store.pack.PackFiles;

/** A game, one of its packs, and that pack's levels. It follows the level in front. */
public final class PackPanel extends JPanel {

  /** A pack in the drop-down list. */
  private record Choice(Library.Entry<?> entry) {
    @Override
    public String toString() {
      String name = Kinds.packName(entry).shown();
      return Dialogs.asPlainText(
          entry.origin() == Library.Origin.SHIPPED
              // Translators: A pack that comes with the game.
              ? tr("%s (shipped)", name)
              : ListedPacks.folderOf(entry).isEmpty() ? name + " (LBreakout)" : name);
    }
  }

  private final Shell shell;
  private final LevelWindows levelWindows;
  private final Map<ContentType<?>, JToggleButton> games = new LinkedHashMap<>();
  private final JComboBox<Choice> chooser = new JComboBox<>();
  private final JTextField search = new SearchField();
  private final ListedPacks listed;
  private final PackList list;
  private final JToolBar buttons = new JToolBar();
  private final List<Runnable> listeners = new ArrayList<>();

  /** For each game, the pack that its button turns back to. */
  private final Map<ContentType<?>, Library.Entry<?>> leftAt = new HashMap<>();

  private ContentType<?> type = Kinds.ALL.get(0);
  private Consumer<Parsed<?>> opener = parsed -> {};
  private @Nullable LevelFrame followed;

  /** Above zero while the selection is being set from here, rather than by the designer. */
  private int syncing;

  public PackPanel(Shell shell, Dimension pictureSize) {
    super(
        new MigLayout("fill, insets 4 8 2 8, wrap, gap 4", "[fill, grow]", "[][][][fill, grow][]"));
    this.shell = shell;
    levelWindows = shell.windows();
    listed = new ListedPacks(shell.thumbnails());
    list = new PackList(shell, pictureSize);
    list.addListSelectionListener(event -> selectionChanged());
    chooser.setName("packs");
    Texts.name(chooser, msg("Pack"));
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
    search.getDocument().addUndoableEditListener(event -> showLevels());
    search.addActionListener(event -> showNextMatchingPack());
    levelWindows.onChange(() -> follow(false));
    add(gameButtons(), "wmin 0");
    add(chooser, "wmin 0");
    add(search, "wmin 0");
    add(new JScrollPane(list), "hmin 0, wmin 0");
    add(buttons, "wmin 0");
  }

  public PackList levels() {
    return list;
  }

  public JComponent searchField() {
    return search;
  }

  public JToolBar buttons() {
    return buttons;
  }

  public void onChange(Runnable listener) {
    listeners.add(listener);
  }

  /** The kind of level whose packs are listed. */
  public ContentType<?> type() {
    return type;
  }

  public Optional<Library.Entry<?>> entry() {
    return Optional.ofNullable((Choice) chooser.getSelectedItem()).map(Choice::entry);
  }

  /** The selected pack's folder, if it is one that can be changed. */
  public Optional<Path> folder() {
    return entry().flatMap(ListedPacks::folderOf);
  }

  /** The level in front, and any others that are selected with it. */
  public List<Parsed<?>> selectedLevels() {
    return list.getSelectedValuesList();
  }

  /** Selects those without opening any. */
  public void select(List<Parsed<?>> levels) {
    syncing++;
    search.setText("");
    list.select(levels);
    syncing--;
  }

  /** All of the pack, whatever is searched for. */
  public List<Parsed<?>> rows() {
    return entry()
        .map(entry -> List.<Parsed<?>>copyOf(entry.pack().parsedLevels()))
        .orElse(List.of());
  }

  /** The opener is given each level that the designer picks. */
  public void onPick(Consumer<Parsed<?>> handler) {
    opener = handler;
  }

  /** Shows the pack of the level in front, and selects it there. */
  public void showFront() {
    follow(true);
  }

  /**
   * If not always, it stays on a pack that the designer has turned to since that level came to the
   * front.
   */
  private void follow(boolean always) {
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
    if (frame != null && !frame.document().type().equals(type)) {
      load(frame.document().type(), this::isShown);
    }
    if (always && frame != null && list.shown().stream().noneMatch(frame::shows)) {
      search.setText("");
    }
    if (frame != null && rows().stream().noneMatch(frame::shows)) {
      choices().stream()
          .filter(choice -> choice.entry().pack().parsedLevels().stream().anyMatch(frame::shows))
          .findFirst()
          .ifPresent(chooser::setSelectedItem);
    }
    selectFront();
    syncing--;
  }

  /**
   * The folders that a level of that kind can be saved in, with their packs' names; the selected
   * pack first.
   */
  public Map<Path, String> writableFolders(ContentType<?> kind) {
    Map<Path, String> folders = new LinkedHashMap<>();
    Stream.concat(entry().stream().filter(entry -> kind.equals(type)), listed.of(kind).stream())
        .forEach(
            entry ->
                ListedPacks.folderOf(entry)
                    .ifPresent(
                        folder -> folders.putIfAbsent(folder, Kinds.packName(entry).shown())));
    return folders;
  }

  /** Lists the pack of that file too, if it is in one from outside the library. */
  public void addPackOf(Path file) {
    Path folder = requireNonNull(file.toAbsolutePath().normalize().getParent());
    if (choices().stream().noneMatch(choice -> ListedPacks.isAt(choice.entry(), folder))
        && Files.exists(PackFiles.indexFile(folder))) {
      listed.add(folder);
      reload();
    }
  }

  public Pack<?> showPack(Path path) {
    return showPack(path, ListedPacks.fits(path, type) ? type : Kinds.at(path));
  }

  /** Stays with that game if the pack can: My levels can, even with none of its levels left. */
  public Pack<?> returnTo(Path folder, ContentType<?> kind) {
    boolean stays = folder.equals(shell.home().levels()) || ListedPacks.fits(folder, kind);
    return showPack(folder, stays ? kind : Kinds.at(folder));
  }

  private Pack<?> showPack(Path path, ContentType<?> kind) {
    listed.add(path);
    load(kind, entry -> ListedPacks.isAt(entry, path));
    openFirst();
    return entry().orElseThrow().pack();
  }

  /** Reads the library again, keeping the selected pack. */
  public void reload() {
    load(type, this::isShown);
  }

  private JToolBar gameButtons() {
    JToolBar bar = new JToolBar();
    bar.setLayout(new GridLayout(1, 0));
    for (ContentType<?> kind : Kinds.ALL) {
      JToggleButton button = new JToggleButton(shell.gameName(kind));
      button.setName("packs of " + button.getText());
      button.putClientProperty(
          FlatClientProperties.BUTTON_TYPE, FlatClientProperties.BUTTON_TYPE_TAB);
      button.addActionListener(
          event -> {
            load(
                kind, kind.equals(type) ? this::isShown : entry -> isSame(leftAt.get(kind), entry));
            openFirst();
          });
      games.put(kind, button);
      bar.add(button);
    }
    return bar;
  }

  private boolean isShown(Library.Entry<?> entry) {
    return isSame(entry().orElse(null), entry);
  }

  private static boolean isSame(Library.@Nullable Entry<?> known, Library.Entry<?> entry) {
    return known != null
        && (known.path() == null ? known.equals(entry) : ListedPacks.isAt(entry, known.path()));
  }

  private void showNextMatchingPack() {
    List<Choice> others = new ArrayList<>(choices());
    Collections.rotate(others, -chooser.getSelectedIndex() - 1);
    others.stream()
        .filter(choice -> choice.entry().pack().parsedLevels().stream().anyMatch(list::matches))
        .findFirst()
        .ifPresentOrElse(
            choice -> {
              chooser.setSelectedItem(choice);
              SwingUtilities.invokeLater(search::requestFocusInWindow);
            },
            () -> shell.status().accept(msg("No pack has a level of that name or author.")));
  }

  private void selectFront() {
    int index =
        levelWindows
            .active()
            .flatMap(frame -> list.shown().stream().filter(frame::shows).findFirst())
            .map(list.shown()::indexOf)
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
      list.shown().stream().filter(parsed -> parsed.level() != null).findFirst().ifPresent(opener);
    }
  }

  private void selectionChanged() {
    List<Parsed<?>> selected = selectedLevels();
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

  private void load(ContentType<?> kind, Predicate<Library.Entry<?>> wanted) {
    syncing++;
    if (!kind.equals(type)) {
      entry().ifPresent(shown -> leftAt.put(type, shown));
      search.setText("");
    }
    type = kind;
    games.forEach((each, button) -> button.setSelected(each.equals(kind)));
    List<Library.Entry<?>> entries = listed.of(kind);
    Library.Entry<?> chosen =
        Stream.concat(
                entries.stream().filter(wanted),
                entries.stream().filter(entry -> entry.origin() == Library.Origin.LOOSE))
            .findFirst()
            .orElseThrow();
    List<Choice> choices = entries.stream().map(Choice::new).toList();
    if (!choices.equals(choices())) {
      chooser.setModel(new DefaultComboBoxModel<>(choices.toArray(Choice[]::new)));
    }
    chooser.setSelectedItem(new Choice(chosen));
    showLevels();
    selectFront();
    syncing--;
  }

  private List<Choice> choices() {
    return IntStream.range(0, chooser.getItemCount()).mapToObj(chooser::getItemAt).toList();
  }

  private void showLevels() {
    syncing++;
    list.show(rows(), search.getText());
    syncing--;
    listeners.forEach(Runnable::run);
  }
}
