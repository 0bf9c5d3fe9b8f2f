package tricade.screen.browser;

import static tricade.language.Messages.tr;

/** What the level list calls packs and levels. */
final class Titles {
  private Titles() {}

  /** The author may be empty. */
  static String by(String title, String author) {
    // Translators: a level or a pack, and who made it.
    return author.isEmpty() ? title : tr("%1$s by %2$s", title, author);
  }
}
