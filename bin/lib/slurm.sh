# The Slurm engine: stages are queued, and then run as job arrays.

source "$lib/slurm-queue.sh" -

# Slurm's default limit is 1001; a site's own is found by trying.
largest_array=1000
# The stages in the order of their tasks, and how many of them sbatch has.
queued=()
submitted=0

prepare_engine() {
  local needed
  for needed in sbatch squeue scancel; do
    hash "$needed" 2>/dev/null || die "--engine slurm needs $needed, which is not on the PATH"
  done
  [[ -z ${SBATCH_MEM_PER_NODE:-}${SBATCH_MEM_PER_CPU:-}${SBATCH_MEM_PER_GPU:-} ]] || task_memory=0
}

# Takes the name of the jobs that are to be cancelled if the run ends now, or nothing.
answer_for() {
  slurm_job=$1
  tell_guard slurm "$slurm_job"
}

queue_stage() {
  command_of_stage "$1"
  printf '%s\0' "${command[@]}" >"$work/command.${#queued[@]}"
  queued+=("$1")
}

has_running_stages() {
  false
}

collect_stages() {
  :
}

wait_for_stages() {
  local job count
  # Jobs are found by name, which is known before they exist.
  answer_for "bigcount.$$.$RANDOM$RANDOM"
  while ((count = ${#queued[@]} - submitted)); do
    ((count <= largest_array)) || count=$largest_array
    submit_array || continue
    submitted=$((submitted + count))
    await_array "${job%;*}" $((submitted - count)) "$count"
  done
  answer_for ''
}

# Sets $job for the next $count tasks, or fails after asking for less next time.
submit_array() {
  local options=(--parsable --no-requeue "--job-name=$slurm_job" "--array=0-$((count - 1))%$jobs")
  ((task_memory == 0)) || options+=("--mem=${task_memory}M")
  # In this name % starts a pattern, and a backslash turns patterns off.
  local log=${work//%/%%}/start.%A_%a
  [[ $log != *\\* ]] || log=/dev/null
  ! job=$(env -u SBATCH_WAIT sbatch "${options[@]}" "--output=$log" "--error=$log" \
    "$lib/slurm-task" "$work" "$submitted") || return 0
  collect_complaints
  if [[ ${complaints[*]} =~ 'job array spec'|MaxSubmit|GrpSubmit ]] && ((count > 1)); then
    largest_array=$((count / 2))
  elif [[ ${complaints[*]} == *'Memory specification'* ]] && ((task_memory > 0)); then
    # A site that does not account for memory gives its nodes 1 MB.
    task_memory=0
  else
    die_with_complaint 'sbatch refused the job'
  fi
  complaints=()
  return 1
}

# Queues the task's stage for the next array, if it may be run again.
retry_task() {
  may_retry "${queued[$1]}" || return
  unset "awaited[$1]"
  queue_stage "${queued[$1]}"
}
