package bigcount.step;

import bigcount.records.Column;
import bigcount.records.Slices;

/**
 * All that a step is made from.
 *
 * @param word the step as it is written, without its colon
 * @param column says how the numbers and times in {@code values} are written
 */
public record StepInput(String word, Slices values, Column column) {}
