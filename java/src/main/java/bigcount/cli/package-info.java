/**
 * The command line, help, the man page and completions.
 *
 * <p>It is the only layer that parses options, writes messages or exits.
 */
package bigcount.cli;
