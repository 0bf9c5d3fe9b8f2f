package tricade.bricks;

/** One laser shot. */
public record Beam(double x, double y) {}
