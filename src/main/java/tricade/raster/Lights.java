package tricade.raster;

import org.joml.Vector3fc;

/**
 * Two directional lights and an ambient light.
 *
 * @param key the direction towards the main light, which shows a material's own colour
 * @param rim the direction towards a light from behind, which adds its colour along edges
 */
public record Lights(
    float ambient, Vector3fc key, float keyStrength, Vector3fc rim, int rimColour) {}
