package tricade.language;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Another translation, with a note of what has been asked of it. */
public final class WatchedTranslation implements Translation {
  private final Translation watched;
  private final Set<String> lacking = ConcurrentHashMap.newKeySet();
  private final Set<String> wordings = ConcurrentHashMap.newKeySet();

  public WatchedTranslation(Translation watched) {
    this.watched = watched;
  }

  /** Of the language that is in use now. */
  public static WatchedTranslation ofCurrent() {
    return new WatchedTranslation(Messages.translation());
  }

  @Override
  public Locale locale() {
    return watched.locale();
  }

  @Override
  public String find(Message message) {
    String wording = watched.find(message);
    if (wording == null) {
      lacking.add(message.singular());
    }
    wordings.add(wording == null ? message.singular() : wording);
    return wording;
  }

  /** The English of the messages that it has had no wording for, since this was last asked. */
  public List<String> takeLacking() {
    List<String> taken = lacking.stream().sorted().toList();
    taken.forEach(lacking::remove);
    return taken;
  }

  /** Whether any wording that it gave holds those words, in capitals or not. */
  public boolean hasSaid(String words) {
    String capitals = words.toUpperCase(Locale.ROOT);
    return wordings.stream()
        .anyMatch(wording -> wording.toUpperCase(Locale.ROOT).contains(capitals));
  }
}
