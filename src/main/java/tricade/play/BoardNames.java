package tricade.play;

import static tricade.language.Messages.tr;

import tricade.store.Board;

/** What a scoreboard is called on screen. Its key stays English, since files hold it. */
public final class BoardNames {
  private BoardNames() {}

  public static String of(Board board, Game game) {
    if (Setup.isOfPack(board, game)) {
      return board.pack();
    }
    String mode = game.modeLabel(board.mode());
    return board.pack().isEmpty() ? mode : mode + " • " + detail(board, game);
  }

  private static String detail(Board board, Game game) {
    if (board.pack().equals(Setup.PRACTICE_BOARD)) {
      return tr("PRACTICE");
    }
    return Dates.day(board.pack());
  }
}
