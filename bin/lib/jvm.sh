# How JVMs are started.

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
    -XX:-UsePerfData -XX:CICompilerCount=2 -XX:MaxNodeLimit=40000
    -Xlog:disable -XX:-PrintWarnings -XX:+DisplayVMOutputToStderr -XX:+SuppressFatalErrorMessage)
  # A worker lives for seconds, so compiling is much of its cost. These make each loop compile
  # early, once, and on its own.
  jvm+=(-XX:Tier3InvocationThreshold=1000 -XX:Tier3MinInvocationThreshold=2 -XX:Tier3BackEdgeThreshold=8000
    -XX:Tier4InvocationThreshold=60000 -XX:Tier4MinInvocationThreshold=20 -XX:Tier4CompileThreshold=60000
    -XX:Tier4BackEdgeThreshold=600000 -XX:InlineSmallCode=1500
    "${options[@]}")
  # An archive of loaded classes halves the start-up time, but fits only what it was made from.
  archive=${jar%.jar}.archive
  if [[ $java -ef $archive/java && $jar -ef $archive/jar && $archive/classes.jsa -nt $jar ]]; then
    jvm+=("-XX:SharedArchiveFile=$archive/classes.jsa")
  fi
}

# Becomes the first JVM. It learns the cap too late for -Xmx, so its heap starts small, shrinks at
# once, and has as its limit the default cap: half of the machine's or the container's memory.
exec_first_jvm() {
  local descriptor=$1 progress=$2
  shift 2
  exec "${jvm[@]}" -Xms40m -XX:MaxRAMPercentage=50 -XX:MinHeapFreeRatio=10 -XX:MaxHeapFreeRatio=20 \
    -XX:-ShrinkHeapInSteps "-Dbigcount.driver=$descriptor" "-Dbigcount.pid=$$" \
    "-Dbigcount.progress=$progress" -cp "$jar" bigcount.cli.Main "$@"
}

# Sets $stage to the command for a stage, given its heap in MiB, its name and its numbers.
stage_command() {
  local heap=$1 name=$2
  shift 2
  stage=("${jvm[@]}" "-Xmx${heap}m" "-Xms$((heap < 256 ? heap : 256))m" -Dbigcount.stage=true
    "-Dbigcount.start=$started" "-Dbigcount.progress=$progress_by_default"
    -cp "$jar" bigcount.cli.Main "$name" "$work" "$@")
}
