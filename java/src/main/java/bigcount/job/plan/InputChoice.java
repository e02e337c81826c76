package bigcount.job.plan;

import java.nio.file.Path;
import java.util.List;

/**
 * What decides a job's inputs, beside its operands.
 *
 * @param includes patterns for the names of files; empty to take all
 * @param list null unless a file lists further inputs; a dash for standard input
 * @param ownFiles that list and what the job writes, which it must not find in a folder
 */
public record InputChoice(List<String> includes, String list, List<Path> ownFiles) {}
