package tricade.content;

import static tricade.language.Messages.msg;
import static tricade.language.Messages.msgn;

import tricade.language.Labelled;
import tricade.language.Message;

/**
 * What one kind of level is called. A sentence that names it is whole for each, since other
 * languages inflect the word.
 */
public enum LevelTerm implements Labelled {
  LEVEL,
  STAGE,
  WORLD;

  @Override
  public Message label() {
    return switch (this) {
      case LEVEL -> msg("Level");
      case STAGE -> msg("Stage");
      case WORLD -> msg("World");
    };
  }

  /** As in "3 stages". */
  public Message count(int amount) {
    return switch (this) {
      case LEVEL -> msgn("%d level", "%d levels", amount);
      case STAGE -> msgn("%d stage", "%d stages", amount);
      case WORLD -> msgn("%d world", "%d worlds", amount);
    };
  }

  Message noneIn(String pack) {
    return switch (this) {
      case LEVEL -> msg("%s holds no levels", pack);
      case STAGE -> msg("%s holds no stages", pack);
      case WORLD -> msg("%s holds no worlds", pack);
    };
  }

  public Message noneReadable(String quotedPack, Message cause) {
    return switch (this) {
      case LEVEL -> msg("no level of %1$s can be read; %2$s", quotedPack, cause);
      case STAGE -> msg("no stage of %1$s can be read; %2$s", quotedPack, cause);
      case WORLD -> msg("no world of %1$s can be read; %2$s", quotedPack, cause);
    };
  }

  public Message tooManyForAPack(int most) {
    return switch (this) {
      case LEVEL ->
          msgn(
              "the pack is over the limit of %,d level",
              "the pack is over the limit of %,d levels", most);
      case STAGE ->
          msgn(
              "the pack is over the limit of %,d stage",
              "the pack is over the limit of %,d stages", most);
      case WORLD ->
          msgn(
              "the pack is over the limit of %,d world",
              "the pack is over the limit of %,d worlds", most);
    };
  }

  public Message needsZip() {
    return switch (this) {
      case LEVEL -> msg("levels go into a zip, so the name must end in .zip");
      case STAGE -> msg("stages go into a zip, so the name must end in .zip");
      case WORLD -> msg("worlds go into a zip, so the name must end in .zip");
    };
  }
}
