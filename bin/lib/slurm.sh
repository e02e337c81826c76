# The Slurm engine: tasks are queued, and then run as a job array. Only the status files that tasks
# leave in the shared folder are trusted; the queue just tells which can no longer come.

# Slurm's default limit is 1001.
readonly LARGEST_ARRAY=1000
# How long a shared file system may hide a file that another machine wrote, in seconds.
readonly FILE_DELAY=5

queued_labels=()
submitted=0

prepare_engine() {
  local program
  for program in sbatch squeue scancel; do
    hash "$program" 2>/dev/null || die "--engine slurm needs $program, which is not on the PATH"
  done
  # Jobs are found by name, which is known before they exist.
  slurm_job=bigcount.$$.$started
  tell_guard slurm "$slurm_job"
}

# Takes a label and a command.
submit() {
  printf '%s\0' "${@:2}" >"$work/command.${#queued_labels[@]}"
  queued_labels+=("$1")
}

collect_finished() {
  :
}

wait_for_all() {
  local count
  while ((count = ${#queued_labels[@]} - submitted)); do
    ((count <= LARGEST_ARRAY)) || count=$LARGEST_ARRAY
    run_array "$submitted" "$count"
    submitted=$((submitted + count))
  done
}

run_array() {
  local first=$1 count=$2 job index round=0 ticks queue
  local -A unfinished=() missed_at=()
  job=$(env -u SBATCH_WAIT sbatch --parsable --no-requeue "--job-name=$slurm_job" \
    "--array=0-$((count - 1))%$jobs" --output=/dev/null --error=/dev/null \
    "$lib/slurm-task" "$work" "$first" "$retry_killed" {guard}>&-) ||
    die_with_complaint 'sbatch refused the job'
  for ((index = 0; index < count; index++)); do
    unfinished[$index]=1
  done
  while ((${#unfinished[@]})); do
    # The longer a job runs, the less often the controller is asked.
    for ((ticks = 0; ticks < 25 + 5 * (round < 200 ? round : 200); ticks++)); do
      tick
    done
    round=$((round + 1))
    read_queue
    for index in "${!unfinished[@]}"; do
      check_task "$index" "${job%;*}_$index"
    done
  done
}

# Sets $queue to the array indexes that are waiting or running, each between newlines.
read_queue() {
  local tries
  for ((tries = 0; tries < 30; tries++)); do
    if queue=$'\n'$(slurm squeue --noheader --array --format=%K)$'\n'; then
      return
    fi
    pause 2
  done
  die_with_complaint 'squeue keeps failing'
}

check_task() {
  local index=$1 id=$2 number=$((first + $1)) status
  if [[ -e $work/status.$number ]]; then
    read -r status <"$work/status.$number"
    unset "unfinished[$index]"
    if ((status == 0)); then
      task_succeeded "${queued_labels[number]}"
      return
    fi
    mapfile -t complaints <"$work/log.$number"
    complaints=("${complaints[@]/#bigcount: /bigcount: Slurm task $id: }")
    describe_status "$status"
    task_failed "${queued_labels[number]}" "$ending in Slurm task $id"
  elif [[ $queue != *$'\n'$index$'\n'* ]] && ((SECONDS - ${missed_at[$index]:=$SECONDS} >= FILE_DELAY)); then
    die "Slurm task $id (${queued_labels[number]}) was cancelled, timed out or lost, or cannot see $work; -T must be on shared storage"
  fi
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
    [[ $(slurm squeue --noheader --format=%T --states=PENDING,RUNNING,COMPLETING) == *ING* ]] || break
    pause 0.1
  done
} 2>/dev/null
