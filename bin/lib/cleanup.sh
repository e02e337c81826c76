# Leaves no process and no temporary file behind, however the run ends.

work=
keep_work=
explained=
slurm_job=
guard=
# The keys are what kill takes: a pid, or a process group as a negative number.
declare -A children=()

arm_cleanup() {
  local signal
  trap on_exit EXIT
  for signal in HUP INT TERM; do
    # shellcheck disable=SC2064 # The signal's name is meant to be filled in now.
    trap "on_signal $signal" "$signal"
  done
}

on_exit() {
  local status=$?
  set +e
  trap '' HUP INT TERM
  if ((status != 0)) && [[ -z $explained ]]; then
    (die_with_complaint 'the run failed')
    status=2
  fi
  ((status > 1)) || keep_work=
  clean_up
  exit "$status"
}

# Dies of the signal itself, so that a calling shell stops too.
on_signal() {
  set +e
  trap '' HUP INT TERM
  hide_progress
  clean_up
  trap - EXIT "$1"
  kill -s "$1" $$
}

clean_up() {
  stop_children
  [[ -z $slurm_job ]] || cancel_slurm_job
  [[ -z $work ]] || remove_work
  if [[ -n $guard ]]; then
    tell_guard finished ''
    wait "$guard_pid"
  fi
}

# Commands get a moment to end on their own terms.
stop_children() {
  local tries child
  ((${#children[@]})) || return 0
  kill -TERM -- "${!children[@]}"
  kill -CONT -- "${!children[@]}"
  for ((tries = 0; tries < 200 && ${#children[@]}; tries++)); do
    for child in "${!children[@]}"; do
      kill -0 -- "$child" || unset "children[$child]"
    done
    pause 0.005
  done
  ((${#children[@]} == 0)) || kill -KILL -- "${!children[@]}"
  ((${#children[@]} == 0)) || pause 0.1
} 2>/dev/null

remove_work() {
  local link
  for link in "$work"/litter.*; do
    [[ ! -e $link ]] || rm -f -- "$(readlink -- "$link")"
  done
  if [[ -n $keep_work ]]; then
    rm -f -- "$work"/{litter.*,tmp.*,chunk.*,feed.*,owner}
  else
    rm -rf -- "$work" || { chmod -R u+rwx -- "$work" && rm -rf -- "$work"; }
  fi
}

# Sleeps without starting a process, by reading a pipe that no one writes.
pause() {
  [[ -n ${silence:-} ]] || exec {silence}<> <(:)
  read -r -t "$1" -u "$silence" || :
}

# No trap sees kill -9, so a guard process cleans up if its pipe from the driver closes early.
# Every other child is started with that pipe closed.
start_guard() {
  exec {guard}> >(run_guard >/dev/null 2>&1 {plan}<&- {stdout}>&- {stderr}>&-)
  guard_pid=$!
}

run_guard() {
  local what value
  set +ex
  trap - EXIT
  trap '' HUP INT TERM
  while IFS=' ' read -r what value; do
    case $what in
      started) children[$value]=1 ;;
      ended) unset "children[$value]" ;;
      slurm) slurm_job=$value && source "$lib/slurm.sh" ;;
      finished) return ;;
    esac
  done
  guard=
  clean_up
}

tell_guard() {
  # A guard that was killed must not take the driver with it.
  trap '' PIPE
  [[ -z $guard ]] || printf '%s %s\n' "$1" "$2" 1>&"$guard" 2>/dev/null || :
  trap - PIPE
}

track_child() {
  children[$1]=1
  tell_guard started "$1"
}

forget_child() {
  unset "children[$1]"
  tell_guard ended "$1"
}
