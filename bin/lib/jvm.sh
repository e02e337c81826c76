# How JVMs are started.
# Shares: $java, $jvm, and $command, in which functions leave the words of a command.

# The memory cap in MiB, or 0 for the default.
cap=0
small_input=

# Sets $java, $jar, and $jvm to the words that start any of them.
find_java() {
  local options method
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
  # A worker lives for seconds, so compiling is much of its cost. These make each loop compile
  # early, once, and on its own.
  jvm+=(-XX:Tier3InvocationThreshold=1000 -XX:Tier3MinInvocationThreshold=2 -XX:Tier3BackEdgeThreshold=8000
    -XX:Tier4InvocationThreshold=60000 -XX:Tier4MinInvocationThreshold=20 -XX:Tier4CompileThreshold=60000
    -XX:Tier4BackEdgeThreshold=600000 -XX:InlineSmallCode=1500 -XX:CompileCommand=quiet)
  # These take a whole batch, and inlining them would only compile their loops again.
  for method in {field,scan}'.*::apply' {table,json,log}'.*::find' 'records.Records::cut' '*::accept'; do
    jvm+=("-XX:CompileCommand=dontinline,bigcount.$method")
  done
  # The plan's codec calls itself, and inlining that takes longer than reading 50,000 inputs does.
  jvm+=('-XX:CompileCommand=dontinline,bigcount.work.Record*::*' "${options[@]}")
  # An archive of loaded classes halves the start-up time, but fits only what it was made from.
  archive=${jar%.jar}.archive
  if [[ $java -ef $archive/java && $jar -ef $archive/jar && $archive/classes.jsa -nt $jar ]]; then
    jvm+=("-XX:SharedArchiveFile=$archive/classes.jsa")
  fi
}

# Takes two neighbouring arguments. The first JVM needs its heap limit before it has read the
# options; if this guess was wrong, it asks for a restart.
guess_cap() {
  [[ $1 == -m* || $1 == --memory* ]] || return 0
  [[ "$1 $2" =~ ^(-m\ ?|--memory[=\ ])([1-9][0-9]{0,5})([MmGg]) ]] || return 0
  cap=${BASH_REMATCH[2]}
  [[ ${BASH_REMATCH[3]} == [Mm] ]] || cap=$((cap * 1024))
  ((cap >= 256)) || cap=0
}

# Takes the arguments, and guesses whether the input is plain files of up to 48 MiB. Those are done
# before the optimising compiler could pay for itself. A wrong guess costs only time.
guess_size() {
  local word before='' files=() size total=0
  [[ ${1:-} != gen && ${1:-} != member ]] || return 0
  for word; do
    case $word in
      - | /dev/* | *.gz | *.tgz | *.zst | *.xz | *.bz2 | *.zip) return 0 ;;
    esac
    [[ ! -p $word ]] || return 0
    [[ ! -f $word || $before == -o || $before == --output || $before == --save ]] || files+=("$word")
    before=$word
  done
  ((${#files[@]})) || return 0
  while read -r size; do
    total=$((total + size))
  done < <(exec stat -L -c %s -- "${files[@]}" 2>/dev/null)
  ((total > 48 << 20)) || small_input=yes
}

# Takes the cap, and perhaps another name for the working folder.
restart_with() {
  cap=$1
  [[ -z $2 ]] || jvm+=("-Duser.dir=$2")
}

# Sets $command, up to the main class. The heap starts small and shrinks at once, to leave room for
# workers. Its limit is the cap less what bigcount.plan.Budget sets aside, or else the default cap:
# half of the machine's or the container's memory.
first_jvm_command() {
  local heap=$((cap - 78 < 30720 ? cap - 78 : 30720))
  check_address_space
  command=("${jvm[@]}" -Xms40m -XX:MaxRAMPercentage=50 -XX:MinHeapFreeRatio=10 -XX:MaxHeapFreeRatio=20
    -XX:-ShrinkHeapInSteps "-Dbigcount.cap=$cap" "-Dbigcount.pid=$$" -cp "$jar")
  ((cap == 0)) || command+=("-Xmx${heap}m")
  [[ -z $small_input ]] || command+=(-XX:TieredStopAtLevel=1)
}

# Beside its heap a JVM reserves some 600 MiB of addresses. With no cap it takes half for the heap.
check_address_space() {
  local limits needed=$((cap > 0 ? cap + 700 : 1400))
  read -r -N 4096 limits </proc/self/limits || :
  [[ $limits =~ 'Max address space'\ +([0-9]+) ]] || return 0
  ((BASH_REMATCH[1] >> 20 >= needed)) ||
    die "ulimit -v is too low for Java; raise it to $((needed * 1024)), or give a smaller --memory"
}

# Sets $command, up to the main class, for a later JVM with a heap of so many MiB.
stage_command() {
  command=("${jvm[@]}" "-Xmx$1m" "-Xms$(($1 < 256 ? $1 : 256))m" -Dbigcount.stage=true
    "-Dbigcount.pid=$$" -cp "$jar")
}
