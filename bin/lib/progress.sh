# The progress bar. Workers keep their byte counts in files; the driver adds them up and draws.
# Shares: $progress_phase, which is set while a merge JVM leads.

progress_total=
progress_drawn=
progress_phase=
progress_waited=0

# Takes the size of the input, or 0 if that is unknown.
start_progress() {
  progress_total=$1
  # The first JVM prints no answer while this file exists.
  : >"$work/bar"
}

show_merging() {
  progress_phase=merging
  is_drawing_progress || hide_progress
}

# During the merge, the bar may stay only if the answer cannot land on it.
is_drawing_progress() {
  [[ -n $progress_total ]] && [[ -z $progress_phase || -f /dev/fd/$stdout ]]
}

# Takes the milliseconds since the last call.
update_progress() {
  is_drawing_progress || return 0
  (((progress_waited += $1) >= 200)) || return 0
  progress_waited=0
  draw_progress
}

draw_progress() {
  local file bytes done=0 line bar
  for file in "$work"/progress.*; do
    if read -r bytes 2>/dev/null <"$file"; then
      done=$((done + bytes))
    fi
  done
  ((done > 0)) || return 0
  line="$((done >> 20)) MiB"
  if ((progress_total > 0)); then
    ((done <= progress_total)) || done=$progress_total
    printf -v bar '%*s' $((30 * done / progress_total)) ''
    printf -v line '[%-30s] %3d%%  %d of %d MiB' "${bar// /#}" $((100 * done / progress_total)) \
      $((done >> 20)) $((progress_total >> 20))
  fi
  line+="  ${SECONDS}s${progress_phase:+  $progress_phase}"
  if [[ ! -t $stderr ]]; then
    printf '\r%-70s' "$line" >&"$stderr"
  elif is_in_background; then
    progress_drawn=
    return
  else
    # With wrapping off, a narrow terminal cuts the line instead of scrolling.
    printf '\r\033[K\033[?7l%s\033[?7h' "$line" >&"$stderr"
  fi
  progress_drawn=1
}

# The terminal then belongs to the user's prompt, or to another job.
is_in_background() {
  local stat
  read -r stat </proc/self/stat
  # After the name: the state, parent, group, session, terminal, and the terminal's group.
  [[ ${stat##*) } =~ ^.\ [0-9]+\ ([0-9]+)\ [0-9]+\ [0-9]+\ ([0-9]+) ]] &&
    ((BASH_REMATCH[1] != BASH_REMATCH[2]))
}

# Wipes the bar from a terminal; in a log, ends its line.
hide_progress() {
  if [[ -n $progress_drawn && -t $stderr ]]; then
    printf '\r\033[K' >&"$stderr"
  elif [[ -n $progress_drawn ]]; then
    printf '\n' >&"$stderr"
  fi
  progress_drawn=
}

finish_progress() {
  [[ -n $progress_total ]] || return 0
  [[ -t $stderr ]] || draw_progress
  hide_progress
  progress_total=
}
