/**
 * The plan, the workers, the merge and the work folder.
 *
 * <p>Of the commands it sees only the Command interface.
 */
package bigcount.job;
