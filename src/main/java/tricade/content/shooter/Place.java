package tricade.content.shooter;

/** A backdrop, with the song and the boss of a level that names none. */
public record Place(String name, String song, String boss) {}
