/** The screens that both the menu and a pause lead to: options, controls, help. */
package tricade.screen.options;
