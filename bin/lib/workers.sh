# The stages of a counting command: workers, reducers and the merge. map.sh replaces the hooks.

# A stage only writes its own count file, so it is safe to run twice.
retry_killed=1
group_prefix=

# A count file that is already there comes from the run that this one resumes.
submit_stage() {
  local part=$1 label=$2
  shift 2
  [[ ! -e $work/part.$part ]] || return 0
  stage_command "$worker_heap" "$@"
  submit "$label" "${stage[@]}"
}

submit_task() {
  submit_stage "task$1" "chunk $1" task "$1"
}

# Takes the input's number, the chunk's number, its file, its offset and its size.
submit_chunk() {
  [[ ! -e $work/part.${3##*/} ]] || rm -f -- "$3"
  submit_stage "${3##*/}" "chunk $2" chunk "$1" "$2" "$4"
}

task_succeeded() {
  :
}

# Takes the task's label and words for how it ended.
task_failed() {
  die_with_complaint "the worker for $1 $2"
}

count_and_merge() {
  local number reduced=
  while :; do
    wait_for_all
    run_merge
    if ((merge_status == ANOTHER_PASS)); then
      for ((number = 0; number < task_count; number++)); do
        submit_task "$number"
      done
    elif ((merge_status == REDUCE_FIRST)); then
      [[ -z $reduced ]] || die 'a count file of the merge is missing, so there is no answer; run the job again'
      reduced=1
      for ((number = 0; number < jobs; number++)); do
        submit_stage "reduce$number" "merge share $number" reduce "$number"
      done
    else
      finish "$merge_status"
    fi
  done
}

# Sets $merge_status.
run_merge() {
  progress_phase=merging
  stage_command "$merge_heap" merge
  # The bar may stay only if the answer cannot land on it.
  if [[ ! -f /dev/stdout ]]; then
    hide_progress
    progress_paused=1
  fi
  start_child '' "${stage[@]}" </dev/null
  await_child "$child_pid"
  merge_status=$child_status progress_phase='' progress_paused=''
}
