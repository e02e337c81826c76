# Follows the JVM that leads the job, and does what it says. That is the first JVM, and after each
# pass a merge JVM. java/README.md has a table of the messages.
# Shares: $leader, the pid of that JVM, and $stdout, the user's standard output.

# Two of the numbers of bigcount.job.work.Status.
readonly failed=2 handed_over=3

leader=
leader_status=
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
  local compiler=$both_compilers
  wait_for_stages
  show_merging
  ((short_merge == 0)) || has_more_in_parts "$short_merge" || compiler=$quick_compiler
  stage_command "$merge_heap" "$compiler"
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
  ((leader_status != failed)) || die_with_complaint 'the run failed'
  read -r -u "$channel" || :
  forget_child "$leader"
  exec {channel}<&-
  channel='' leader=''
  ((leader_status != handed_over)) || return 0
  finish_progress
  relay_complaints
  explained=1
  exit "$leader_status"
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
