package tricade.screen.browser;

import static tricade.language.Messages.msgc;

import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import tricade.language.Labelled;
import tricade.language.Message;
import tricade.play.record.Ratings.Rating;

/** How the level list is sorted. */
enum Order implements Labelled {
  AS_LISTED(msgc("order of levels", "AS LISTED")),
  EASIEST(msgc("order of levels", "EASIEST")),
  HARDEST(msgc("order of levels", "HARDEST")),
  SHORTEST(msgc("order of levels", "SHORTEST")),
  LONGEST(msgc("order of levels", "LONGEST"));

  private static final Comparator<Rating> BY_DIFFICULTY =
      Comparator.comparingDouble(Rating::livesLost).thenComparingInt(Rating::seconds);
  private static final Comparator<Rating> BY_LENGTH = Comparator.comparingInt(Rating::seconds);

  private final Message label;

  Order(Message label) {
    this.label = label;
  }

  @Override
  public Message label() {
    return label;
  }

  boolean isByLength() {
    return this == SHORTEST || this == LONGEST;
  }

  /** What has no rating yet comes last, with the levels that are empty and end at once. */
  <E> List<E> sorted(List<E> items, Function<E, Optional<Rating>> rating) {
    if (this == AS_LISTED) {
      return items;
    }
    Comparator<Rating> rising = isByLength() ? BY_LENGTH : BY_DIFFICULTY;
    Comparator<Rating> wanted = this == EASIEST || this == SHORTEST ? rising : rising.reversed();
    IdentityHashMap<E, Rating> ratings = new IdentityHashMap<>();
    items.forEach(
        item ->
            rating
                .apply(item)
                .filter(found -> found.seconds() > 0)
                .ifPresent(found -> ratings.put(item, found)));
    return items.stream()
        .sorted(Comparator.comparing(ratings::get, Comparator.nullsLast(wanted)))
        .toList();
  }
}
