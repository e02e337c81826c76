# What the user is told. Everything that helper processes and bash itself write to standard error
# goes into a pipe instead, so that a failure ends in one line, even on a full disk.

stderr=2
complaints=()

say() {
  printf 'bigcount: %s\n' "${1//[[:cntrl:]]/?}" >&"$stderr"
}

die() {
  hide_progress
  say "$1"
  explained=1
  exit 2
}

capture_stderr() {
  exec {stderr}>&2 {complaint_pipe}<> <(:)
  BASH_XTRACEFD=$stderr
  exec 2>&"$complaint_pipe"
}

# Moves what is waiting in the pipe into $complaints.
collect_complaints() {
  local line
  while read -r -t 0 -u "$complaint_pipe"; do
    read_within 1 "$complaint_pipe"
    line=$REPLY
    # Bash's own notice of a killed child says nothing that its status does not.
    [[ -z $line || $line == *' become_child "$@"'* || $line == *' COPROC run_guard' ]] ||
      complaints+=("$line")
  done
}

# Ends the run with the first message of a stage or, if there is none, with what else is known.
die_with_complaint() {
  local context=$1 line
  collect_complaints
  for line in "${complaints[@]}"; do
    [[ $line != 'bigcount: '* ]] || die "${line#bigcount: }"
  done
  die "$context${complaints[0]:+: ${complaints[0]}}"
}

# Shows what a stage that went well had to say.
relay_complaints() {
  collect_complaints
  ((${#complaints[@]} == 0)) || printf '%s\n' "${complaints[@]}" >&"$stderr"
  complaints=()
}

# Sets $ending to words for an exit status.
describe_status() {
  if (($1 > 128 && $1 <= 192)); then
    ending="was killed by SIG$(kill -l "$1")"
  else
    ending="failed with status $1"
  fi
}
