package tricade.editor;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;
import static tricade.language.Messages.tr;

import com.formdev.flatlaf.FlatLaf;
import java.awt.Component;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javax.swing.Icon;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JMenu;
import javax.swing.JMenuBar;
import javax.swing.JPopupMenu;
import javax.swing.JRadioButtonMenuItem;
import javax.swing.JToolBar;
import org.jspecify.annotations.Nullable;
import tricade.content.ContentType;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.desktop.SystemClipboard;
import tricade.editor.shell.action.FileActions;
import tricade.editor.shell.document.Document;
import tricade.editor.shell.document.History;
import tricade.editor.shell.frame.EditorHost;
import tricade.editor.shell.frame.LevelFrame;
import tricade.editor.shell.frame.LevelWindows;
import tricade.editor.shell.frame.Workbench;
import tricade.editor.shell.panel.LevelListDialog;
import tricade.editor.shell.widget.ActionFactory;
import tricade.editor.shell.widget.Dialogs;
import tricade.editor.shell.widget.Icons;
import tricade.editor.shell.widget.Mnemonics;
import tricade.editor.shell.widget.Texts;
import tricade.language.Message;
import tricade.store.language.Language;

/** The menu bar and the tool bar. */
final class Menus {
  private final EditorWindow window;
  private final ActionFactory actions;
  private final LevelWindows levelWindows;
  private final JToolBar toolBar;
  private final Map<ContentType<?>, Workbench.Commands> ofKinds = new LinkedHashMap<>();

  /** The items and buttons that show for one kind of level only. */
  private final Map<Component, ContentType<?>> owners = new HashMap<>();

  private boolean packHasFocus;

  private Menus(EditorWindow window) {
    this.window = window;
    toolBar = window.toolBar;
    levelWindows = window.levelWindows;
    actions = window.actions;
    for (Workbench<?> workbench : levelWindows.workbenches()) {
      Workbench.Commands commands = new Workbench.Commands();
      workbench.addCommands(commands, actions);
      ofKinds.put(workbench.type(), commands);
    }
  }

  static JMenuBar build(EditorWindow window, Runnable close) {
    Menus menus = new Menus(window);
    JMenuBar menuBar = new JMenuBar();
    JMenu help = menu(msgc("menu", "Help"));
    help.add(
        menus.actions.action(msg("Keys…"), null, "F1", () -> KeySheet.show(window.shell, menuBar)));
    List.of(
            menus.file(close),
            menus.edit(),
            menus.tools(),
            menus.view(),
            window.packMenu.menu(),
            menus.level(),
            menus.windows(),
            help)
        .forEach(menuBar::add);
    Texts.follow(menuBar, () -> Mnemonics.assign(menuBar));
    window.levelWindows.onChange(menus::refresh);
    window.packs.onChange(menus::refresh);
    window
        .packs
        .levels()
        .addFocusListener(
            new FocusListener() {
              @Override
              public void focusGained(FocusEvent event) {
                menus.packHasFocus = true;
                menus.refresh();
              }

              @Override
              public void focusLost(FocusEvent event) {
                // An open menu takes the focus for a while.
                menus.packHasFocus &= event.isTemporary();
                menus.refresh();
              }
            });
    menus.refresh();
    return menuBar;
  }

  private void refresh() {
    ContentType<?> front =
        levelWindows
            .active()
            .<ContentType<?>>map(frame -> frame.document().type())
            .orElse(window.packs.type());
    owners.forEach((part, kind) -> part.setVisible(kind.equals(front)));
    actions.refresh();
  }

  private JMenu file(Runnable close) {
    FileActions files = window.files;
    JMenu menu = menu(msgc("menu", "File"));
    withButton(menu, actions.action(msg("New…"), Icons.NEW, "cmd N", files::create));
    withButton(
        menu,
        actions.action(
            msg("Open…"),
            Icons.OPEN,
            "cmd O",
            () ->
                window
                    .dialogs
                    .chooseToOpen(msg("Open a level or pack"), window.home.levels())
                    .ifPresent(files::open)));
    menu.add(
        ActionFactory.rebuiltOnOpen(
            menu(msg("Open recent")),
            0,
            recent ->
                files
                    .recent()
                    .forEach(
                        file ->
                            recent
                                .add(Dialogs.asPlainText(file.toString()))
                                .addActionListener(event -> window.open(file)))));
    menu.addSeparator();
    withButton(
        menu,
        levelAction(
            msg("Save"), Icons.SAVE, "cmd S", frame -> files.saving().save(frame.document())));
    menu.add(
        levelAction(
            msg("Save as…"),
            null,
            "cmd shift S",
            frame -> files.saving().saveAs(frame.document())));
    menu.add(
        levelAction(
            msg("Save all"),
            null,
            "cmd alt S",
            frame -> files.saving().saveAll(levelWindows.frames())));
    menu.add(
        levelAction(
            msg("Earlier versions…"),
            null,
            "F4",
            frame -> LevelListDialog.chooseVersion(window.shell, frame.document())));
    addOfKinds(menu, Workbench.Commands::file);
    menu.addSeparator();
    menu.add(levelAction(msg("Close level"), null, "cmd W", window::closeLevel));
    menu.add(actions.action(msg("Close editor"), null, "cmd Q", close));
    toolBar.addSeparator();
    return menu;
  }

  private JMenu edit() {
    JMenu menu = menu(msgc("menu", "Edit"));
    withButton(
        menu,
        historyAction(
            msg("Undo"),
            step -> msg("Undo: %s", step),
            Icons.UNDO,
            "cmd Z",
            History::undoName,
            window.packActions::undo,
            Document::undo));
    javax.swing.Action redo =
        historyAction(
            msg("Redo"),
            step -> msg("Redo: %s", step),
            Icons.REDO,
            "cmd Y",
            History::redoName,
            window.packActions::redo,
            Document::redo);
    withButton(menu, redo);
    ActionFactory.bind(
        window.getRootPane(), JComponent.WHEN_IN_FOCUSED_WINDOW, "cmd shift Z", redo);
    menu.addSeparator();
    menu.add(
        levelAction(msg("Cut"), null, "cmd X", frame -> SystemClipboard.put(frame.view().cut())));
    menu.add(
        levelAction(msg("Copy"), null, "cmd C", frame -> SystemClipboard.put(frame.view().copy())));
    menu.add(
        levelAction(
            msg("Paste"), null, "cmd V", frame -> frame.view().paste(SystemClipboard.text())));
    menu.add(levelAction(msg("Delete"), null, "", frame -> frame.view().delete()));
    menu.add(levelAction(msg("Select all"), null, "cmd A", frame -> frame.view().selectAll()));
    addOfKinds(menu, Workbench.Commands::edit);
    toolBar.addSeparator();
    return menu;
  }

  /** It acts on the pack while the list has the focus, and else on the level in front. */
  private javax.swing.Action historyAction(
      Message verb,
      UnaryOperator<Message> withStep,
      Icon icon,
      String keys,
      Function<History<?>, Optional<Message>> step,
      Runnable onPack,
      Consumer<Document<?>> onLevel) {
    return actions.historyAction(
        verb,
        withStep,
        icon,
        keys,
        () ->
            packHasFocus
                ? step.apply(window.packActions.history())
                : levelWindows.active().flatMap(frame -> step.apply(frame.document().history())),
        () -> {
          if (packHasFocus) {
            onPack.run();
          } else {
            levelWindows.active().ifPresent(frame -> onLevel.accept(frame.document()));
          }
        });
  }

  private JMenu tools() {
    JMenu menu = menu(msgc("menu", "Tools"));
    addOfKinds(menu, Workbench.Commands::tools);
    ofKinds.forEach(
        (kind, commands) ->
            Arrays.stream(commands.toolBar().getComponents())
                .forEach(part -> owners.put(toolBar.add(part), kind)));
    return menu;
  }

  private JMenu view() {
    JMenu menu = menu(msgc("menu", "View"));
    withButton(
        menu,
        levelAction(msg("Zoom in"), Icons.ZOOM_IN, "cmd EQUALS", frame -> frame.view().zoom(1)));
    withButton(
        menu,
        levelAction(msg("Zoom out"), Icons.ZOOM_OUT, "cmd MINUS", frame -> frame.view().zoom(-1)));
    menu.add(levelAction(msg("Fit to window"), null, "cmd 0", frame -> frame.view().zoom(0)));
    addOfKinds(menu, Workbench.Commands::view);
    menu.addSeparator();
    actions.addToggle(
        menu, toolBar, msg("Dark theme"), null, FlatLaf::isLafDark, window::toggleTheme);
    menu.add(languages());
    menu.addSeparator();
    menu.add(levelAction(msg("Go to the level"), null, "cmd 1", LevelFrame::activate));
    menu.add(
        actions.action(
            msg("Go to the pack"), null, "cmd 2", window.packs.levels()::requestFocusInWindow));
    menu.add(
        levelAction(
            msg("Go to the properties"),
            null,
            "cmd 3",
            frame -> focusFirstIn(frame.view().properties())));
    menu.add(
        actions.action(
            msg("Go to the problems"),
            null,
            "cmd 4",
            window.problems.problemList()::requestFocusInWindow));
    menu.add(
        levelAction(
            msg("Go to the palette"),
            null,
            "cmd 5",
            frame -> focusFirstIn(frame.view().palette())));
    menu.add(
        actions.action(
            msg("Search the pack"),
            null,
            "cmd P",
            window.packs.searchField()::requestFocusInWindow));
    toolBar.addSeparator();
    return menu;
  }

  private JMenu languages() {
    EditorHost host = window.shell.host();
    return ActionFactory.rebuiltOnOpen(
        menu(msg("Language")),
        0,
        menu -> {
          for (Language language : host.languages()) {
            menu.add(new JRadioButtonMenuItem(language.ownName(), language.equals(host.language())))
                .addActionListener(event -> host.choose(language));
          }
        });
  }

  private void focusFirstIn(JComponent panel) {
    Optional.ofNullable(window.getFocusTraversalPolicy().getFirstComponent(panel))
        .ifPresent(Component::requestFocusInWindow);
  }

  private JMenu level() {
    JMenu menu = menu(msgc("menu", "Level"));
    javax.swing.Action testPlay =
        levelAction(
            msg("Test play"),
            Icons.PLAY,
            "F5",
            frame -> {
              window.files.saveDrafts();
              frame.view().testPlay();
            });
    menu.add(testPlay);
    // Its text is not the action's name, which it would else take whenever that changes.
    JButton play =
        new JButton() {
          @Override
          protected void actionPropertyChanged(javax.swing.Action action, String property) {
            if (!property.equals(javax.swing.Action.NAME)) {
              super.actionPropertyChanged(action, property);
            }
          }
        };
    ActionFactory.addButton(toolBar, testPlay, play);
    Texts.text(play, msg("Test play (F5)"));
    menu.add(
        actions.action(
            msg("Test play on through the pack"),
            null,
            "shift F5",
            () -> window.packs.selectedLevels().stream().anyMatch(parsed -> parsed.level() != null),
            () -> playOn(window.packs.entry().orElseThrow().pack())));
    menu.add(levelAction(msg("Bot trial"), Icons.BOT, "F7", frame -> window.trial.startOrCancel()));
    return menu;
  }

  private <T> void playOn(Pack<T> pack) {
    window.files.saveDrafts();
    List<Parsed<T>> rows =
        pack.parsedLevels().stream().filter(parsed -> parsed.level() != null).toList();
    Pack<T> seen =
        new Pack<>(
            pack.type(),
            tr("Untitled"),
            "",
            rows.stream().map(levelWindows::seen).toList(),
            List.of());
    int index = Math.max(0, rows.indexOf(window.packs.selectedLevels().get(0).as(pack.type())));
    levelWindows
        .workbench(pack.type())
        .testPlay(
            seen, window.shell.thumbnails().kind(pack.type()).stop(seen.levels(), index).level());
  }

  private JMenu windows() {
    JMenu menu = menu(msgc("menu", "Window"));
    menu.add(levelAction(msg("Tile"), null, "", frame -> levelWindows.tile()));
    menu.add(levelAction(msg("Cascade"), null, "", frame -> levelWindows.cascade()));
    menu.add(
        levelAction(
            msg("Next level"), null, "ctrl PAGE_DOWN", frame -> levelWindows.activateNext(1)));
    menu.add(
        levelAction(
            msg("Previous level"), null, "ctrl PAGE_UP", frame -> levelWindows.activateNext(-1)));
    menu.addSeparator();
    return ActionFactory.rebuiltOnOpen(
        menu,
        menu.getItemCount(),
        open ->
            levelWindows
                .frames()
                .forEach(
                    frame ->
                        open.add(frame.getTitle())
                            .addActionListener(event -> levelWindows.activate(frame))));
  }

  private void addOfKinds(JMenu menu, Function<Workbench.Commands, JMenu> part) {
    boolean follows = menu.getItemCount() > 0;
    ofKinds.forEach(
        (kind, commands) -> {
          Component[] items = part.apply(commands).getMenuComponents();
          if (follows && items.length > 0) {
            owners.put(menu.add(new JPopupMenu.Separator()), kind);
          }
          Arrays.stream(items).forEach(item -> owners.put(menu.add(item), kind));
        });
  }

  private void withButton(JMenu menu, javax.swing.Action action) {
    menu.add(ActionFactory.addButton(toolBar, action));
  }

  private javax.swing.Action levelAction(
      Message name, @Nullable Icon icon, String keys, Consumer<LevelFrame> task) {
    return actions.action(
        name,
        icon,
        keys,
        () -> levelWindows.active().isPresent(),
        () -> {
          levelWindows.active().ifPresent(task);
          levelWindows.repaint();
        });
  }

  static JMenu menu(Message name) {
    return Texts.text(new JMenu(), name);
  }
}
