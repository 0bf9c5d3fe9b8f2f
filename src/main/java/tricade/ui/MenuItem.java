package tricade.ui;

/** A label, and what choosing it does. */
public record MenuItem(String label, Runnable action) {}
