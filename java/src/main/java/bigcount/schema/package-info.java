/**
 * The sniffer, which tells from the first rows how an input is written and what types its fields
 * have.
 *
 * <p>It cannot see the query, so nothing that is asked changes how a field is read.
 */
package bigcount.schema;
