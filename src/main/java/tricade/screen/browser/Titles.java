package tricade.screen.browser;

import static tricade.language.Messages.tr;

import tricade.shipped.ShippedTitles;
import tricade.store.pack.Library;

/** What the level list calls packs and levels. */
final class Titles {
  private Titles() {}

  static String of(Library.Entry<?> entry) {
    return entry.origin() == Library.Origin.LOOSE
        ? tr("My levels")
        : ShippedTitles.shown(entry.pack().name());
  }

  /** The title is as its file has it, and the author may be empty. */
  static String by(String title, String author) {
    String shown = ShippedTitles.shown(title);
    // Translators: a level or a pack, and who made it.
    return author.isEmpty() ? shown : tr("%1$s by %2$s", shown, author);
  }
}
