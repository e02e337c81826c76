# The local engine: each task is a background process, so many at a time.

# By pid: the task's label, the length of its command, and whether it is a second try.
declare -gA labels=() word_counts=() second_tries=()
# By pid and position: the words of the command.
declare -gA task_words=()

prepare_engine() {
  :
}

# Takes a label and a command.
submit() {
  wait_until_fewer_than "$jobs"
  launch "$1" '' "${@:2}"
}

# Takes a label, whether this is a second try, and a command.
launch() {
  local word index=0
  start_child "$group_prefix" "${@:3}" </dev/null >&2
  for word in "${@:3}"; do
    task_words[$child_pid.$((index++))]=$word
  done
  labels[$child_pid]=$1 second_tries[$child_pid]=$2 word_counts[$child_pid]=$index
}

collect_finished() {
  local pid
  for pid in "${!labels[@]}"; do
    kill -0 "$pid" 2>/dev/null || collect_task "$pid"
  done
}

# Waits for the task by its pid, since a bare wait would hide its status.
collect_task() {
  local pid=$1 label=${labels[$1]} second_try=${second_tries[$1]} status=0 index words=()
  wait "$pid" || status=$?
  for ((index = 0; index < ${word_counts[$pid]}; index++)); do
    words+=("${task_words[$pid.$index]}")
    unset "task_words[$pid.$index]"
  done
  unset "labels[$pid]" "second_tries[$pid]" "word_counts[$pid]"
  if ((status == 0)); then
    forget_child "$group_prefix$pid"
    task_succeeded "$label"
  elif ((status > 128)) && [[ -n $retry_killed && -z $second_try ]]; then
    forget_child "$pid"
    launch "$label" yes "${words[@]}"
  else
    describe_status "$status"
    task_failed "$label" "$ending${second_try:+ on its second try}"
  fi
}

wait_for_all() {
  wait_until_fewer_than 1
}

# Looking takes time from the workers, so it slows down while they fill the cores for long.
wait_until_fewer_than() {
  local looks=0
  while ((${#labels[@]} >= $1)); do
    tick $((++looks > 25 && ${#labels[@]} >= jobs && ${#labels[@]} > 1 ? 20 : 4))
  done
}
