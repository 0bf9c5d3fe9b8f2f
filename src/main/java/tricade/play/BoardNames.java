package tricade.play;

import static tricade.language.Messages.tr;

import java.util.Optional;
import tricade.shipped.ShippedTitles;
import tricade.store.Board;

/** What a scoreboard is called on screen. Its key stays English, since files hold it. */
public final class BoardNames {
  private BoardNames() {}

  public static String of(Board board, Game game) {
    if (Setup.isOfPack(board, game) && variant(board, game).isEmpty()) {
      return ShippedTitles.shown(board.pack());
    }
    String mode = game.modeLabel(board.mode());
    return board.pack().isEmpty() ? mode : mode + " • " + withinMode(board, game);
  }

  private static String withinMode(Board board, Game game) {
    if (board.pack().equals(Setup.PRACTICE_BOARD)) {
      return tr("PRACTICE");
    }
    return variant(board, game)
        .orElseGet(
            () ->
                board.mode().equals(Daily.MODE)
                    ? Dates.day(board.pack())
                    : ShippedTitles.shown(board.pack()));
  }

  private static Optional<String> variant(Board board, Game game) {
    return game.info(board.mode()).variants().stream()
        .flatMap(variants -> variants.all().stream())
        .filter(variant -> variant.title().english().equals(board.pack()))
        .map(Variants.Variant::label)
        .findFirst();
  }
}
