package tricade.editor.shell.widget;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgc;

import tricade.language.Labelled;
import tricade.language.Message;

/** What the buttons of dialogs say. */
public enum Answer implements Labelled {
  OK(msg("OK")),
  CANCEL(msg("Cancel")),
  SAVE(msg("Save")),
  SAVE_ALL(msg("Save all")),
  SAVE_A_COPY(msg("Save a copy")),
  OVERWRITE(msg("Overwrite")),
  // Translators: Takes the version that another program wrote.
  LOAD_THEIRS(msg("Load theirs")),
  DISCARD(msg("Discard")),
  RECOVER(msg("Recover")),
  LATER(msgc("button", "Later")),
  DELETE(msg("Delete")),
  // Translators: Exports the pack without the unsaved changes.
  EXPORT_WITHOUT(msg("Export without")),
  KEEP_BOTH(msg("Keep both")),
  REPLACE(msg("Replace")),
  CREATE(msg("Create")),
  RENAME(msg("Rename")),
  MOVE(msgc("to another pack", "Move")),
  COPY(msg("Copy")),
  SET(msgc("button", "Set")),
  RESTORE(msg("Restore")),
  // Translators: To an earlier version of the level.
  GO_BACK(msg("Go back to it")),
  SCATTER(msgc("button", "Scatter")),
  KEEP(msgc("button", "Keep")),
  MOVE_TO_TRASH(msg("Move to the trash")),
  // Translators: Which part of a grid stays when it gets fewer columns.
  KEEP_LEFT(msg("Keep left")),
  KEEP_CENTRE(msg("Keep centre")),
  KEEP_RIGHT(msg("Keep right")),
  AS_NEW_LEVEL(msg("As a new level")),
  INTO_THIS_LEVEL(msg("Into this level")),
  REPEAT(msg("Repeat")),
  INSERT(msg("Insert")),
  REMOVE(msg("Remove"));

  private final Message label;

  Answer(Message label) {
    this.label = label;
  }

  @Override
  public Message label() {
    return label;
  }
}
