/**
 * Bytes, exact numbers, and the batches and vectors in which all rows travel.
 *
 * <p>It uses no other layer.
 */
package bigcount.base;
