package tricade.core;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A few things on offer to each player, of which each takes one. It is worked with the game's own
 * controls, so that a replay needs nothing more than those.
 */
public final class Choice<E extends Enum<E>> {
  public static final int OFFERED = 3;

  /** Fire counts only after it has rested this long, so that nobody chooses by still shooting. */
  private static final int CALM_TICKS = Ticks.of(0.6);

  private static final int REPEAT_TICKS = 16;

  /** One player's part of it. */
  public final class Hand {
    private final List<E> offers;
    private int cursor;
    private boolean taken;
    private int calm;
    private int steered;

    private Hand(List<E> offers) {
      this.offers = offers;
      cursor = offers.size() / 2;
    }

    public List<E> offers() {
      return offers;
    }

    public int cursor() {
      return cursor;
    }

    public boolean taken() {
      return taken;
    }

    public boolean ready() {
      return calm >= CALM_TICKS;
    }

    /** Says whether the player takes what is under the cursor. */
    private boolean tick(Controls controls) {
      int way = Math.abs(controls.x()) < 0.5 ? 0 : (int) Math.signum(controls.x());
      if (way != 0 && steered == 0) {
        cursor = Numbers.clamp(cursor + way, 0, offers.size() - 1);
      }
      steered = way == 0 ? 0 : (steered + 1) % REPEAT_TICKS;
      boolean takes = ready() && controls.firePressed();
      calm = controls.firePressed() && !ready() ? 0 : Math.min(CALM_TICKS, calm + 1);
      return takes;
    }
  }

  private final List<Hand> hands = new ArrayList<>();

  /** Then each is given what is under their cursor; zero if there is no limit. */
  private int ticksLeft;

  /** Each player is offered those, in that order. None of the lists is empty. */
  public Choice(List<List<E>> offers, int timeLimit) {
    offers.forEach(own -> hands.add(new Hand(own)));
    ticksLeft = timeLimit;
  }

  /** Up to three of those, at random. */
  public static <E> List<E> draw(List<E> pool, Rng rng) {
    List<E> left = new ArrayList<>(pool);
    List<E> drawn = new ArrayList<>();
    while (drawn.size() < OFFERED && !left.isEmpty()) {
      drawn.add(left.remove(rng.below(left.size())));
    }
    return List.copyOf(drawn);
  }

  /** The consumer is given what was taken, and by which player. */
  public void tick(List<Controls> players, ObjIntConsumer<E> taker) {
    boolean timeIsUp = ticksLeft > 0 && --ticksLeft == 0;
    for (int player = 0; player < hands.size(); player++) {
      Hand hand = hands.get(player);
      if (!hand.taken && (hand.tick(players.get(player)) || timeIsUp)) {
        take(player, taker);
      }
    }
  }

  public boolean over() {
    return hands.stream().allMatch(hand -> hand.taken);
  }

  public List<Hand> hands() {
    return Collections.unmodifiableList(hands);
  }

  public int ticksLeft() {
    return ticksLeft;
  }

  /** How many are on offer to the first player who has yet to choose. */
  public int onOffer() {
    return hands.stream()
        .filter(hand -> !hand.taken)
        .findFirst()
        .map(hand -> hand.offers.size())
        .orElse(0);
  }

  /** Has the first player who has yet to choose take that one, counted from 0. */
  public void choose(int index, ObjIntConsumer<E> taker) {
    hands.stream()
        .filter(hand -> !hand.taken)
        .findFirst()
        .ifPresent(
            hand -> {
              hand.cursor = index;
              take(hands.indexOf(hand), taker);
            });
  }

  /** A bot takes what is under its cursor, which is a choice at random. */
  public Controls botControls(int player) {
    return Controls.steer(0, 0, hands.get(player).ready());
  }

  /** The console's {@code choose}, for whichever choice is open when it is carried out. */
  public static <E extends Enum<E>> Command command(
      Supplier<Optional<Choice<E>>> open, ObjIntConsumer<E> taker) {
    return Command.withWords(
        "choose",
        "N",
        1,
        "Takes the Nth of what is on offer",
        List::of,
        words -> {
          int number = Numbers.parseWhole(words.get(0), "the choice", 1, OFFERED);
          return () ->
              open.get()
                  .filter(choice -> number <= choice.onOffer())
                  .map(
                      choice -> {
                        choice.choose(number - 1, taker);
                        return "";
                      })
                  .orElse("There is no such thing on offer just now.");
        });
  }

  public Snapshot snapshot() {
    return Snapshot.builder()
        .put("ticks_left", ticksLeft)
        .putAll(
            "hands",
            hands,
            hand ->
                Snapshot.builder()
                    .putAll("offers", hand.offers, offer -> new Value.Words(offer.name()))
                    .put("cursor", hand.cursor)
                    .put("taken", hand.taken)
                    .put("calm", hand.calm)
                    .put("steered", hand.steered)
                    .build())
        .build();
  }

  /** The one under the key {@code choice}, if there is one. */
  public static <E extends Enum<E>> @Nullable Choice<E> restore(
      Snapshot world, Class<E> kinds, int players) {
    if (!world.has("choice")) {
      return null;
    }
    Snapshot saved = world.part("choice");
    List<Snapshot> savedHands = saved.list("hands", hand -> hand);
    Snapshot.check(savedHands.size() == players, "hands");
    Choice<E> choice =
        new Choice<>(
            savedHands.stream().map(hand -> hand.choices("offers", kinds)).toList(),
            saved.count("ticks_left"));
    for (int player = 0; player < players; player++) {
      Choice<E>.Hand hand = choice.hands.get(player);
      Snapshot own = savedHands.get(player);
      hand.cursor = own.whole("cursor", 0, hand.offers.size() - 1);
      hand.taken = own.flag("taken");
      hand.calm = own.tuned("calm", 0, CALM_TICKS);
      hand.steered = own.tuned("steered", 0, REPEAT_TICKS);
    }
    return choice;
  }

  private void take(int player, ObjIntConsumer<E> taker) {
    Hand hand = hands.get(player);
    hand.taken = true;
    taker.accept(hand.offers.get(hand.cursor), player);
  }
}
