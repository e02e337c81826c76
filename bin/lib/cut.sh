# Cuts what the feeder writes into chunk files with split -l, and submits each as soon as it is whole.

fifo_keeper=
split_pid=
held_split=

# Held open from both ends until split has it, so that neither side can wait for ever.
make_fifo() {
  mkfifo -- "$1.new"
  exec {fifo_keeper}<>"$1.new"
  mv -- "$1.new" "$1"
}

# Takes the input's number, its FIFO, the lines in a chunk, and the line end.
split_lines() {
  local input=$1 path=$2 lines=$3 line_end=$4
  local number=0 offset=0 chunk next length
  progress_phase=
  start_split "$work/chunk.$input."
  while :; do
    printf -v chunk '%s/chunk.%d.%08d' "$work" "$input" "$number"
    printf -v next '%s/chunk.%d.%08d' "$work" "$input" $((number + 1))
    await_whole_chunk "$next"
    [[ -e $chunk ]] || break
    # If the feeder broke off, the last chunk has no note; the feeder says why.
    [[ -e $work/note.end.${chunk##*/} ]] || break
    held_split=$split_pid
    hold_split
    length=$(wc -c <"$chunk")
    pass_on_excess "$chunk" "$next" $((offset + length))
    [[ ! -e $work/part.${chunk##*/} ]] || rm -f -- "$chunk"
    submit_stage "${chunk##*/}" "chunk $number" "chunk $input $number $offset"
    number=$((number + 1)) offset=$((offset + length))
  done
  held_split=
  rm -f -- "$path"
  if [[ -n $split_pid ]]; then
    kill -KILL "$split_pid" 2>/dev/null || :
    wait "$split_pid" || :
    forget_child "$split_pid"
  fi
}

# Takes a chunk, the next, and where the chunk ends. Older uutils may add the start of the next line.
pass_on_excess() {
  local end
  read -r end <"$work/note.end.${1##*/}"
  (($3 > end)) || return 0
  tail -c $(($3 - end)) -- "$1" >"$work/note.spill.${2##*/}"
  : >>"$2"
}

start_split() {
  local source options=(-l "$lines" -d -a 8)
  [[ $line_end == $'\n' ]] || options+=(-t "$line_end")
  exec {source}<"$path"
  exec {fifo_keeper}>&-
  fifo_keeper=
  start_child '' split "${options[@]}" - "$1" <&"$source" >&2
  split_pid=$child_pid
  exec {source}<&-
}

# Held back while the workers are busy, split keeps only a few chunks on disk. This is repeated at
# every tick, since fg wakes the whole job.
hold_split() {
  [[ -z $held_split ]] || kill -STOP "$held_split" 2>/dev/null || :
}

# A chunk is whole once split has written to the next, or has ended well. That the next exists is not
# enough: some splits open it before they flush the last.
await_whole_chunk() {
  [[ -n $split_pid && ! -s $1 ]] || return 0
  held_split=
  kill -CONT "$split_pid" 2>/dev/null || :
  while [[ ! -s $1 ]] && kill -0 "$split_pid" 2>/dev/null; do
    tick
  done
  [[ ! -s $1 ]] || return 0
  await_child "$split_pid"
  split_pid=
  if ((child_status != 0)); then
    ((child_status > 128)) || split -l 1 -d -t "$line_end" - "$work/probe" </dev/null 2>/dev/null ||
      [[ $line_end == $'\n' && $(split --version 2>/dev/null) ]] ||
      die 'split is missing, or lacks -d or -t; install GNU coreutils 8.24 or later'
    describe_status "$child_status"
    die_with_complaint "cannot write chunks (make room, or choose another folder with -T): split $ending"
  fi
}
