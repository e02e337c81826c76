# The guard: a process that stops the children and cleans up if the driver is killed, and times its waits.
# Shares: the pipes $guard, $guard_answers and $watched.

guard=
guard_answers=
# No one writes to this pipe. A watched child holds its other end, so it ends when the last of them does.
watched=

# No trap sees kill -9, so a guard process cleans up if its pipe from the driver closes early.
# It has its own process group, to outlive a kill of the driver's.
start_guard() {
  local from_guard to_guard
  exec {watched}< <(:)
  set -m
  coproc run_guard
  guard_pid=$!
  set +m
  from_guard=${COPROC[0]} to_guard=${COPROC[1]}
  # Subshells would lose the coprocess's own descriptors.
  exec {guard}>&"$to_guard" {guard_answers}<&"$from_guard" {to_guard}>&- {from_guard}<&-
}

run_guard() {
  local what value silence=
  set +emx
  trap - EXIT
  trap '' HUP INT PIPE TERM
  exec 2>/dev/null {channel}<&- {stdout}>&- {stderr}>&-
  while IFS=' ' read -r what value; do
    case $what in
      started) children["$value"]=1 ;;
      ended) unset "children[$value]" ;;
      slurm) slurm_job=$value ;;
      pause)
        [[ -n $silence ]] || exec {silence}<> <(:)
        read -r -t "$value" -u "$silence"
        echo
        ;;
      watch)
        read -r -t "$value" -u "$watched"
        echo "$?"
        ;;
      finished) return ;;
    esac
  done
  exec >/dev/null
  [[ -z $slurm_job ]] || source "$lib/slurm-queue.sh" -
  clean_up
}

tell_guard() {
  # A guard that was killed must not take the driver with it.
  trap '' PIPE
  [[ -z $guard ]] || printf '%s %s\n' "$1" "$2" 1>&"$guard" 2>/dev/null || :
  trap - PIPE
}

# Sleeps without starting a process, by having the guard read a pipe that no one writes. The driver
# must not: if read -t runs out before it begins, bash 5.2 blocks signals at random, CHLD among them.
pause() {
  ask_guard pause "$1"
}

# As pause, but succeeds at once when the last watched child ends.
await_watched() {
  ask_guard watch "$1"
  [[ $guard_answer == 1 ]]
}

# Takes a request and its length in seconds, and sets $guard_answer.
ask_guard() {
  guard_answer=
  tell_guard "$1" "$2"
  signals_must_wait=1
  { [[ -n $guard ]] && read -r -u "$guard_answers" guard_answer; } || sleep "$2" || :
  signals_must_wait=
  heed_signal
}

dismiss_guard() {
  [[ -n $guard ]] || return 0
  tell_guard finished ''
  wait "$guard_pid"
}
