/**
 * The operators: the group table, the exchange, top N and the join.
 *
 * <p>They work on batches, and use no format and no schema.
 */
package bigcount.engine;
