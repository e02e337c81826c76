# The local engine: each stage is a background process, so many at a time.

# By pid: the stage's name.
declare -gA running=()

prepare_engine() {
  :
}

queue_stage() {
  wait_until_fewer_than "$jobs"
  launch "$1"
}

# The user's program gets a process group, in which it can be stopped with all its children.
launch() {
  command_of_stage "$1"
  if [[ -n $program ]]; then
    start_child - "${command[@]}" </dev/null >&2
  else
    start_watched_child "${command[@]}" </dev/null >&2
  fi
  running[$child_pid]=$1
}

has_running_stages() {
  ((${#running[@]}))
}

collect_stages() {
  local pid
  for pid in "${!running[@]}"; do
    kill -0 "$pid" 2>/dev/null || collect_stage "$pid"
  done
}

# Waits for the stage by its pid, since a bare wait would hide its status.
collect_stage() {
  local stage=${running[$1]} status=0
  wait "$1" || status=$?
  unset "running[$1]"
  if ((status > 128)) && may_retry "$stage"; then
    forget_child "$1"
    launch "$stage"
  else
    [[ $status == 0 || -z $program ]] || check_leader
    end_stage "$stage" "$status"
    forget_child "${program:+-}$1"
  fi
}

# The end of the last worker wakes the driver. Until then it looks only for failures, and draws.
wait_for_stages() {
  local pid
  [[ -z $program ]] || wait_until_fewer_than 1
  while has_running_stages; do
    if await_watched 0.05; then
      for pid in "${!running[@]}"; do
        collect_stage "$pid"
      done
    fi
    look_after_job 50
  done
}

# Looking takes time from the workers, so it slows down while they fill the cores for long.
wait_until_fewer_than() {
  local looks=0
  while ((${#running[@]} >= $1)); do
    tick $((++looks > 25 && ${#running[@]} >= jobs && ${#running[@]} > 1 ? 20 : 4))
    [[ -z $program ]] || check_leader
  done
}
