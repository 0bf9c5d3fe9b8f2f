package tricade.screen.browser;

import static tricade.language.Messages.tr;

import tricade.shipped.ShippedTitles;
import tricade.store.pack.Library;

/** What the level list calls packs, and how it names authors. Only what ships is translated. */
final class Titles {
  private Titles() {}

  static String of(Library.Entry<?> entry) {
    return switch (entry.origin()) {
      case SHIPPED -> ShippedTitles.shown(entry.pack().name());
      case LOOSE -> tr("My levels");
      case OWN, INSTALLED -> entry.pack().name();
    };
  }

  /** The author may be empty. */
  static String by(String title, String author) {
    // Translators: a level or a pack, and who made it.
    return author.isEmpty() ? title : tr("%1$s by %2$s", title, author);
  }
}
