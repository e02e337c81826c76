# Follows the tasks of a job array, or cancels them. Only the status files that tasks leave in the
# shared folder are trusted; the queue just tells which can no longer come, and why.

# By default NFS may hide for 60 seconds a file that another machine wrote.
file_delay=90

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
