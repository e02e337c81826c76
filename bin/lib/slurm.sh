# The Slurm engine: stages are queued, and then run as job arrays. Only the status files that tasks
# leave in the shared folder are trusted; the queue just tells which can no longer come, and why.

# Slurm's default limit is 1001; a site's own is found by trying.
largest_array=1000
# By default NFS may hide for 60 seconds a file that another machine wrote.
file_delay=90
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

# Takes the job's id, the number of its first task, and how many it has.
await_array() {
  local index file ticks began=$SECONDS next_query=$((SECONDS + 2))
  local -A awaited=() missed_at=() states=()
  for ((index = 0; index < $3; index++)); do
    awaited[$(($2 + index))]=$1_$index
  done
  while ((${#awaited[@]})); do
    for ((ticks = 0; ticks < (SECONDS - began < 10 ? 2 : 20); ticks++)); do
      tick 50
    done
    # NFS would remember a name that was looked up too early, so the folder is listed.
    for file in "$work"/status.*; do
      [[ -z ${awaited[${file##*.}]:-} ]] || collect_status "${file##*.}"
    done
    ((SECONDS >= next_query && ${#awaited[@]})) || continue
    # The longer a job runs, the less often the controller is asked: every 2 to 30 seconds.
    next_query=$((SECONDS + (SECONDS - began < 280 ? 2 + (SECONDS - began) / 10 : 30)))
    read_queue
    for index in "${!awaited[@]}"; do
      check_task "$index"
    done
  done
}

# Fills $states, by task id. A task that ended a while ago is no longer listed.
read_queue() {
  local tries queue rows row
  for ((tries = 0; tries < 30; tries++)); do
    if queue=$(slurm squeue --all --noheader --array --states=all --format='%i %T'); then
      mapfile -t rows <<<"$queue"
      states=()
      for row in "${rows[@]}"; do
        [[ -z $row ]] || states[${row% *}]=${row#* }
      done
      # What an earlier try said is no longer news.
      collect_complaints
      complaints=()
      return
    fi
    sleep 2
  done
  die_with_complaint 'squeue keeps failing'
}

# Takes the number of a task that has left no status so far.
check_task() {
  local id=${awaited[$1]} stage=${queued[$1]}
  local state=${states[$id]:-LOST} task="Slurm task $id (${stage_labels[$stage]})"
  case $state in
    CANCELLED) die "$task was cancelled, so there is no answer" ;;
    TIMEOUT | DEADLINE) die "$task ran out of time; raise SBATCH_TIMELIMIT, or lower --chunk-size" ;;
    OUT_OF_MEMORY) die "$task ran out of memory; raise SBATCH_MEM_PER_NODE" ;;
    BOOT_FAIL | NODE_FAIL | PREEMPTED) retry_task "$1" || die "$task lost its node ($state); run the job again" ;;
    FAILED)
      ! retry_task "$1" || return 0
      [[ ! -s $work/start.$id ]] || mapfile -t complaints <"$work/start.$id"
      die_with_complaint "$task was killed or lost, or could not start (-T must be on shared storage)"
      ;;
    COMPLETED | LOST)
      ((SECONDS - ${missed_at[$1]:=$SECONDS} < file_delay)) ||
        die "$task was killed or lost, or cannot write in $work; -T must be on shared storage"
      ;;
  esac
}

# Queues the task's stage for the next array, if it may be run again.
retry_task() {
  may_retry "${queued[$1]}" || return
  unset "awaited[$1]"
  queue_stage "${queued[$1]}"
}

collect_status() {
  local status id=${awaited[$1]}
  read -r status <"$work/status.$1"
  if ((status > 128)) && retry_task "$1"; then
    return
  fi
  unset "awaited[$1]"
  if ((status != 0)); then
    mapfile -t complaints <"$work/log.$1"
    complaints=("${complaints[@]/#bigcount: /bigcount: Slurm task $id: }")
  fi
  end_stage "${queued[$1]}" "$status" " in Slurm task $id"
}

# Runs squeue or scancel on this run's jobs, whatever filters the user's environment sets.
slurm() (
  unset "${!SQUEUE_@}" "${!SCANCEL_@}"
  exec "$@" "--name=$slurm_job" "--user=$UID" ${SBATCH_CLUSTERS:+"--clusters=$SBATCH_CLUSTERS"}
)

# Waits for the tasks to go, so that none writes into the folder while it is removed.
cancel_slurm_job() {
  local tries
  slurm scancel
  for ((tries = 0; tries < 100; tries++)); do
    [[ $(slurm squeue --all --noheader --format=%T --states=PENDING,RUNNING,COMPLETING) == *ING* ]] || break
    sleep 0.1
  done
} 2>/dev/null
