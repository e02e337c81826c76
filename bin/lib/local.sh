# The local engine: each task is a background process, so many at a time.

# By pid: the task's label, where its words are in $task_words, and whether it is a second try.
declare -gA labels=() first_words=() word_counts=() second_tries=()
task_words=()

prepare_engine() {
  :
}

has_free_slot() {
  ((${#labels[@]} < jobs))
}

# Takes a label and a command.
submit() {
  local label=$1 first=${#task_words[@]}
  shift
  until has_free_slot; do
    tick
  done
  task_words+=("$@")
  launch "$label" "$first" $# ''
}

launch() {
  local pid
  # In a process group of its own, a user's command can be stopped with all its children.
  [[ -z $own_process_groups ]] || set -m
  "${task_words[@]:$2:$3}" </dev/null >&2 {guard}>&- {plan}<&- {stdout}>&- {stderr}>&- &
  pid=$!
  set +m
  track_child "${own_process_groups:+-}$pid"
  labels[$pid]=$1 first_words[$pid]=$2 word_counts[$pid]=$3 second_tries[$pid]=$4
}

# Waits for each ended task by its pid, since a bare wait would hide its status.
collect_finished() {
  local pid label status
  for pid in "${!labels[@]}"; do
    ! kill -0 "$pid" 2>/dev/null || continue
    label=${labels[$pid]} status=0
    wait "$pid" || status=$?
    unset "labels[$pid]"
    if ((status == 0)); then
      forget_child "${own_process_groups:+-}$pid"
      task_succeeded "$label"
    elif ((status > 128)) && [[ -n $retry_killed && -z ${second_tries[$pid]} ]]; then
      forget_child "$pid"
      launch "$label" "${first_words[$pid]}" "${word_counts[$pid]}" yes
    else
      describe_status "$status"
      task_failed "$label" "$ending${second_tries[$pid]:+ on its second try}"
    fi
  done
}

wait_for_all() {
  while ((${#labels[@]})); do
    tick
  done
}
