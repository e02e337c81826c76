package bigcount.support;

import java.util.Optional;
import java.util.Random;
import net.jqwik.api.lifecycle.AroundPropertyHook;
import net.jqwik.api.lifecycle.PropagationMode;
import net.jqwik.api.lifecycle.PropertyExecutionResult;
import net.jqwik.api.lifecycle.PropertyExecutor;
import net.jqwik.api.lifecycle.PropertyLifecycleContext;

/** Gives every property the seed of this run, and names that seed in a failure. */
public final class PinnedSeed implements AroundPropertyHook {
  /** From the variable TEST_SEED, or else fresh. */
  public static final long SEED =
      Optional.ofNullable(System.getenv("TEST_SEED"))
          .map(Long::valueOf)
          .orElseGet(() -> new Random().nextLong());

  @Override
  public PropagationMode propagateTo() {
    return PropagationMode.ALL_DESCENDANTS;
  }

  @Override
  public PropertyExecutionResult aroundProperty(
      PropertyLifecycleContext context, PropertyExecutor property) {
    context.attributes().setSeed(Long.toString(SEED));
    PropertyExecutionResult result = property.execute();
    return result.status() == PropertyExecutionResult.Status.FAILED
        ? result.mapToFailed(
            new AssertionError(
                "repeat with TEST_SEED=" + SEED + ": " + result.throwable().orElse(null),
                result.throwable().orElse(null)))
        : result;
  }
}
