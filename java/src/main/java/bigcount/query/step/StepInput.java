package bigcount.query.step;

import bigcount.base.Slices;
import bigcount.format.Column;

/**
 * All that a step is made from.
 *
 * @param word the step as it is written, without its colon
 * @param column says how the numbers and times in {@code values} are written
 */
public record StepInput(String word, Slices values, Column column) {}
