# map: runs the user's command on each chunk, and joins the outputs once all have succeeded.

mapping=1
# The command may have side effects.
retry_killed=
own_process_groups=1
copies=()
output=
chunk_count=0

start_map() {
  local first=0
  line_numbers=$1
  while [[ ${arguments[first++]} != -- ]]; do :; done
  user_command=("${arguments[@]:first}")
  if [[ $engine == local ]] && ! type -P -- "${user_command[0]}" >/dev/null; then
    die "cannot run ${user_command[0]}: there is no such program (for a pipeline, use: -- sh -c '...')"
  fi
}

# Takes the input's number, a file, an offset, a length, the first line's number, and a carry.
submit_map() {
  local first_line=$5
  [[ $line_numbers == true ]] || first_line=
  submit "chunk $chunk_count" "$BASH" "$lib/map-chunk" "$work" "$chunk_count" "$first_line" \
    "$work/head.$1" "${6:-}" "$2" "$3" "$4" "${#copies[@]}" "${copies[@]}" "${user_command[@]}"
  chunk_count=$((chunk_count + 1))
}

# A record that split cut in two goes to the chunk in which it ends.
submit_chunk() {
  local first_line unfinished=0 next_carry=$work/carry.$1.$(($2 + 1))
  [[ ! -e $next_carry ]] || unfinished=$(stat -c %s -- "$next_carry")
  ((unfinished < $5)) || return 0
  read -r first_line <"$work/line.$1.$2"
  submit_map "$1" "$3" 0 $(($5 - unfinished)) "$first_line" "$work/carry.$1.$2"
}

task_succeeded() {
  local errors=$work/errors.${1#chunk }
  [[ -s $errors ]] || return 0
  hide_progress
  say "$1 wrote to standard error:"
  cat -- "$errors" >&"$stderr"
  [[ -z $(tail -c 1 -- "$errors") ]] || echo >&"$stderr"
}

task_failed() {
  task_succeeded "$1"
  die_with_complaint "$1: ${user_command[0]} $2"
}

join_outputs() {
  local number files=() status=0 pid
  wait_for_all
  finish_progress
  [[ -z $output ]] || exec >>"$output"
  for ((number = 0; number < chunk_count && status == 0; number++)); do
    files+=("$work/output.$number")
    ((${#files[@]} == 500 || number == chunk_count - 1)) || continue
    cat -- "${files[@]}" {guard}>&- &
    pid=$!
    track_child "$pid"
    wait "$pid" || status=$?
    forget_child "$pid"
    files=()
  done
  # A reader that has seen enough is no failure.
  ((status == 0 || status == 141)) || die_with_complaint 'cannot write the output'
  [[ -z $output || $output == "$output_target" ]] || mv -fT -- "$output" "$output_target"
  finish "$DONE"
}
