/** The daily run's screen: any day so far, its medals, and the calendar. */
package tricade.screen.daily;
