/**
 * The join of whole records, which also chooses them: common and diff are its semi- and anti-join,
 * and uniq joins an input with what its own keys show.
 *
 * <p>A {@link SmallSide} holds B in memory while A is read once. Otherwise workers write keys
 * through a {@link JoinSink}, and a {@link DiskJoin} matches them and reads A again. Both look keys
 * up in a {@link JoinTable}, and write through a {@link JoinWriter}.
 */
package bigcount.engine.join;
