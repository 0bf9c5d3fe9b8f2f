package tricade.core;

/** What a cleared level can earn, from the least. */
public enum Medal {
  NONE,
  BRONZE,
  SILVER,
  GOLD
}
