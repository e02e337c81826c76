/**
 * Tables, charts and the report page.
 *
 * <p>It may use the engine and what lies below, but no command.
 */
package bigcount.print;
