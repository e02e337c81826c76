# map: runs the user's command on each chunk, and joins the outputs once all have succeeded.

mapping=1
# The command may have side effects.
retry_killed=
group_prefix=-
copies=()
output=
output_target=
chunk_count=0

start_map() {
  local start=0
  line_numbers=$1
  while [[ ${arguments[start++]} != -- ]]; do :; done
  user_command=("${arguments[@]:start}")
  if [[ $engine == local ]] && ! type -P -- "${user_command[0]}" >/dev/null; then
    die "cannot run ${user_command[0]}: there is no such program (for a pipeline, use: -- sh -c '...')"
  fi
  save_environment
  catch_suspension
}

# The scripts' own variables would replace any of the user's that have the same names.
save_environment() {
  local entry
  while IFS= read -r -d '' entry; do
    [[ ! $entry =~ ^[a-z][a-z0-9_]*= ]] || export "BIGCOUNT_SAVED_$entry"
  done <"/proc/$$/environ"
}

# Takes the input's number, a file, an offset, a length, the first line's number, the file's inode
# if it is the user's, and a carry.
submit_map() {
  local first_line=$5
  [[ $line_numbers == true ]] || first_line=
  submit "chunk $chunk_count" "$BASH" "$lib/map-chunk" "$work" "$chunk_count" "$first_line" \
    "$work/head.$1" "${7:-}" "$2" "$6" "$3" "$4" "${#copies[@]}" "${copies[@]}" "${user_command[@]}"
  chunk_count=$((chunk_count + 1))
}

# A record that split cut in two goes to the chunk in which it ends.
submit_chunk() {
  local first_line unfinished=0 next_carry=$work/carry.$1.$(($2 + 1))
  [[ ! -e $next_carry ]] || unfinished=$(stat -c %s -- "$next_carry")
  if ((unfinished >= $5)); then
    rm -f -- "$3"
    return
  fi
  read -r first_line <"$work/line.$1.$2"
  submit_map "$1" "$3" 0 $(($5 - unfinished)) "$first_line" '' "$work/carry.$1.$2"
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
  local number files=()
  wait_for_all
  finish_progress
  if [[ $output -ef /dev/fd/2 ]]; then
    exec >&"$stderr"
  elif [[ -n $output ]]; then
    exec >>"$output"
  fi
  for ((number = 0; number < chunk_count; number++)); do
    files+=("$work/output.$number")
    ((${#files[@]} == 500 || number == chunk_count - 1)) || continue
    print_files "${files[@]}"
    files=()
  done
  [[ -z $output || $output == "$output_target" ]] || mv -fT -- "$output" "$output_target"
  finish "$DONE"
}

print_files() {
  start_child '' env LC_ALL=C cat -- "$@"
  await_child "$child_pid"
  ((child_status != 0)) || return 0
  collect_complaints
  # A reader that has seen enough is no failure, even where SIGPIPE is ignored.
  if ((child_status == 141)) || [[ ${complaints[*]} == *'Broken pipe' ]]; then
    complaints=()
    finish "$DONE"
  fi
  die_with_complaint "cannot write ${output_target:-the output}"
}
