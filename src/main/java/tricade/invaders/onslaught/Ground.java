package tricade.invaders.onslaught;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import tricade.core.Bounds;
import tricade.core.Numbers;
import tricade.core.Ticks;
import tricade.invaders.waves.Hazard;

/**
 * What a world's hazard is doing at one tick of a wave. It follows from those two alone, so it
 * needs no saving.
 */
public record Ground(Hazard hazard, int clock) {
  public static final Ground HARMLESS = new Ground(Hazard.NONE, 0);
  public static final int PILLAR_RADIUS = 40;
  public static final int GEYSER_RADIUS = 42;

  /**
   * A pillar rises at the far row and has sunk again by the near one, before it could touch a ship.
   */
  private static final Bounds PILLAR_ROWS = new Bounds(380, 600);

  private static final int TICKS_A_PILLAR = Ticks.of(2.6);
  private static final int PILLAR_LIFE = 3 * TICKS_A_PILLAR;
  private static final int TICKS_A_GEYSER = Ticks.of(3.6);
  private static final int GEYSER_SIGNAL = Ticks.of(1.6);
  private static final int GEYSER_ERUPTION = Ticks.of(0.6);
  private static final int TICKS_A_TURN = Ticks.of(5);
  private static final double STRONGEST_WIND = 2.2;
  private static final double BELT_SPEED = 2.4;

  /** The height is from 0 to 1. */
  public record Pillar(double x, double y, double height) {}

  /** The charge grows to 1 while it is signalled, and stays there while it erupts. */
  public record Geyser(double x, double charge) {
    public boolean erupts() {
      return charge >= 1;
    }
  }

  public List<Pillar> pillars() {
    List<Pillar> pillars = new ArrayList<>();
    for (int number = clock / TICKS_A_PILLAR;
        hazard == Hazard.PILLARS && number >= 0 && clock - number * TICKS_A_PILLAR < PILLAR_LIFE;
        number--) {
      double part = (clock - number * TICKS_A_PILLAR) / (double) PILLAR_LIFE;
      pillars.add(
          new Pillar(
              place(number),
              PILLAR_ROWS.min() + part * (PILLAR_ROWS.max() - PILLAR_ROWS.min()),
              Math.min(1, 10 * Math.min(part, 1 - part))));
    }
    return pillars;
  }

  public Optional<Geyser> geyser() {
    int age = clock % TICKS_A_GEYSER;
    return hazard == Hazard.GEYSERS
            && clock >= TICKS_A_GEYSER
            && age < GEYSER_SIGNAL + GEYSER_ERUPTION
        ? Optional.of(
            new Geyser(place(clock / TICKS_A_GEYSER), Math.min(1, (double) age / GEYSER_SIGNAL)))
        : Optional.empty();
  }

  /** What it adds to every shot's x in a tick. */
  public double wind() {
    return hazard == Hazard.WIND ? STRONGEST_WIND * toAndFro() : 0;
  }

  /** What it adds to a ship's x in a tick. */
  public double belt() {
    return hazard == Hazard.BELTS ? BELT_SPEED * toAndFro() : 0;
  }

  boolean geyserBegins() {
    return geyser().isPresent() && clock % TICKS_A_GEYSER == GEYSER_SIGNAL;
  }

  boolean stops(Bolt shot) {
    return hazard == Hazard.PILLARS
        && pillars().stream()
            .anyMatch(
                pillar ->
                    pillar.height() > 0.5
                        && Math.abs(pillar.x() - shot.x) < PILLAR_RADIUS
                        && Math.abs(pillar.y() - shot.y) < PILLAR_RADIUS / 2.0);
  }

  /** From -1 to 1: it holds for a few seconds, and then turns round. */
  private double toAndFro() {
    return Numbers.clamp(2 * StrictMath.sin(Math.PI * clock / TICKS_A_TURN), -1, 1);
  }

  /** Spread evenly across the field, and never twice alike in a row. */
  private static double place(int number) {
    return 200 + (number * 544L + 300) % 880;
  }
}
