# Reads the messages of the JVM that leads the job, and says why if it has gone.
# Shares: $channel, the pipe from that JVM, and $message, the words that were read last.

channel=
message=()

# Waits for the next message; with nothing else to look after, it does so without polling.
read_message() {
  until read -r -t 0 -u "$channel"; do
    is_drawing_progress || { [[ -n $has_engine ]] && has_running_stages; } || break
    tick
  done
  take_message
}

# Sets $message to a message's words; fails if the JVM has gone.
take_message() {
  local count
  IFS= read -r -d '' -u "$channel" count || return
  signals_must_wait=1
  mapfile -d '' -n "$count" -u "$channel" message
  signals_must_wait=
  heed_signal
  ((${#message[@]} == count))
}

# A signal may come between the first JVM's naming its folder and the driver's hearing of it.
find_unread_work() {
  local word
  [[ -n $channel ]] || return 0
  while read -r -t 0 -u "$channel" && IFS= read -r -d '' -u "$channel" word; do
    [[ $word != work && -z ${message[0]:-} ]] || message+=("$word")
  done
  [[ ${message[0]:-} == work ]] || return 0
  work=${message[1]:-} keep_work=${message[2]:-}
}

# map's chunks cannot end without the first JVM, so a wait for them must notice its end.
check_leader() {
  ! kill -0 "$leader" 2>/dev/null || return 0
  while take_message; do
    [[ ${message[0]} != error ]] || die "${message[1]}"
    # It ends without a word if split has.
    [[ ${message[0]} != exit ]] || await_whole_chunk ''
  done
  explain_lost_jvm
}

explain_lost_jvm() {
  local version status=0
  wait "$leader" || status=$?
  forget_child "$leader"
  if [[ -n $progress_phase ]]; then
    describe_status "$status"
    die "the merge $ending"
  fi
  [[ -z $work ]] || die 'the JVM that reads the input was killed; if memory ran out, lower --memory'
  version=$("$java" -version 2>&1) || :
  if [[ $version =~ version\ \"(1\.)?([0-9]+) ]] && ((BASH_REMATCH[2] < 17)); then
    die "$java is Java ${BASH_REMATCH[2]}; install Java 17 or later, or set JAVA_HOME to it"
  fi
  die "$java was killed, or could not start${BIGCOUNT_JAVA_OPTIONS:+; check BIGCOUNT_JAVA_OPTIONS}"
}
