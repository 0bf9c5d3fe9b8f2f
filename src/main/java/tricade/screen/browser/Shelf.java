package tricade.screen.browser;

/** Which packs the level list shows. */
enum Shelf {
  ALL("ALL", ""),
  /** The favourite packs, and of any other pack its favourite levels. */
  FAVOURITES("★", "Packs and levels that you give a ★ appear here."),
  RECENT("RECENT", "Packs that you play from this list appear here.");

  final String label;
  final String whileEmpty;

  Shelf(String label, String whileEmpty) {
    this.label = label;
    this.whileEmpty = whileEmpty;
  }
}
