package tricade.invaders;

/** The three kinds of invader, from the top row down. */
public enum Species {
  SQUID(30),
  CRAB(20),
  CRAWLER(10);

  final int siegePoints;

  Species(int siegePoints) {
    this.siegePoints = siegePoints;
  }

  static Species ofRow(int row) {
    return values()[(row + 1) / 2];
  }
}
