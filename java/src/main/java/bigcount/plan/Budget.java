package bigcount.plan;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.read.BlockReader;
import java.io.FileInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/**
 * Shares the memory cap among a job's processes. Workers and the merge never run together.
 *
 * @param workerHeap the heap of each worker JVM and its {@link #window}
 * @param soleHeap the heap of a JVM that runs alone, such as the merge
 */
public record Budget(long cap, int workers, long workerHeap, int threads, long soleHeap) {
  public static final long SMALLEST_CAP = 256 * Sizes.MB;

  /** What a JVM takes beside its heap: code, class data, the compiler's arenas, buffers. */
  private static final long JVM_OVERHEAD = 66 * Sizes.MB;

  /** The scripts and split. */
  private static final long DRIVER = 12 * Sizes.MB;

  private static final long YOUNG_GENERATION = 8 * Sizes.MB;
  private static final long SMALLEST_HEAP = 56 * Sizes.MB;
  private static final long LARGEST_HEAP_PER_THREAD = 2 * Sizes.GB;

  /** Larger heaps lose compressed pointers. */
  private static final long LARGEST_HEAP = 30 * Sizes.GB;

  private static final long SMALLEST_WINDOW = 48 * Sizes.MB;
  private static final long LARGEST_WINDOW = 96 * Sizes.MB;
  private static final long SLURM_TASK_MEMORY = Sizes.GB;
  private static final int SLURM_TASKS = 32;

  /**
   * @param feeder whether the first JVM stays, beside the workers, to feed split
   * @param decompressor the memory of the decompressor that each worker may run
   */
  static Budget of(RunOptions run, boolean feeder, long decompressor) {
    int cores = Runtime.getRuntime().availableProcessors();
    int jobs = jobs(run);
    long cap =
        run.limits().memory() > 0
            ? run.limits().memory()
            : run.slurm() ? SLURM_TASK_MEMORY : defaultCap();
    long usable = cap - DRIVER;
    int threads =
        Sizes.clamp((usable - JVM_OVERHEAD) / SMALLEST_HEAP, 1, run.slurm() ? cores : jobs);
    long soleHeap =
        Math.min(usable - JVM_OVERHEAD, Math.min(LARGEST_HEAP, threads * LARGEST_HEAP_PER_THREAD));
    if (run.slurm()) {
      // Tasks run on machines of their own, so each has the whole cap.
      return new Budget(
          cap, jobs, Math.min(soleHeap, usable - JVM_OVERHEAD - decompressor), threads, soleHeap);
    }
    long process = JVM_OVERHEAD + SMALLEST_HEAP;
    int workers =
        Sizes.clamp((usable - (feeder ? process : 0)) / (process + decompressor), 1, jobs);
    long heap = (usable - workers * decompressor) / (workers + (feeder ? 1 : 0)) - JVM_OVERHEAD;
    return new Budget(cap, workers, Math.min(heap, LARGEST_HEAP_PER_THREAD), threads, soleHeap);
  }

  /** How many chunks the user wants at a time, memory aside. */
  public static int jobs(RunOptions run) {
    if (run.limits().jobs() > 0) {
      return run.limits().jobs();
    }
    return run.slurm() ? SLURM_TASKS : Runtime.getRuntime().availableProcessors();
  }

  /** The script sets this JVM's heap limit to half of the machine's or the container's memory. */
  private static long defaultCap() {
    return Math.max(
        SMALLEST_CAP, Math.min(Runtime.getRuntime().maxMemory(), availableMemory() / 2));
  }

  private static long availableMemory() {
    String label = "MemAvailable:";
    try (InputStream in = new FileInputStream("/proc/meminfo")) {
      String text = new String(in.readNBytes(200), StandardCharsets.US_ASCII);
      int start = text.indexOf(label) + label.length();
      return Long.parseLong(text.substring(start, text.indexOf("kB", start)).strip()) * Sizes.KB;
    } catch (IOException e) {
      throw new Failure("cannot tell how much memory is available; give --memory");
    }
  }

  /** What a thread's structures may take of a heap, leaving the collector room. */
  private static long share(long heap, int threads) {
    return (heap - YOUNG_GENERATION) * 4 / 5 / threads;
  }

  /** How much of its input a worker may map at a time; 0 if too little to be worth it. */
  public long window() {
    long window = Math.min(LARGEST_WINDOW, workerHeap / 3);
    return window < SMALLEST_WINDOW ? 0 : window;
  }

  /** The limit of a worker's heap. For a moment, the next window overlaps the last. */
  public long workerHeapLimit() {
    return workerHeap - window() * 5 / 4;
  }

  public long workerMemory() {
    return share(workerHeapLimit(), 1);
  }

  /** For each thread of a JVM that runs alone. */
  public long threadMemory() {
    return share(Math.min(soleHeap, Runtime.getRuntime().maxMemory()), threads);
  }

  /** A record is held a few times over: as read, as rewritten, in a table, in a block. */
  public int longestRecord() {
    long fits = Math.min(workerMemory(), share(soleHeap, threads)) / 8;
    return Sizes.clamp(fits / Sizes.MB, 1, BlockReader.LONGEST_RECORD / Sizes.MB) * Sizes.MB;
  }
}
