# How JVMs are started.
# Shares: $java, $jvm, and $command, in which functions leave the words of a command.

# The first JVM starts with only the quick compiler, which suits planning and small inputs. For long
# work it asks for the optimising one too, and sends the limit of its heap in MiB, or 0 for the default.
optimising=false
first_heap=0
quick_compiler=-XX:TieredStopAtLevel=1
# With both compilers, the quick one is to call the small methods that the other has compiled.
both_compilers=-XX:C1MaxInlineSize=8

# Sizes in MiB. A JVM reserves this many addresses beside its heap, for classes, code and stacks.
readonly addresses_beside_heap=778
# The first JVM takes half of a limit on addresses for its heap, which needs a limit of this much.
readonly addresses_for_default_heap=1400
# What bigcount.job.plan.Budget gives the first JVM under the smallest cap.
readonly smallest_first_heap=178
# A later JVM starts with all its heap, up to this much.
readonly largest_initial_heap=256

# Sets $java, $jar, and $jvm to the words that start any of them.
find_java() {
  local options
  java=${JAVA_HOME:+$JAVA_HOME/bin/java}
  if [[ -z $java ]] && hash java 2>/dev/null; then
    java=${BASH_CMDS[java]}
  fi
  [[ -x $java ]] || die "cannot find ${java:-java}; install Java 17 or later, or set JAVA_HOME"
  jar=$lib/bigcount.jar
  [[ -f $jar ]] || jar=$lib/../../java/target/bigcount.jar
  [[ -f $jar ]] || die "$jar is not built yet; run: make build"
  read -ra options <<<"${BIGCOUNT_JAVA_OPTIONS:-}"
  # Java decodes names by the locale, and options from the environment would break the memory cap.
  jvm=(env -u JAVA_TOOL_OPTIONS -u JDK_JAVA_OPTIONS -u _JAVA_OPTIONS LC_ALL=C.UTF-8 MALLOC_ARENA_MAX=2
    "$java" -XX:+UseSerialGC -Xmn8m -XX:+UseCompressedOops -XX:+UseTransparentHugePages
    -XX:CompressedClassSpaceSize=32m -XX:ReservedCodeCacheSize=48m
    -XX:-UsePerfData -XX:CICompilerCount=2 -XX:MaxNodeLimit=40000
    -Xlog:disable -XX:-PrintWarnings -XX:+DisplayVMOutputToStderr -XX:+SuppressFatalErrorMessage)
  # The JVM's own class loader runs no Java code, which saves each JVM 6 ms. With no class path,
  # Java would look for service providers in the working folder, among the user's data.
  jvm+=("-Xbootclasspath/a:$jar" -cp "$jar")
  # Reflection reads the plan and maps files. Java would generate classes for it, which costs more than it saves.
  jvm+=(-Dsun.reflect.inflationThreshold=2000 -Djdk.reflect.useNativeAccessorOnly=true)
  # A worker lives for seconds, so compiling is much of its cost. These make each loop compile
  # early, once, and on its own.
  jvm+=(-XX:Tier3InvocationThreshold=400 -XX:Tier3MinInvocationThreshold=2 -XX:Tier3BackEdgeThreshold=8000
    -XX:Tier4InvocationThreshold=60000 -XX:Tier4MinInvocationThreshold=20 -XX:Tier4CompileThreshold=60000
    -XX:Tier4BackEdgeThreshold=600000 -XX:InlineSmallCode=1000 -XX:FreqInlineSize=130 "${options[@]}")
  # An archive of loaded classes halves the start-up time, but fits only what it was made from.
  archive=${jar%.jar}.archive
  if [[ $java -ef $archive/java && $jar -ef $archive/jar && $archive/classes.jsa -nt $jar ]]; then
    # Moving the archive to a random address would cost each JVM 6 ms.
    jvm+=("-XX:SharedArchiveFile=$archive/classes.jsa" -XX:+UnlockDiagnosticVMOptions -XX:ArchiveRelocationMode=0)
  fi
}

# Sets $command, up to the main class. The heap starts small and shrinks at once, to leave room for
# workers. Its default limit is the default cap: half of the machine's or the container's memory.
first_jvm_command() {
  local heap=$first_heap compiler=$quick_compiler
  # A pipe that has data waiting is most likely the input, and a stream is taken to be long.
  if [[ -p /dev/stdin ]] && read -r -t 0; then
    optimising=true
  fi
  [[ $optimising == false ]] || compiler=$both_compilers
  ((heap > 0)) || has_addresses "$addresses_for_default_heap" || heap=$smallest_first_heap
  check_address_space "$heap"
  command=("${jvm[@]}" "$compiler" -Xms40m -XX:MaxRAMPercentage=50 -XX:MinHeapFreeRatio=10
    -XX:MaxHeapFreeRatio=20 -XX:-ShrinkHeapInSteps "-Dbigcount.optimising=$optimising"
    "-Dbigcount.heap=$first_heap" "-Dbigcount.pid=$$")
  ((heap == 0)) || command+=("-Xmx${heap}m")
}

# Takes a size in MiB, and succeeds if ulimit -v allows it.
has_addresses() {
  local limits
  read -r -N 4096 limits </proc/self/limits || :
  [[ ! $limits =~ 'Max address space'\ +([0-9]+) ]] || ((BASH_REMATCH[1] >> 20 >= $1))
}

# Takes the size of a heap in MiB.
check_address_space() {
  local needed=$(($1 + addresses_beside_heap))
  has_addresses "$needed" ||
    die "ulimit -v is too low for Java; raise it to $((needed * 1024)), or give a smaller --memory"
}

# Sets $command, up to the main class, for a later JVM. Takes its heap in MiB, and perhaps its compiler.
stage_command() {
  local initial=$(($1 < largest_initial_heap ? $1 : largest_initial_heap))
  command=("${jvm[@]}" "${2:-$both_compilers}" "-Xmx$1m" "-Xms${initial}m" -Dbigcount.stage=true "-Dbigcount.pid=$$")
}
