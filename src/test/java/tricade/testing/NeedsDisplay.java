package tricade.testing;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import org.junit.jupiter.api.condition.DisabledIf;

/** Marks tests that open real windows. */
@Retention(RetentionPolicy.RUNTIME)
@DisabledIf(value = "tricade.testing.Desktop#missing", disabledReason = "there is no display")
public @interface NeedsDisplay {}
