package bigcount.jobs;

/** What can go wrong in a run of {@link FaultTest}, and which jobs have something for it to hit. */
enum Fault {
  KILL_WORKER("Main\0[^\0]*\0(task|chunk)\0", "^(?!.* map ).*--chunk-size"),
  KILL_MERGE("Main\0[^\0]*\0merge\0", "^(?!.* map ).*--chunk-size"),
  KILL_FIRST_JVM("-Dbigcount.optimising=", ""),
  KILL_MAP_CHUNK("/map-chunk\0", " map "),
  KILL_SPLIT("^split\0", "--split lines|cat "),
  KILL_DECOMPRESSOR("^bzip2\0", "\\.bz2"),
  KILL_DRIVER(null, ""),
  TERMINATE_DRIVER(null, ""),
  FILL_DISK(null, ""),
  DAMAGE_COUNT_FILE(null, "^(?!.* map ).*--chunk-size");

  /** A pattern for the command line of the process to kill, if it is a child. */
  final String victim;

  /** A pattern for the jobs' scripts. */
  final String jobs;

  Fault(String victim, String jobs) {
    this.victim = victim;
    this.jobs = jobs;
  }
}
