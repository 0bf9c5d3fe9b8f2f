package tricade.store;

/** Where the game window was left: its bounds when it is not maximised, and whether it is. */
public record WindowPlace(int x, int y, int width, int height, boolean maximised) {}
