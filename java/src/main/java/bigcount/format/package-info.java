/**
 * One reader for each format, which cuts blocks into records and finds their cells.
 *
 * <p>It guesses nothing, and uses neither the schema nor the query.
 */
package bigcount.format;
