/**
 * What is asked: fields, steps, tests and aggregates, and their binding to a schema.
 *
 * <p>It turns blocks into batches for the engine, and may use every layer below that.
 */
package bigcount.query;
