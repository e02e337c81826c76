# Starts and stops child processes, and keeps the guard that does so if the driver is killed.
# Shares: $children, $child_pid, $child_status, and the pipes $guard, $guard_answers and $watched.

# The keys are what kill takes: a pid, or a process group as a negative number.
declare -A children=()
guard=
guard_answers=
# No one writes to this pipe. A watched child holds its other end, so it ends when the last of them does.
watched=
suspension_wanted=

# Takes a prefix and a command, and sets $child_pid. The prefix - gives the command a process group
# of its own, in which it can be stopped with all its children.
start_child() {
  # A signal waits until the child is on the list.
  signals_must_wait=1
  [[ -z $1 ]] || set -m
  become_child "$@" <&0 &
  child_pid=$!
  set +m
  children[$1$child_pid]=1
  signals_must_wait=
  heed_signal
}

# As start_child with no prefix, for a child that await_watched is to wait for.
start_watched_child() {
  local held
  exec {held}>"/dev/fd/$watched"
  start_child '' "$@"
  exec {held}>&-
}

# The child reports itself, so that no moment exists at which the guard could miss it.
become_child() {
  tell_guard started "$1$BASHPID"
  exec {guard}>&- {guard_answers}<&- {watched}<&- {stdout}>&- {stderr}>&-
  [[ -z $channel ]] || exec {channel}<&-
  exec "${@:2}"
}

forget_child() {
  unset "children[$1]"
  tell_guard ended "$1"
}

# Takes a pid, and sets $child_status.
await_child() {
  while kill -0 "$1" 2>/dev/null; do
    tick
  done
  child_status=0
  wait "$1" || child_status=$?
  forget_child "$1"
}

# Ctrl-Z reaches only the terminal's process group, so it is passed on at the next tick.
catch_suspension() {
  trap suspension_wanted=1 TSTP
}

suspend_with_children() {
  suspension_wanted=
  kill -STOP -- "${!children[@]}" 2>/dev/null || :
  trap - TSTP
  kill -TSTP $$
  catch_suspension
  kill -CONT -- "${!children[@]}" 2>/dev/null || :
}

# The user's program gets a second to end on its own terms. A JVM may take longer, since it does not
# stop halfway through publishing a set of files.
stop_children() {
  local tries child most=5000 listed=" ${!children[*]}"
  [[ $listed != *' -'* ]] || most=200
  ((${#children[@]})) || return 0
  kill -TERM -- "${!children[@]}"
  kill -CONT -- "${!children[@]}"
  for ((tries = 0; tries < most && ${#children[@]}; tries++)); do
    for child in "${!children[@]}"; do
      kill -0 -- "$child" || unset "children[$child]"
    done
    ((tries % 20 != 4)) || any_child_lives || return 0
    sleep 0.004
  done
  ((${#children[@]} == 0)) || kill -KILL -- "${!children[@]}"
  ((${#children[@]} == 0)) || sleep 0.1
} 2>/dev/null

# An orphan that has ended still takes signals until init collects it, which may be never.
any_child_lives() {
  local file stat
  for file in /proc/[0-9]*/stat; do
    read -r stat <"$file" || continue
    # After the name come the state, the parent and the group.
    [[ ${stat##*) } =~ ^[^Z]\ [0-9]+\ ([0-9]+) ]] || continue
    [[ -z ${children[${stat%% *}]:-}${children[-${BASH_REMATCH[1]}]:-} ]] || return 0
  done
  return 1
}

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
      started) children[$value]=1 ;;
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
  [[ -z $slurm_job ]] || source "$lib/slurm.sh" -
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
