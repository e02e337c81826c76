package bigcount.job.plan;

import bigcount.base.Failure;
import bigcount.base.Sizes;
import bigcount.query.Query;
import bigcount.query.scan.BlockReader;
import java.io.File;

/**
 * Shares the memory cap among a job's processes. Workers and the merge never run together.
 *
 * @param workerHeap the heap of each worker JVM and its {@link #window}
 * @param soleHeap the heap of a JVM that runs alone, such as the merge
 * @param soleWindow how much that JVM may map beside its heap, to read the inputs again
 * @param planSize how much of every heap the plan takes
 */
public record Budget(
    long cap,
    int workers,
    long workerHeap,
    int threads,
    long soleHeap,
    long soleWindow,
    long planSize) {
  public static final long SMALLEST_CAP = 256 * Sizes.MB;

  /** What a JVM takes beside its heap: code, class data, the compiler's arenas, buffers. */
  private static final long JVM_OVERHEAD = 66 * Sizes.MB;

  /** The scripts and split. */
  private static final long DRIVER = 12 * Sizes.MB;

  /** What each input takes in the scripts, as an argument, and in a JVM, as part of the plan. */
  private static final long DRIVER_PER_INPUT = 320;

  private static final long PLAN_PER_INPUT = 560;

  /** With less heap a worker cannot run at all; it is not fast below {@link #SMALLEST_HEAP}. */
  private static final long BAREST_HEAP = 20 * Sizes.MB;

  private static final long YOUNG_GENERATION = 8 * Sizes.MB;
  private static final long SMALLEST_HEAP = 55 * Sizes.MB;
  private static final long LARGEST_HEAP_PER_THREAD = 2 * Sizes.GB;

  /** Larger heaps lose compressed pointers. */
  private static final long LARGEST_HEAP = 30 * Sizes.GB;

  private static final long SMALLEST_WINDOW = 48 * Sizes.MB;
  private static final long LARGEST_WINDOW = 144 * Sizes.MB;
  private static final long SLURM_TASK_MEMORY = Sizes.GB;
  private static final int SLURM_TASKS = 32;

  /**
   * @param feeder whether the first JVM stays, beside the workers, to feed split
   * @param decompressor the memory of the decompressor that each worker may run
   */
  static Budget of(Request request, int inputs, boolean feeder, long decompressor) {
    RunOptions run = request.run();
    int cores = Runtime.getRuntime().availableProcessors();
    int jobs = run.jobs() > 0 ? run.jobs() : run.slurm() ? SLURM_TASKS : cores;
    long cap = run.memory() > 0 ? run.memory() : run.slurm() ? SLURM_TASK_MEMORY : defaultCap();

    long planSize = inputs * PLAN_PER_INPUT;
    long usable = cap - DRIVER - inputs * DRIVER_PER_INPUT;
    // Slurm's tasks run on machines of their own, and map's local workers are threads.
    boolean apart = run.slurm() || request.runsProgram();
    int feeders = feeder && !apart ? 1 : 0;
    long lacking = (1 + feeders) * (JVM_OVERHEAD + planSize + BAREST_HEAP) + decompressor - usable;
    if (lacking > 0) {
      String cause =
          decompressor > planSize
              ? "decompressing this input takes " + Sizes.describe(decompressor)
              : Sizes.grouped(inputs) + " inputs take room";
      String advice = "give -m " + Sizes.divideUp(cap + lacking, Sizes.MB) + "M or more";
      throw new Failure(cause + ", which the memory cap does not leave; " + advice);
    }
    long alone = usable - JVM_OVERHEAD - decompressor;
    int threads = Sizes.clamp((alone - planSize) / SMALLEST_HEAP, 1, run.slurm() ? cores : jobs);
    // A merge may fill its heap to the last page, and the overhead is only an estimate.
    long room = alone - alone / 32;

    boolean mergeReadsRecords = request.query().rows() == Query.Rows.MATCHED_RECORDS;
    long soleWindow = mergeReadsRecords ? windowOf(room / 8) : 0;
    long useful = Math.min(LARGEST_HEAP, threads * LARGEST_HEAP_PER_THREAD);
    long soleHeap = Math.min(room - roomFor(soleWindow), useful);
    long process = JVM_OVERHEAD + planSize + SMALLEST_HEAP;
    long fitting = (usable - feeders * process) / (process + decompressor);
    int workers = apart ? jobs : Sizes.clamp(fitting, 1, jobs);
    long share = (usable - workers * decompressor) / (workers + feeders) - JVM_OVERHEAD;
    long heap = apart ? soleHeap : Math.min(share, LARGEST_HEAP_PER_THREAD);
    return new Budget(cap, workers, heap, threads, soleHeap, soleWindow, planSize);
  }

  /** The limit of the first JVM's heap under a cap. */
  public static long firstHeap(long cap) {
    return Math.min(cap - DRIVER - JVM_OVERHEAD, LARGEST_HEAP);
  }

  /** The script sets this JVM's heap limit to half of the machine's or the container's memory. */
  private static long defaultCap() {
    long usable = new MachineMemory(new File("/")).usable();
    return Math.max(SMALLEST_CAP, Math.min(Runtime.getRuntime().maxMemory(), usable / 2));
  }

  /** What a thread's structures may take of a heap, leaving the collector room. */
  private long share(long heap, int threads) {
    return (heap - planSize - YOUNG_GENERATION) * 4 / 5 / threads;
  }

  /** How much of its input a worker may map at a time; 0 if too little to be worth it. */
  public long window() {
    return windowOf((workerHeap - planSize) / 3);
  }

  private static long windowOf(long spare) {
    return spare < SMALLEST_WINDOW ? 0 : Math.min(LARGEST_WINDOW, spare);
  }

  /** For a moment, the next window overlaps the last. */
  private static long roomFor(long window) {
    return window * 5 / 4;
  }

  public long workerHeapLimit() {
    return workerHeap - roomFor(window());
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
