package tricade.screen;

/** What the screens can ask of the application around them. Calls return at once. */
public interface Host {
  void quit();
}
