/**
 * Sources of bytes, count files, and files that appear whole.
 *
 * <p>It uses base and value, and knows no format.
 */
package bigcount.io;
