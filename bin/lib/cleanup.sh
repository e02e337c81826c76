# Leaves no process and no temporary file behind, however the run ends.
# Shares: $work, the job's folder, and $keep_work; $explained, once the user knows why the run ends.

work=
keep_work=
explained=
slurm_job=
pending_signal=
signals_must_wait=

arm_cleanup() {
  trap on_exit EXIT
  trap 'pending_signal=HUP; heed_signal' HUP
  trap 'pending_signal=INT; heed_signal' INT
  trap 'pending_signal=TERM; heed_signal' TERM
}

heed_signal() {
  [[ -z $pending_signal || -n $signals_must_wait ]] || on_signal "$pending_signal"
}

on_exit() {
  local status=$?
  set +e
  trap '' HUP INT TERM
  if ((status != 0)) && [[ -z $explained ]]; then
    (die_with_complaint 'the run failed')
    status=2
  fi
  ((status > 1)) || keep_work=
  clean_up
  exit "$status"
}

# Dies of the signal itself, so that a calling shell stops too.
on_signal() {
  set +e
  trap '' HUP INT TERM
  pending_signal=
  hide_progress
  clean_up
  trap - EXIT "$1"
  kill -s "$1" $$
  # The first process of a container cannot be signalled so.
  exit $((128 + $(kill -l "$1")))
}

clean_up() {
  stop_children
  [[ -z $slurm_job ]] || cancel_slurm_job
  [[ -n $work ]] || find_unread_work
  [[ -z $work ]] || remove_work
  dismiss_guard
}

# Java knows what is unfinished. It is needed only if the folder stays, or points at a file elsewhere.
remove_work() {
  local link unfinished=$keep_work
  for link in "$work"/litter.*; do
    [[ ! -e $link ]] || unfinished=yes
  done
  if [[ -n $unfinished ]]; then
    stage_command 64
    "${command[@]}" bigcount.cli.Main "$work" clean </dev/null >/dev/null 2>&1
  fi
  [[ -n $keep_work ]] || rm -rf -- "$work" || { chmod -R u+rwx -- "$work" && rm -rf -- "$work"; }
}
