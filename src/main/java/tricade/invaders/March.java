package tricade.invaders;

import tricade.core.Snapshot;

/** How a formation moves, tick by tick. */
sealed interface March {
  void tick(Formation formation);

  /** In world units a tick. */
  double speed(Formation formation);

  /** What it remembers between ticks. Its speed is left out, since that follows from the level. */
  default Snapshot snapshot() {
    return Snapshot.EMPTY;
  }

  default void restore(Snapshot saved) {}

  /** All move as one, at a steady speed. */
  record Glide(double step) implements March {
    @Override
    public void tick(Formation formation) {
      double room = formation.roomTowards(formation.direction);
      boolean touches = room <= step;
      double dx = formation.direction * Math.min(step, room);
      double dy = touches ? Formation.DROP : 0;
      formation.living.forEach(invader -> invader.step(dx, dy));
      formation.x += dx;
      formation.y += dy;
      formation.direction *= touches ? -1 : 1;
    }

    @Override
    public double speed(Formation formation) {
      return step;
    }
  }

  /** One invader steps each tick, so the ranks ripple, and quicken as they thin. */
  final class Ripple implements March {

    private final double stride;
    private double dx;
    private double dy;

    Ripple(double stride) {
      this.stride = stride;
    }

    @Override
    public void tick(Formation formation) {
      if (formation.living.stream().noneMatch(invader -> invader.waiting)) {
        beginPass(formation);
      }
      for (Invader invader : formation.living) {
        if (invader.waiting) {
          invader.waiting = false;
          invader.step(dx, dy);
          return;
        }
      }
    }

    @Override
    public Snapshot snapshot() {
      return Snapshot.builder().put("dx", dx).put("dy", dy).build();
    }

    @Override
    public void restore(Snapshot saved) {
      dx = saved.position("dx");
      dy = saved.position("dy");
    }

    @Override
    public double speed(Formation formation) {
      return stride / Math.max(1, formation.living.size());
    }

    /** Deciding only between passes keeps the ranks together, whoever dies in the middle of one. */
    private void beginPass(Formation formation) {
      double room = formation.roomTowards(formation.direction);
      boolean touches = room < 1e-6;
      dx = touches ? 0 : formation.direction * Math.min(stride, room);
      dy = touches ? Formation.DROP : 0;
      formation.direction *= touches ? -1 : 1;
      formation.x += dx;
      formation.y += dy;
      formation.living.forEach(invader -> invader.waiting = true);
    }
  }
}
