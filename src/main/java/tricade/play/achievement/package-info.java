/**
 * Achievements, the looks that they unlock and lifetime statistics: how they are declared, earned
 * and kept.
 */
package tricade.play.achievement;
