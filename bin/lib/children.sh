# Starts and stops child processes.
# Shares: $children, $child_pid and $child_status.

# The keys are what kill takes: a pid, or a process group as a negative number.
declare -A children=()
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
