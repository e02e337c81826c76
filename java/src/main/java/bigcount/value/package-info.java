/**
 * Numbers, times, addresses, patterns and keys, each with its one parser.
 *
 * <p>It uses only base, and knows nothing of files.
 */
package bigcount.value;
