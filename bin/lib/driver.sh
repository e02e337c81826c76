# Starts the first JVM, and does what it says: cut, run the workers, wait, merge.

# The statuses of bigcount.job.Status.
readonly DONE=0 FAILED=2 NOTHING_FOUND=10 ANOTHER_PASS=11 REDUCE_FIRST=12 HANDED_OVER=13

engine=
mapping=
task_count=0
plan=
message=()

drive() {
  local plan_status=
  arguments=("$@")
  progress_by_default=false
  [[ ! -t 2 || ${TERM:-} == dumb ]] || progress_by_default=true
  replace_closed_streams
  capture_stderr
  arm_cleanup
  start_plan
  while [[ -z $plan_status ]]; do
    read_message || explain_lost_plan
    obey "${message[@]}"
  done
  if ((plan_status != HANDED_OVER)); then
    finish "$plan_status"
  fi
  # Its memory is the workers' now.
  await_plan_exit
  if [[ -n $mapping ]]; then
    join_outputs
  else
    count_and_merge
  fi
}

# Java would take the first file that it opens for the missing stream.
replace_closed_streams() {
  [[ -e /dev/fd/2 ]] || exec 2>/dev/null
  [[ -e /dev/fd/0 ]] || exec </dev/null
  [[ -e /dev/fd/1 ]] || exec 1</dev/null
}

start_plan() {
  exec {stdout}>&1
  exec {plan}< <(
    exec {reply}>&1 >&"$stdout" 2>&"$stderr"
    exec_first_jvm "$reply" "$progress_by_default" "${arguments[@]}"
  )
  plan_pid=$!
  children["$plan_pid"]=1
}

explain_lost_plan() {
  local version
  forget_child "$plan_pid"
  [[ -z $work ]] || die 'the JVM that reads the input was killed; if memory ran out, lower --memory'
  version=$("$java" -version 2>&1) || :
  if [[ $version =~ version\ \"(1\.)?([0-9]+) ]] && ((BASH_REMATCH[2] < 17)); then
    die "$java is Java ${BASH_REMATCH[2]}; install Java 17 or later, or set JAVA_HOME to it"
  fi
  die "$java was killed, or could not start${BIGCOUNT_JAVA_OPTIONS:+; check BIGCOUNT_JAVA_OPTIONS}"
}

# A signal may come between the first JVM's naming its folder and the driver's hearing of it.
find_unread_work() {
  local word
  [[ -n $plan ]] || return 0
  while read -r -t 0 -u "$plan" && IFS= read -r -d '' -u "$plan" word; do
    [[ $word != work && -z ${message[0]:-} ]] || message+=("$word")
  done
  [[ ${message[0]:-} == work ]] || return 0
  work=${message[1]:-}
  [[ ${message[2]:-} != keep ]] || keep_work=keep
}

await_plan_exit() {
  read -r -u "$plan" || :
  forget_child "$plan_pid"
}

# Sets $message to the next message's words; fails if the JVM has gone.
read_message() {
  local count
  while [[ -n $engine || -n $progress_total ]] && ! read -r -t 0 -u "$plan"; do
    tick
  done
  IFS= read -r -d '' -u "$plan" count || return
  signals_must_wait=1
  mapfile -d '' -n "$count" -u "$plan" message
  signals_must_wait=
  heed_signal
  ((${#message[@]} == count))
}

obey() {
  local what=$1
  shift
  case $what in
    work)
      work=$1 keep_work=${2:-}
      start_guard
      ;;
    progress) start_progress "$1" ;;
    progress-done)
      finish_progress
      rm -f -- "$work/bar"
      ;;
    engine) start_engine "$@" ;;
    task) submit_task "$((task_count++))" ;;
    fifo) make_fifo "$1" ;;
    split) split_lines "$@" ;;
    map)
      source "$lib/map.sh"
      start_map "$1"
      ;;
    copy) copies+=("$1") ;;
    output) output=$1 output_target=$2 ;;
    piece) submit_map "$@" ;;
    error) die "$1" ;;
    exit) plan_status=$1 ;;
  esac
}

start_engine() {
  engine=$1 jobs=$2 worker_heap=$3 merge_heap=$4 started=$5
  source "$lib/cut.sh"
  source "$lib/workers.sh"
  if [[ $engine == slurm ]]; then
    source "$lib/slurm.sh"
  else
    source "$lib/local.sh"
  fi
  prepare_engine
}

# One short wait, in which finished workers are collected and the bar is drawn. Takes its
# length in milliseconds, up to 99; the default is 4.
tick() {
  local length
  printf -v length '0.%03d' "${1:-4}"
  pause "$length"
  [[ -z $suspension_wanted ]] || suspend_with_children
  collect_complaints
  update_progress "${1:-4}"
  if [[ -n $engine ]]; then
    hold_split
    collect_finished
  fi
}

# Ends with the exit status that users see for a JVM's.
finish() {
  finish_progress
  case $1 in
    "$DONE" | "$NOTHING_FOUND") ;;
    "$FAILED") die_with_complaint 'the run failed' ;;
    *)
      describe_status "$1"
      die_with_complaint "the merge $ending"
      ;;
  esac
  relay_complaints
  [[ -z ${children[$plan_pid]:-} ]] || await_plan_exit
  explained=1
  exit $(($1 == DONE ? 0 : 1))
}
