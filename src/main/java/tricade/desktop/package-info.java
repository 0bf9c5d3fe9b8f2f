/** Access to the operating system's desktop: clipboard, file drops and monitors. */
package tricade.desktop;
