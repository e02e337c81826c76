# The Slurm engine: tasks are queued, and then run as a job array. Only the status files that tasks
# leave in the shared folder are trusted; the queue just tells which can no longer come, and why.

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
}

# Takes the name of the jobs that are to be cancelled if the run ends now, or nothing.
answer_for() {
  slurm_job=$1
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
  local first=$1 count=$2 job index round=0 ticks
  local -A awaited=() missed_at=() states=()
  # Jobs are found by name, which is known before they exist.
  answer_for "bigcount.$$.$started"
  job=$(env -u SBATCH_WAIT sbatch --parsable --no-requeue "--job-name=$slurm_job" \
    "--array=0-$((count - 1))%$jobs" --output=/dev/null --error=/dev/null \
    "$lib/slurm-task" "$work" "$first" "$retry_killed") ||
    die_with_complaint 'sbatch refused the job'
  for ((index = 0; index < count; index++)); do
    awaited[$index]=1
  done
  while ((${#awaited[@]})); do
    # The longer a job runs, the less often the controller is asked.
    for ((ticks = 0; ticks < 25 + 5 * (round < 200 ? round : 200); ticks++)); do
      tick
    done
    round=$((round + 1))
    read_queue
    for index in "${!awaited[@]}"; do
      check_task "$index" "${job%;*}_$index"
    done
  done
  answer_for ''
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

check_task() {
  local index=$1 id=$2 number=$((first + $1)) state=${states[$2]:-LOST}
  local task="Slurm task $id (${queued_labels[number]})"
  if [[ -e $work/status.$number ]]; then
    unset "awaited[$index]"
    collect_status "$number" "$id"
    return
  fi
  case $state in
    CANCELLED) die "$task was cancelled, so there is no answer" ;;
    TIMEOUT | DEADLINE) die "$task ran out of time; raise SBATCH_TIMELIMIT, or lower --chunk-size" ;;
    OUT_OF_MEMORY) die "$task ran out of memory; raise SBATCH_MEM_PER_NODE, or lower --memory" ;;
    BOOT_FAIL | NODE_FAIL | PREEMPTED) die "$task lost its node ($state); run the job again" ;;
    COMPLETED | FAILED | LOST)
      ((SECONDS - ${missed_at[$index]:=$SECONDS} < FILE_DELAY)) ||
        die "$task was killed or lost, or cannot write in $work; -T must be on shared storage"
      ;;
  esac
}

# Takes a task's number and its id.
collect_status() {
  local status
  read -r status <"$work/status.$1"
  if ((status == 0)); then
    task_succeeded "${queued_labels[$1]}"
  else
    mapfile -t complaints <"$work/log.$1"
    complaints=("${complaints[@]/#bigcount: /bigcount: Slurm task $2: }")
    describe_status "$status"
    task_failed "${queued_labels[$1]}" "$ending in Slurm task $2"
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
    [[ $(slurm squeue --all --noheader --format=%T --states=PENDING,RUNNING,COMPLETING) == *ING* ]] || break
    sleep 0.1
  done
} 2>/dev/null
