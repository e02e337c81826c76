/**
 * One preset or one folder for each command.
 *
 * <p>No command uses another, and none knows how a job is run.
 */
package bigcount.command;
