package tricade.store;

import com.google.gson.JsonObject;

/** Turns the content of a stored file of one version into that of the next. */
public interface Migration {
  JsonObject apply(JsonObject older);
}
