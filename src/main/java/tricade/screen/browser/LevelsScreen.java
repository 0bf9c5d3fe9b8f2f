package tricade.screen.browser;

import java.awt.event.KeyEvent;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import tricade.content.Pack;
import tricade.content.Parsed;
import tricade.gfx.Box;
import tricade.gfx.Frame;
import tricade.gfx.Palette;
import tricade.gfx.PixelFont;
import tricade.input.Input;
import tricade.input.Nav;
import tricade.input.Pointer;
import tricade.play.Game;
import tricade.play.GameLevels;
import tricade.play.Setup;
import tricade.play.record.LevelRecords;
import tricade.screen.Host;
import tricade.screen.Navigator;
import tricade.screen.PagePainter;
import tricade.screen.Screen;
import tricade.screen.Setups;
import tricade.screen.run.RunLauncher;
import tricade.store.Disk;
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

  private enum Zone {
    PACKS,
    LEVELS,
    BUTTONS
  }

  private final Navigator navigator;
  private final PagePainter painter;
  private final RunLauncher launcher;
  private final Setups setups;
  private final Notices notices;
  private final Game game;
  private final GameLevels<T> kind;
  private final Pack<T> campaign;
  private final LevelSearch<T> levelSearch;

  private final PackRecords<T> records;
  private final TextField search = new TextField(32);
  private final Grid packs =
      new Grid(new Box(PACKS.x() + 4, PACKS.y() + 6, PACKS.width() - 11, 240), 1, 15);
  private final PackBanner<T> banner;
  private final Grid wholePanel = new Grid(new Box(LEVELS.x() + 5, LEVELS.y() + 4, 440, 246), 4, 3);
  private final Grid belowBanner = new Grid(BELOW_BANNER, 4, 2);
  private final Buttons buttons = new Buttons();
  private List<LevelSearch.Match<T>> matches = List.of();
  private Grid levels = wholePanel;
  private Zone zone = Zone.LEVELS;
  private @Nullable Path wanted;

  public LevelsScreen(
      Navigator navigator,
      PagePainter painter,
      RunLauncher launcher,
      Setups setups,
      Notices notices,
      Host host,
      PackRecords<T> records,
      Game game,
      GameLevels<T> kind) {
    this.navigator = navigator;
    this.painter = painter;
    this.launcher = launcher;
    this.setups = setups;
    this.notices = notices;
    this.game = game;
    this.kind = kind;
    campaign = ShippedPacks.campaign(kind.type());
    levelSearch = new LevelSearch<>(kind.library());
    banner = new PackBanner<>(kind, new Box(LEVELS.x() + 5, LEVELS.y() + 6, 444, 76));

    this.records = records;
    List<MenuItem> items = new ArrayList<>(List.of(new MenuItem("PLAY", this::play)));
    items.add(new MenuItem("EDIT", () -> host.openEditor(chosenLevel().orElse(null))));
    items.add(
        new MenuItem(
            "IMPORT",
            () ->
                host.importPack(
                    entry()
                        .filter(entry -> entry.origin() == Library.Origin.INSTALLED)
                        .map(Library.Entry::path)
                        .orElse(null))));
    items.add(new MenuItem("MENU", navigator::showMenu));
    buttons.addAll(Button.centredRow(324, 96, items));
  }

  /** Chooses that level file or pack of the home folder, once the list has it. */
  public LevelsScreen<T> choosing(Path path) {
    wanted = path;
    return this;
  }

  @Override
  public void tick(Input typed) {
    Input input = typed.withoutSpaceKey();
    levelSearch.tick();
    if (input.asks(Nav.BACK) && search.text().isEmpty()) {
      navigator.showMenu();
      return;
    } else if (input.asks(Nav.BACK)) {
      search.set("");
    }
    int pack = packs.chosen();
    boolean searched = search.tick(input);
    matches = levelSearch.matching(search.text());
    packs.resize(matches.size());
    if (searched) {
      packs.choose(0);
      zone = Zone.LEVELS;
    }
    fitLevels();
    if (usePointer(input.pointer())) {
      play();
    } else {
      useKeys(input);
    }
    if (searched || pack != packs.chosen()) {
      fitLevels();
      levels.choose(0);
    }
    chooseWanted();
  }

  @Override
  public void draw(Frame frame) {
    painter.drawBackdrop(frame);
    PixelFont.heading(frame, "LEVELS", PACKS.centreX(), 6, game.colour());
    search.draw(
        frame,
        new Box(LEVELS.x(), 11, LEVELS.width(), 19),
        "Type to search by level, author or pack");
    Widgets.panel(frame, PACKS, zone == Zone.PACKS ? game.colour() : Palette.STEEL);
    Widgets.panel(frame, LEVELS, zone == Zone.LEVELS ? game.colour() : Palette.STEEL);
    packs.draw(
        frame,
        (index, cell, chosen) ->
            LevelTiles.pack(
                frame,
                cell,
                matches.get(index),
                records.cleared(matches.get(index).entry().pack()),
                chosen,
                zone == Zone.PACKS));
    banner.draw(frame);
    levels.draw(
        frame,
        (index, cell, chosen) ->
            LevelTiles.level(
                frame,
                kind,
                cell,
                parsedLevels().get(index),
                isLocked(parsedLevels().get(index)),
                bestOf(parsedLevels().get(index)),
                chosen && zone != Zone.PACKS));
    if (parsedLevels().isEmpty()) {
      LevelTiles.message(frame, banner.isEmpty() ? LEVELS : BELOW_BANNER, whyEmpty());
    }
    LevelTiles.details(
        frame,
        kind,
        new Box(PACKS.x(), 293, LEVELS.right() - PACKS.x(), 28),
        chosenLevel().orElse(null),
        entry().map(Library.Entry::pack).orElse(null),
        chosenLevel().flatMap(this::bestOf));
    buttons.draw(frame, zone == Zone.BUTTONS);
    PixelFont.left(
        frame,
        setups.difficulty().name() + (setups.players() > 1 ? " • TEAM" : ""),
        PACKS.x() + 4,
        325,
        Palette.YELLOW);
    painter.drawHint(frame, "ARROWS choose   •   {confirm} play   •   {back} back");
  }

  /** The file of the chosen level, if that is in the home folder. */
  public Optional<Path> chosenFile() {
    return chosenLevel().filter(Parsed::editable).map(parsed -> Disk.path(parsed.file()));
  }

  /** A pack's banner takes the place of the top row of levels. */
  private void fitLevels() {
    int chosen = levels.chosen();
    banner.show(entry().map(Library.Entry::pack).orElse(null));
    levels = banner.isEmpty() ? wholePanel : belowBanner;
    levels.resize(parsedLevels().size());
    levels.choose(chosen);
  }

  private void chooseWanted() {
    for (int pack = 0; wanted != null && pack < matches.size(); pack++) {
      LevelSearch.Match<T> match = matches.get(pack);
      int level =
          match.parsedLevels().stream().map(Parsed::file).toList().indexOf(wanted.toString());
      if (level >= 0 || wanted.equals(match.entry().path())) {
        wanted = null;
        packs.choose(pack);
        fitLevels();
        levels.choose(level);
      }
    }
  }

  /** Says whether a level was clicked. */
  private boolean usePointer(Pointer pointer) {
    packs.scroll(pointer);
    levels.scroll(pointer);
    if (buttons.pointedAt(pointer)) {
      zone = Zone.BUTTONS;
    } else if (pointer.clicked() && packs.under(pointer) >= 0) {
      zone = Zone.PACKS;
      packs.choose(packs.under(pointer));
    } else if (pointer.clicked() && levels.under(pointer) >= 0) {
      // The first click chooses, so that the buttons below can act on it; the second plays.
      boolean again = zone == Zone.LEVELS && levels.under(pointer) == levels.chosen();
      zone = Zone.LEVELS;
      levels.choose(levels.under(pointer));
      return again;
    }
    return false;
  }

  private void useKeys(Input input) {
    int dx = (input.asks(Nav.RIGHT) ? 1 : 0) - (input.asks(Nav.LEFT) ? 1 : 0);
    int dy = (input.asks(Nav.DOWN) ? 1 : 0) - (input.asks(Nav.UP) ? 1 : 0);
    if (zone == Zone.BUTTONS) {
      zone = dy < 0 ? Zone.LEVELS : zone;
      buttons.tick(input);
      return;
    }
    Grid grid = zone == Zone.PACKS ? packs : levels;
    grid.page(
        (input.struck(KeyEvent.VK_PAGE_DOWN) ? 1 : 0)
            - (input.struck(KeyEvent.VK_PAGE_UP) ? 1 : 0));
    if (input.asks(Nav.CONFIRM)) {
      play();
    } else if ((dx != 0 || dy != 0) && !grid.step(dx, dy)) {
      zone =
          dx < 0
              ? Zone.PACKS
              : dx > 0 && zone == Zone.PACKS ? Zone.LEVELS : dx > 0 || dy > 0 ? Zone.BUTTONS : zone;
    }
  }

  /** Plays from the chosen level to the end of its pack. */
  private void play() {
    Parsed<T> parsed = chosenLevel().orElse(null);
    if (parsed == null) {
      return;
    } else if (parsed.level() == null) {
      notices.post(LevelTiles.fault(parsed));
      return;
    }
    if (isLocked(parsed)) {
      notices.post(
          "Reach this "
              + kind.type().noun()
              + " in "
              + campaign.name()
              + ", and you can practise it here.");
      return;
    }
    Library.Entry<T> entry = entry().orElseThrow();
    Pack<T> pack =
        entry.origin() == Library.Origin.LOOSE ? entry.pack().single(parsed) : entry.pack();
    int index =
        (int)
            pack.parsedLevels().stream()
                .takeWhile(other -> !other.equals(parsed))
                .filter(other -> other.level() != null)
                .count();
    int first = kind.stop(pack.levels(), index).level();
    Setup setup = setups.of(game, game.packMode());
    launcher.start(
        game, pack.equals(campaign) ? setup.practising(first) : setup.withLevels(pack, first));
  }

  private Optional<LevelRecords.Best> bestOf(Parsed<T> parsed) {
    return records.of(entry().orElseThrow().pack(), parsed);
  }

  private boolean isLocked(Parsed<T> parsed) {
    return entry().orElseThrow().pack().equals(campaign)
        && kind.stop(campaign.levels(), campaign.parsedLevels().indexOf(parsed)).level()
            > records.levelReached();
  }

  private String whyEmpty() {
    if (!search.text().isEmpty()) {
      return "Nothing matches that. ESC clears the search.";
    }
    return entry()
        .map(
            entry ->
                entry.pack().errors().stream()
                    .findFirst()
                    .orElse("Levels that you save in " + entry.path() + " appear here."))
        .orElse("");
  }

  private Optional<Library.Entry<T>> entry() {
    return matches.isEmpty() ? Optional.empty() : Optional.of(matches.get(packs.chosen()).entry());
  }

  private List<Parsed<T>> parsedLevels() {
    return matches.isEmpty() ? List.of() : matches.get(packs.chosen()).parsedLevels();
  }

  private Optional<Parsed<T>> chosenLevel() {
    return parsedLevels().stream().skip(levels.chosen()).findFirst();
  }
}
