# Follows the JVM that leads the job, and does what it says. That is the first JVM, and after each
# pass a merge JVM. java/README.md has a table of the messages.
# Shares: $channel, the pipe from that JVM, and $stdout, the user's standard output.

channel=
leader=
leader_status=
message=()
has_engine=

prepare_driver() {
  # Java would take the first file that it opens for a missing stream.
  [[ -e /dev/fd/2 ]] || exec 2>/dev/null
  [[ -e /dev/fd/0 ]] || exec </dev/null
  [[ -e /dev/fd/1 ]] || exec 1</dev/null
  [[ ! -t 2 || ${TERM:-} == dumb ]] || jvm+=(-Dbigcount.progress=true)
  exec {stdout}>&1
  capture_stderr
  arm_cleanup
}

run_merge() {
  wait_for_stages
  show_merging
  stage_command "$merge_heap"
  exec {channel}< <(
    tell_guard started "$BASHPID"
    exec {reply}>&1 </dev/null >&"$stdout" 2>&"$stderr" {guard}>&- {guard_answers}<&- {watched}<&-
    exec "${command[@]}" "-Dbigcount.driver=$reply" bigcount.cli.Main "$work" merge
  )
  follow_jvm
}

# Obeys the JVM that has just been started. Returns only if another is to take over.
follow_jvm() {
  leader=$! leader_status=
  children["$leader"]=1
  while [[ -z $leader_status ]]; do
    read_message || explain_lost_jvm
    obey "${message[@]}"
  done
  # The numbers are those of bigcount.job.work.Status.
  ((leader_status != 2)) || die_with_complaint 'the run failed'
  read -r -u "$channel" || :
  forget_child "$leader"
  exec {channel}<&-
  channel='' leader=''
  ((leader_status != 3)) || return 0
  finish_progress
  relay_complaints
  explained=1
  exit "$leader_status"
}

explain_lost_jvm() {
  local version status=0
  wait "$leader" || status=$?
  forget_child "$leader"
  if [[ -n $progress_phase ]]; then
    describe_status "$status"
    die "the merge $ending"
  fi
  [[ -z $work ]] || die 'the JVM that reads the input was killed; if memory ran out, lower --memory'
  version=$("$java" -version 2>&1) || :
  if [[ $version =~ version\ \"(1\.)?([0-9]+) ]] && ((BASH_REMATCH[2] < 17)); then
    die "$java is Java ${BASH_REMATCH[2]}; install Java 17 or later, or set JAVA_HOME to it"
  fi
  die "$java was killed, or could not start${BIGCOUNT_JAVA_OPTIONS:+; check BIGCOUNT_JAVA_OPTIONS}"
}

# map's chunks cannot end without the first JVM, so a wait for them must notice its end.
check_leader() {
  ! kill -0 "$leader" 2>/dev/null || return 0
  while take_message; do
    [[ ${message[0]} != error ]] || die "${message[1]}"
    # It ends without a word if split has.
    [[ ${message[0]} != exit ]] || await_whole_chunk ''
  done
  explain_lost_jvm
}

# A signal may come between the first JVM's naming its folder and the driver's hearing of it.
find_unread_work() {
  local word
  [[ -n $channel ]] || return 0
  while read -r -t 0 -u "$channel" && IFS= read -r -d '' -u "$channel" word; do
    [[ $word != work && -z ${message[0]:-} ]] || message+=("$word")
  done
  [[ ${message[0]:-} == work ]] || return 0
  work=${message[1]:-} keep_work=${message[2]:-}
}

# Waits for the next message; with nothing else to look after, it does so without polling.
read_message() {
  until read -r -t 0 -u "$channel"; do
    is_drawing_progress || { [[ -n $has_engine ]] && has_running_stages; } || break
    tick
  done
  take_message
}

# Sets $message to a message's words; fails if the JVM has gone.
take_message() {
  local count
  IFS= read -r -d '' -u "$channel" count || return
  signals_must_wait=1
  mapfile -d '' -n "$count" -u "$channel" message
  signals_must_wait=
  heed_signal
  ((${#message[@]} == count))
}

obey() {
  local what=$1
  shift
  case $what in
    restart) first_heap=$1 optimising=true ;;
    rename-folder) jvm+=("-Duser.dir=$1") ;;
    work)
      work=$1 keep_work=$2
      start_guard
      ;;
    progress) start_progress "$1" ;;
    progress-done)
      finish_progress
      rm -f -- "$work/bar"
      ;;
    engine)
      source "$lib/stages.sh" -
      source "$lib/cut.sh" -
      start_engine "$@"
      has_engine=1
      ;;
    map) start_map "$@" ;;
    stages) submit_stages "$@" ;;
    fifo) make_fifo "$1" ;;
    split) split_lines "$@" ;;
    pipe) submit_range "$@" ;;
    wait) finish_map ;;
    say)
      finish_progress
      say "$1"
      ;;
    error) die "$1" ;;
    exit) leader_status=$1 ;;
  esac
}

# One short wait, after which the job is looked after. Takes its length in milliseconds, up to 99;
# the default is 4.
tick() {
  local length
  printf -v length '0.%03d' "${1:-4}"
  pause "$length"
  look_after_job "${1:-4}"
}

# Collects finished workers and draws the bar. Takes the milliseconds since the last call.
look_after_job() {
  [[ -z $suspension_wanted ]] || suspend_with_children
  collect_complaints
  update_progress "$1"
  if [[ -n $has_engine ]]; then
    hold_split
    collect_stages
  fi
}
