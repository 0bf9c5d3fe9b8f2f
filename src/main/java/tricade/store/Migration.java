package tricade.store;

import com.google.gson.JsonObject;

/**
 * Turns the content of a stored file of one version into that of the next. It removes the keys that
 * it replaces, since whatever is left unread is kept as {@link UnknownKeys}.
 */
public interface Migration {
  JsonObject apply(JsonObject older);
}
