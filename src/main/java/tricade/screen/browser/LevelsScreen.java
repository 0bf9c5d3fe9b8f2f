package tricade.screen.browser;

import static tricade.language.Messages.tr;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.input.Pointer;
import tricade.language.Message;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.Setup;
import tricade.screen.Host;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Screen;
import tricade.screen.Setups;
import tricade.screen.controls.Bindings;
import tricade.screen.run.RunLauncher;
import tricade.shipped.ShippedTitles;
import tricade.store.pack.Library;
import tricade.store.pack.ShippedPacks;
import tricade.ui.Button;
import tricade.ui.Buttons;
import tricade.ui.Grid;
import tricade.ui.MenuItem;
import tricade.ui.Notices;
import tricade.ui.TextField;
import tricade.ui.Widgets;

/** The level list: packs on the left, their levels on the right, and a search over both. */
public final class LevelsScreen<T> implements Screen {
  private static final Box PACKS = new Box(8, 38, 164, 252);
  private static final Box LEVELS = new Box(178, 38, 454, 252);
  private static final Box BELOW_BANNER = new Box(LEVELS.x() + 5, LEVELS.y() + 86, 440, 164);

  private static final Box TABS = new Box(PACKS.x() + 4, PACKS.y() + 4, PACKS.width() - 8, 17);

  /** Where the focus is. */
  private enum Zone {
    TOOLBAR,
    PACKS,
    LEVELS,
    BUTTONS
  }

  private final Navigator navigator;
  private final PagePainter painter;
  private final Bindings bindings;
  private final RunLauncher launcher;
  private final Setups setups;
  private final Notices notices;
  private final Game game;
  private final GameLevels<T> kind;
  private final Pack<T> campaign;
  private final LevelList<T> list;
  private final PackRecords<T> records;

  private final Box searchBox;
  private final TextField search = new TextField(32);
  private final ListToolbar toolbar;
  private final PackPanel<T> packs;
  private final PackBanner<T> banner;
  private final Grid wholePanel = new Grid(new Box(LEVELS.x() + 5, LEVELS.y() + 4, 440, 246), 4, 3);
  private final Grid belowBanner = new Grid(BELOW_BANNER, 4, 2);
  private final LevelDetails<T> details;
  private final Buttons buttons = new Buttons();
  private Zone zone = Zone.LEVELS;

  public LevelsScreen(
      Navigator navigator,
      PagePainter painter,
      Bindings bindings,
      RunLauncher launcher,
      Setups setups,
      Notices notices,
      Host host,
      LevelList<T> list,
      PackRecords<T> records,
      Game game,
      GameLevels<T> kind) {
    this.navigator = navigator;
    this.painter = painter;
    this.bindings = bindings;
    this.launcher = launcher;
    this.setups = setups;
    this.notices = notices;
    this.list = list;
    this.records = records;
    this.game = game;
    this.kind = kind;
    campaign = ShippedPacks.campaign(kind.type());
    int sorting = ListToolbar.sortingWidth();
    searchBox = new Box(LEVELS.x(), 11, LEVELS.width() - sorting - 6, 19);
    toolbar =
        new ListToolbar(
            list,
            TABS,
            new Box(LEVELS.right() - sorting, 12, sorting, Button.HEIGHT),
            game.colour());
    packs =
        new PackPanel<>(
            new Box(TABS.x(), TABS.bottom() + 3, PACKS.width() - 11, 224),
            list,
            records,
            ShippedPacks.all(kind.type()).stream()
                .map(pack -> ShippedTitles.shown(pack.name()))
                .toList(),
            kind.whereToGetMore());
    banner = new PackBanner<>(kind, new Box(LEVELS.x() + 5, LEVELS.y() + 6, 444, 76));
    details =
        new LevelDetails<>(
            new Box(PACKS.x(), 292, LEVELS.right() - PACKS.x(), 30), kind, list, records);
    int left = Math.max(132, PACKS.x() + 12 + PixelFont.width(conditions()));
    buttons.addAll(
        Button.row(
            new Box(left, 325, LEVELS.right() - left, Button.HEIGHT),
            List.of(
                new MenuItem(tr("PLAY"), this::play),
                new MenuItem(
                    "★ " + Widgets.capitals(kind.type().term().label().shown()),
                    list::toggleFavouriteLevel),
                new MenuItem("★ " + tr("PACK"), list::toggleFavouritePack),
                new MenuItem(tr("EDIT"), () -> host.openEditor(list.level().orElse(null))),
                new MenuItem(tr("IMPORT"), () -> host.importPack(chosenSet().orElse(null))),
                new MenuItem(tr("MENU"), navigator::showMenu))));
  }

  /** Chooses that level file or pack of the home folder, once the list has it. */
  public LevelsScreen<T> choosing(Path path) {
    list.chooseWhenFound(path);
    return this;
  }

  @Override
  public void tick(Input typed) {
    Input input = typed.withoutSpaceKey();
    if (input.asks(Nav.BACK) && search.text().isEmpty()) {
      navigator.showMenu();
      return;
    } else if (input.asks(Nav.BACK)) {
      list.keepChoice();
      search.set("");
    }
    if (search.tick(input)) {
      list.searchChanged();
      zone = Zone.LEVELS;
    }
    list.tick(search.text());
    toolbar.useShortCuts(input);
    if (input.pressedAny(ListToolbar.FAVOURITE_KEYS)) {
      toggleFavourite();
    }
    if (usePointer(input.pointer())) {
      play();
    } else {
      useKeys(input);
    }
  }

  @Override
  public void draw(Frame frame) {
    painter.drawBackdrop(frame);
    PixelFont.heading(frame, tr("LEVELS"), PACKS.centreX(), 6, game.colour(), PACKS.width());
    search.draw(frame, searchBox, searchPrompt());
    Widgets.panel(frame, PACKS, zone == Zone.PACKS ? game.colour() : Palette.STEEL);
    Widgets.panel(frame, LEVELS, zone == Zone.LEVELS ? game.colour() : Palette.STEEL);
    toolbar.draw(frame, zone == Zone.TOOLBAR);
    packs.draw(frame, zone == Zone.PACKS);
    levelGrid().draw(frame, (index, cell, chosen) -> drawLevel(frame, index, cell, chosen));
    banner.draw(frame);
    if (list.levels().isEmpty()) {
      LevelTiles.message(frame, banner.isEmpty() ? LEVELS : BELOW_BANNER, whyEmpty());
    }
    details.draw(frame);
    buttons.draw(frame, zone == Zone.BUTTONS);
    PixelFont.left(frame, conditions(), PACKS.x() + 4, 326, Palette.YELLOW);
    String shortCuts = ListToolbar.hint(bindings);
    // Translators: {confirm} and {back} stand for keys, and stay as they are. The value is more
    // hints.
    painter.drawHint(frame, tr("{confirm} play  •  %s  •  {back} back", shortCuts), shortCuts);
  }

  @Override
  public void hidden() {
    list.leave();
  }

  private String conditions() {
    return Setups.conditions(setups.difficulty(), setups.players());
  }

  private String searchPrompt() {
    String whole = tr("Type to search by level, author or pack");
    return PixelFont.width(whole) <= searchBox.width() - 14 ? whole : tr("Type to search");
  }

  private void drawLevel(Frame frame, int index, Box cell, boolean chosen) {
    ListedPack<T> pack = list.pack().orElseThrow();
    Parsed<T> parsed = pack.parsedLevels().get(index);
    LevelTiles.level(
        frame,
        kind,
        cell,
        parsed,
        isLocked(pack.pack(), parsed),
        records.of(pack.pack(), parsed),
        chosen && zone != Zone.PACKS);
    list.rating(parsed)
        .ifPresent(
            rating -> LevelTiles.rating(frame, cell, parsed, rating, list.order().isByLength()));
    if (list.isFavourite(pack, parsed)) {
      LevelTiles.star(frame, cell);
    }
  }

  /** The grid of the chosen pack, whose banner takes the place of the top row. */
  private Grid levelGrid() {
    banner.show(list.pack().map(ListedPack::entry).orElse(null));
    Grid grid = banner.isEmpty() ? wholePanel : belowBanner;
    grid.resize(list.levels().size());
    grid.choose(list.levelIndex());
    return grid;
  }

  /** Does something to one of the two grids, and tells the list if its choice has moved. */
  private void move(Zone which, Consumer<Grid> movement) {
    Grid grid = which == Zone.PACKS ? packs.grid() : levelGrid();
    int before = grid.chosen();
    movement.accept(grid);
    if (grid.chosen() != before && which == Zone.PACKS) {
      list.choosePack(grid.chosen());
    } else if (grid.chosen() != before) {
      list.chooseLevel(grid.chosen());
    }
  }

  /** Says whether a level was clicked. */
  private boolean usePointer(Pointer pointer) {
    move(Zone.PACKS, grid -> grid.scroll(pointer));
    move(Zone.LEVELS, grid -> grid.scroll(pointer));
    boolean anyClick = pointer.clicked() || pointer.rightClicked();
    int pack = anyClick ? packs.grid().under(pointer) : -1;
    int level = anyClick ? levelGrid().under(pointer) : -1;
    // The first click chooses, so that the buttons below can act on it; the second plays.
    boolean again = pointer.clicked() && zone == Zone.LEVELS && level == list.levelIndex();
    if (buttons.pointedAt(pointer)) {
      zone = Zone.BUTTONS;
    } else if (toolbar.pointedAt(pointer)) {
      zone = Zone.TOOLBAR;
    } else if (pack >= 0 || level >= 0) {
      zone = pack >= 0 ? Zone.PACKS : Zone.LEVELS;
      move(zone, grid -> grid.choose(Math.max(pack, level)));
      if (pointer.rightClicked()) {
        toggleFavourite();
      }
    }
    return again;
  }

  private void useKeys(Input input) {
    int dx = input.stepX();
    int dy = input.stepY();
    if (zone == Zone.BUTTONS) {
      zone = dy < 0 ? Zone.LEVELS : zone;
      buttons.tick(input);
    } else if (zone == Zone.TOOLBAR && dy > 0) {
      zone = toolbar.isAbovePacks() ? Zone.PACKS : Zone.LEVELS;
    } else if (zone == Zone.TOOLBAR) {
      toolbar.tick(input);
    } else if (input.asks(Nav.CONFIRM)) {
      play();
    } else {

      move(
          zone,
          grid -> {
            grid.page(input.pages());
            if ((dx != 0 || dy != 0) && !grid.step(dx, dy)) {
              leaveGrid(dx, dy);
            }
          });
    }
  }

  private void leaveGrid(int dx, int dy) {
    if (dy < 0) {
      toolbar.enter(zone == Zone.PACKS);
      zone = Zone.TOOLBAR;
    } else if (dx < 0) {
      zone = Zone.PACKS;
    } else {
      zone = dx > 0 && zone == Zone.PACKS ? Zone.LEVELS : Zone.BUTTONS;
    }
  }

  private void toggleFavourite() {
    if (zone == Zone.PACKS) {
      list.toggleFavouritePack();
    } else {
      list.toggleFavouriteLevel();
    }
  }

  /** Plays from the chosen level to the end of its pack, in the pack's own order. */
  private void play() {
    Parsed<T> parsed = list.level().orElse(null);
    if (parsed == null) {
      return;
    } else if (parsed.level() == null) {
      notices.post(LevelTiles.fault(parsed));
      return;
    }
    Library.Entry<T> entry = list.pack().orElseThrow().entry();
    if (isLocked(entry.pack(), parsed)) {
      notices.post(
          tr(
              // Translators: the value is the name of a campaign.
              "Get this far in %s, and you can practise it here.",
              ShippedTitles.shown(campaign.name())));
      return;
    }
    Pack<T> pack =
        entry.origin() == Library.Origin.LOOSE ? entry.pack().single(parsed) : entry.pack();
    int index =
        (int)
            pack.parsedLevels().stream()
                .takeWhile(other -> !other.equals(parsed))
                .filter(other -> other.level() != null)
                .count();
    list.notePlayed();
    launcher.offer(game, setupFor(pack, index));
  }

  /** The index is among the pack's levels that could be read. */
  private Setup setupFor(Pack<T> pack, int index) {
    int first = kind.stop(pack.levels(), index).level();
    Setup setup = setups.of(game, game.packMode());
    return pack.equals(campaign) ? setup.practising(first) : setup.playing(game, pack, first);
  }

  private boolean isLocked(Pack<T> pack, Parsed<T> parsed) {
    return pack.equals(campaign)
        && kind.stop(campaign.levels(), campaign.parsedLevels().indexOf(parsed)).level()
            > records.levelReached();
  }

  /** The file of the chosen pack, if that is a set of another program. */
  private Optional<Path> chosenSet() {
    return list.pack()
        .map(ListedPack::entry)
        .filter(entry -> entry.origin() == Library.Origin.INSTALLED)
        .map(Library.Entry::path);
  }

  private String whyEmpty() {
    if (!search.text().isEmpty()) {
      return tr("Nothing matches that. ESC clears the search.");
    }
    return list.pack()
        .map(ListedPack::entry)
        .map(
            entry ->
                entry.pack().errorMessages().stream()
                    .findFirst()
                    .map(Message::shown)
                    .orElse(
                        tr(
                            // Translators: the value is a folder.
                            "Levels that you save in %s appear here.",
                            String.valueOf(entry.path()))))
        .orElse(list.shelf().whileEmpty.shown());
  }
}
