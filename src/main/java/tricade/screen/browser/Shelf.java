package tricade.screen.browser;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import tricade.language.Labelled;
import tricade.language.Message;

/** Which packs the level list shows. */
enum Shelf implements Labelled {
  // Translators: a tab above the list of packs. Five letters at most.
  ALL(msgc("packs", "ALL"), Message.verbatim("")),
  /** The favourite packs, and of any other pack its favourite levels. */
  FAVOURITES(Message.verbatim("★"), msg("Packs and levels that you give a ★ appear here.")),
  // Translators: a tab above the list of packs. Ten letters at most.
  RECENT(msgc("packs", "RECENT"), msg("Packs that you play from this list appear here."));

  private final Message label;
  final Message whileEmpty;

  Shelf(Message label, Message whileEmpty) {
    this.label = label;
    this.whileEmpty = whileEmpty;
  }

  @Override
  public Message label() {
    return label;
  }
}
