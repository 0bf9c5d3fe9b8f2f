package tricade.play.achievement;

import static tricade.language.Messages.msg;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import tricade.core.BadInput;
import tricade.core.Outcome;
import tricade.play.Daily;
import tricade.play.run.Session;
import tricade.store.Home;
import tricade.store.JsonFile;
import tricade.store.WriteQueue;

/**
 * The player's {@link Ledger}, and the way into it. Changes are made to the file as it is when they
 * are written, so two running copies keep each other's. Safe on any thread.
 */
public final class Achievements {
  private static final String FILE = "achievements.json";

  private final Home home;
  private final WriteQueue writes;
  private final JsonFile<Ledger> file;
  private final Supplier<Catalogue> declarations;
  private final List<UnaryOperator<Ledger>> unsaved = new ArrayList<>();
  private final Queue<Achievement> news = new ConcurrentLinkedQueue<>();

  /** Null until it is needed, since making it would hold up the launch. */
  private @Nullable Catalogue catalogue;

  private Ledger saved;

  /** With the changes that are not saved yet. */
  private Ledger now;

  public Achievements(
      Home home, WriteQueue writes, Consumer<String> notices, Supplier<Catalogue> declarations) {
    this.home = home;
    this.writes = writes;
    this.declarations = declarations;
    file = new JsonFile<>(home.file(FILE), Ledger.FORMAT, notices);
    saved = file.load().orElse(Ledger.EMPTY);
    now = saved;
  }

  /**
   * The ledger of that home, which stays exactly as it is. Throws a {@link BadInput} if the file is
   * of no use.
   */
  public static Ledger read(Home home, Catalogue catalogue) {
    Path path = home.file(FILE);
    if (!Files.exists(path)) {
      return catalogue.provedBy(home);
    } else if (!Files.isRegularFile(path)) {
      // Reading a named pipe would wait for ever.
      throw BadInput.cannotRead(path, msg("it is not an ordinary file"));
    }
    return Ledger.FORMAT.read(path);
  }

  /** The first call grants what the home proves, if it has no ledger yet. */
  public synchronized Catalogue catalogue() {
    if (catalogue == null) {
      catalogue = declarations.get();
      if (saved.equals(Ledger.EMPTY)) {
        saved = catalogue.provedBy(home);
        now = saved;
        if (!saved.equals(Ledger.EMPTY) && !Files.exists(home.file(FILE))) {
          change(UnaryOperator.identity());
          save();
        }
      }
    }
    return catalogue;
  }

  public synchronized Ledger ledger() {
    catalogue();
    return now;
  }

  /** Picks up what another running copy has recorded. */
  public synchronized void reload() {
    // While changes wait, the file may hold them already; writing them brings the rest in too.
    if (unsaved.isEmpty()) {
      saved = file.load().orElse(saved);
      now = saved;
    }
  }

  /** For {@link Frame#setSkins}. */
  public synchronized Map<String, String> looks() {
    return now.looks();
  }

  public boolean unlocked(Skin skin) {
    return catalogue().unlocking(skin).map(ledger()::has).orElse(true);
  }

  /** One that is locked changes nothing. */
  public void choose(Skins<?> skins, Skin skin) {
    if (unlocked(skin)) {
      change(ledger -> ledger.choosing(skins.part(), skin.id()));
      save();
    }
  }

  /** Returns what that has earned. */
  public List<Achievement> note(Deed deed) {
    List<Achievement> earned = new ArrayList<>();
    for (Achievement achievement : catalogue().all()) {
      if (advance(achievement, achievement.goal().headway(deed))) {
        earned.add(achievement);
      }
    }
    save();
    return earned;
  }

  /** Follows each tick of the editor's test play, which earns nothing else. */
  public void followTest(Session test) {
    if (RunWatch.earns(test)
        && (test.world().lastResult().isPresent() || test.world().outcome() == Outcome.WON)) {
      note(Deed.of(Deed.Kind.TESTED));
    }
  }

  /** The next that has been earned, and has not been handed out here before. */
  public Optional<Achievement> takeNews() {
    return Optional.ofNullable(news.poll());
  }

  /**
   * Says whether that earns it, which is then saved at once. Other headway waits for the next save.
   */
  synchronized boolean advance(Achievement achievement, Headway more) {
    if (more.equals(Headway.NONE) || now.advanced(achievement, more, "").equals(now)) {
      return false;
    }
    String today = Daily.today().toString();
    Headway all = now.headwayOf(achievement).with(more);
    change(ledger -> ledger.advanced(achievement, all, today));
    if (!now.has(achievement)) {
      return false;
    }
    news.add(achievement);
    save();
    return true;
  }

  synchronized void change(UnaryOperator<Ledger> change) {
    unsaved.add(change);
    now = change.apply(now);
  }

  synchronized void save() {
    if (!unsaved.isEmpty()) {
      writes.submit(home.file(FILE), msg("Your achievements could not be saved"), this::write);
    }
  }

  private void write() {
    List<UnaryOperator<Ledger>> changes;
    Ledger known;
    synchronized (this) {
      changes = List.copyOf(unsaved);
      known = saved;
    }
    if (!changes.isEmpty()) {
      Ledger written = file.update(stored -> changed(stored.orElse(known), changes));
      synchronized (this) {
        saved = written;
        unsaved.subList(0, changes.size()).clear();
        now = changed(saved, unsaved);
      }
    }
  }

  private static Ledger changed(Ledger before, List<UnaryOperator<Ledger>> changes) {
    Ledger ledger = before;
    for (UnaryOperator<Ledger> change : changes) {
      ledger = change.apply(ledger);
    }
    return ledger;
  }
}
