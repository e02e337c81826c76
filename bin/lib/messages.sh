# What the user is told. Everything that helper processes and bash itself write to standard error
# goes into a pipe instead, so that a failure ends in one line, even on a full disk.
# Shares: $stderr, the user's standard error, and $complaints, the lines from that pipe.

stderr=2
complaints=()
complaint=

say() {
  local line=${1//$'\t'/'\t'}
  printf 'bigcount: %s\n' "${line//[[:cntrl:]]/?}" >&"$stderr"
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

# Moves the whole lines that are waiting in the pipe into $complaints. A byte at a time never blocks.
collect_complaints() {
  local byte
  while read -r -t 0 -u "$complaint_pipe"; do
    LC_ALL=C IFS= read -r -d '' -n 1 -u "$complaint_pipe" byte || return 0
    if [[ $byte == $'\n' ]]; then
      keep_complaint
    else
      complaint+=$byte
    fi
  done
}

keep_complaint() {
  # Bash's own notice of a killed child says nothing that its status does not.
  [[ -z $complaint || $complaint == *' become_child "$@"'* || $complaint == *' COPROC run_guard' ]] ||
    complaints+=("$complaint")
  complaint=
}

# Ends the run with the first message of a stage or, if there is none, with what else is known.
die_with_complaint() {
  local context=$1 line
  collect_complaints
  keep_complaint
  for line in "${complaints[@]}"; do
    [[ $line != 'bigcount: '* ]] || die "${line#bigcount: }"
  done
  die "$context${complaints[0]:+: ${complaints[0]}}"
}

# Shows what a stage that went well had to say.
relay_complaints() {
  collect_complaints
  keep_complaint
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
