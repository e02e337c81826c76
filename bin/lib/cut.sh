# Cuts an input into chunk files with split -l, and submits each as soon as it is whole.

fifo_keeper=
held_split=

# Held open from both ends until split has it, so that neither side can wait for ever.
make_fifo() {
  mkfifo -- "$1.new"
  exec {fifo_keeper}<>"$1.new"
  mv -- "$1.new" "$1"
}

# Takes the input's number, its path, the lines in a chunk, the line end, and its size or -1.
split_lines() {
  local input=$1 path=$2 lines=$3 line_end=$4 size=$5
  local number=0 offset=0 chunk next length
  start_split "$work/chunk.$input."
  while ((size < 0 || offset < size)); do
    printf -v chunk '%s/chunk.%d.%08d' "$work" "$input" "$number"
    printf -v next '%s/chunk.%d.%08d' "$work" "$input" $((number + 1))
    await_whole_chunk "$next"
    [[ -e $chunk ]] || break
    # If the feeder broke off, the last chunk may end inside a record; the feeder says why.
    ((size >= 0)) || [[ -e $next || -e $work/end.$input ]] || break
    held_split=$split_pid
    hold_split
    length=$(stat -c %s -- "$chunk")
    submit_chunk "$input" "$number" "$chunk" "$offset" "$length"
    number=$((number + 1)) offset=$((offset + length))
  done
  held_split=
  # A file that has grown is read only as far as it went at the start.
  if [[ -n $split_pid ]]; then
    kill -KILL "$split_pid" 2>/dev/null || :
    wait "$split_pid" || :
    forget_child "$split_pid"
  fi
}

start_split() {
  local source
  exec {source}<"$path" || die "cannot read $path: it was moved or removed during the run"
  [[ -z $fifo_keeper ]] || exec {fifo_keeper}>&-
  fifo_keeper=
  start_child '' split -l "$lines" -t "$line_end" -d -a 8 - "$1" <&"$source" >&2
  split_pid=$child_pid
  exec {source}<&-
}

# Held back while the workers are busy, split keeps only a few chunks on disk. This is repeated at
# every tick, since fg wakes the whole job.
hold_split() {
  [[ -z $held_split ]] || kill -STOP "$held_split" 2>/dev/null || :
}

# A chunk is whole once split has begun the next, or has ended well.
await_whole_chunk() {
  [[ -n $split_pid && ! -e $1 ]] || return 0
  held_split=
  kill -CONT "$split_pid" 2>/dev/null || :
  while [[ ! -e $1 ]] && kill -0 "$split_pid" 2>/dev/null; do
    tick
  done
  [[ ! -e $1 ]] || return 0
  await_child "$split_pid"
  split_pid=
  if ((child_status != 0)); then
    describe_status "$child_status"
    die_with_complaint "cannot write chunks (make room, or choose another folder with -T): split $ending"
  fi
}
