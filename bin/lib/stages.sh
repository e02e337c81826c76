# The stages that run side by side: workers and reducers. A stage is named by the part that it
# writes. local.sh or slurm.sh runs them, and defines prepare_engine, queue_stage,
# has_running_stages, collect_stages and wait_for_stages.
# Shares: $jobs, $task_memory, $merge_heap, $short_merge, and $program, which is set only for map.

program=
program_chunks=0
requests=
# By stage: its words, how messages name it, its number for map, and whether it has been run before.
declare -gA stage_words=() stage_labels=() stage_numbers=() stage_retried=()
# By input: the path of a file whose chunks are piped.
declare -ga piped_paths=()

start_engine() {
  engine=$1 jobs=$2 worker_heap=$3 merge_heap=$4 task_memory=$5 short_merge=$7
  check_address_space "$merge_heap"
  jvm+=("-Dbigcount.start=$6")
  if [[ $engine == slurm ]]; then
    # shellcheck source=slurm.sh
    source "$lib/slurm.sh" -
  else
    # shellcheck source=local.sh
    source "$lib/local.sh" -
  fi
  prepare_engine
}

# Takes whether lines are numbered, and the files to copy. The kernel's copies of the command line
# and the environment are exact, whatever bash has done to its own.
start_map() {
  local words
  mapfile -d '' words <"/proc/$$/cmdline"
  for ((word = 0; word < ${#words[@]}; word++)); do
    [[ ${words[word]} != -- ]] || break
  done
  program=${words[word + 1]}
  if [[ $engine == local ]] && ! type -P -- "$program" >/dev/null; then
    die "cannot run $program: there is no such program (for a pipeline, use: -- sh -c '...')"
  fi
  {
    printf '%s\0' "${words[@]:word+1}" >"$work/program" &&
      printf '%s\0' "$@" >"$work/options" &&
      cat "/proc/$$/environ" >"$work/environment"
  } || die_with_complaint "cannot write in $work (make room, or choose another folder with -T)"
  if [[ $engine == local ]]; then
    make_fifo "$work/requests"
    requests=$fifo_keeper fifo_keeper=
  fi
  catch_suspension
}

# Takes a number of bytes.
has_more_in_parts() {
  local total
  total=$(du -bcs -- "$work"/part.* 2>/dev/null | tail -n 1) || return 0
  ((${total%%[!0-9]*} > $1))
}

finish_map() {
  wait_for_stages
  echo >&"$requests"
}

# Takes a kind, the first number, and the number after the last.
submit_stages() {
  local number label
  progress_phase=
  for ((number = $2; number < $3; number++)); do
    label="chunk $number"
    [[ $1 == task ]] || label="merge share $number"
    submit_stage "$1$number" "$label" "$1 $number"
  done
}

# Takes the stage's name, its label and its words. A part that is there needs no worker.
submit_stage() {
  [[ ! -e $work/part.$1 ]] || return 0
  queue_new_stage "$@"
}

# Takes an input's number and path, and a range of it. Each chunk that split pipes from the range
# starts where the last ended, so they run one after the other.
submit_range() {
  progress_phase=
  piped_paths[$1]=$2
  (($3 >= $4)) || queue_new_stage "pipe.$1.$3" "the chunk at byte $3" "pipe $1 $3 $4"
}

queue_new_stage() {
  stage_words[$1]=$3 stage_labels[$1]="the worker for $2" stage_retried[$1]=
  if [[ -n $program ]]; then
    stage_numbers[$1]=$program_chunks stage_labels[$1]="chunk $program_chunks: $program"
    program_chunks=$((program_chunks + 1))
  fi
  queue_stage "$1"
}

# Sets $command to what runs a stage.
command_of_stage() {
  local words
  read -ra words <<<"${stage_words[$1]}"
  stage_command "$worker_heap"
  command+=(bigcount.cli.Main "$work" "${words[@]}")
  [[ ${words[0]} != pipe ]] || command=("$BASH" "$lib/split-chunk" "${piped_paths[words[1]]}" "${command[@]}")
  [[ -n $program ]] || return 0
  [[ $engine == slurm ]] || command=()
  command=("$BASH" "$lib/map-chunk" "$work" "$1" "${stage_words[$1]}" "${stage_numbers[$1]}" "${command[@]}")
}

# Takes a stage that was killed, and succeeds if it is to be run again. A worker only writes its own
# part, but the user's program may have side effects.
may_retry() {
  [[ -z $program && -z ${stage_retried[$1]} ]] || return 1
  stage_retried[$1]=yes
}

# Takes a stage, its exit status, and perhaps words for where it ran.
end_stage() {
  local errors=$work/errors.$1 words next
  if [[ -s $errors ]]; then
    hide_progress
    say "chunk ${stage_numbers[$1]} wrote to standard error:"
    cat -- "$errors" >&"$stderr"
    [[ -z $(tail -c 1 -- "$errors") ]] || echo >&"$stderr"
  fi
  if (($2 != 0)); then
    describe_status "$2"
    die_with_complaint "${stage_labels[$1]} $ending${stage_retried[$1]:+ on its second try}${3:-}"
  fi
  read -ra words <<<"${stage_words[$1]}"
  unset "stage_words[$1]" "stage_labels[$1]" "stage_numbers[$1]" "stage_retried[$1]"
  [[ ${words[0]} == pipe ]] || return 0
  read -r next <"$work/note.end.$1"
  submit_range "${words[1]}" "${piped_paths[words[1]]}" "$next" "${words[3]}"
}
