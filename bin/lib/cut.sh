# Cuts an input into chunk files with split -l, and submits each as soon as it is whole.

fifo_keeper=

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
    # Held back while the workers are busy, split keeps only a few chunks on disk.
    [[ -z $split_pid ]] || kill -STOP "$split_pid" 2>/dev/null || :
    length=$(stat -c %s -- "$chunk")
    submit_chunk "$input" "$number" "$chunk" "$offset" "$length"
    number=$((number + 1)) offset=$((offset + length))
  done
  # A file that has grown is read only as far as it went at the start.
  if [[ -n $split_pid ]]; then
    kill -KILL "$split_pid" 2>/dev/null || :
    wait "$split_pid" || :
    forget_child "$split_pid"
  fi
}

start_split() {
  local source
  exec {source}<"$path"
  [[ -z $fifo_keeper ]] || exec {fifo_keeper}>&-
  fifo_keeper=
  split -l "$lines" -t "$line_end" -d -a 8 - "$1" <&"$source" >&2 {guard}>&- {stdout}>&- {stderr}>&- &
  split_pid=$!
  track_child "$split_pid"
  exec {source}<&-
}

# A chunk is whole once split has begun the next, or has ended well.
await_whole_chunk() {
  local status=0
  [[ -n $split_pid && ! -e $1 ]] || return 0
  kill -CONT "$split_pid" 2>/dev/null || :
  while [[ ! -e $1 ]] && kill -0 "$split_pid" 2>/dev/null; do
    tick
  done
  [[ ! -e $1 ]] || return 0
  wait "$split_pid" || status=$?
  forget_child "$split_pid"
  split_pid=
  if ((status != 0)); then
    describe_status "$status"
    die_with_complaint "cannot write chunks (see -T): split $ending"
  fi
}
