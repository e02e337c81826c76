# What the scripts of the tests in bigcount.jobs have in common. Tests wait for states, not for time.

export SCENE=$PWD REAL_JAVA=$JAVA_HOME/bin/java

# Sends every JVM through hooked-java, which calls the function hook, if the test has defined one.
hook_stages() {
  export JAVA_HOME=$ROOT/java/src/test/sh/hooked-java
  [[ $(type -t hook) != function ]] || export -f hook
}

# Repeats a command until it succeeds.
await() {
  local deadline=$((SECONDS + 60))
  until "$@" 2>/dev/null; do
    ((SECONDS < deadline)) || { echo "never happened: $*" >&2 && exit 99; }
    sleep 0.01
  done
}

# Announces this process in the file at.NAME, and stays until the test creates the file go.
pause_at() {
  echo $$ >"$SCENE/new.$1"
  mv -- "$SCENE/new.$1" "$SCENE/at.$1"
  await test -e "$SCENE/go"
}

# Succeeds only the first time that it is given a name.
first_time() {
  mkdir -- "$SCENE/once.$1" 2>/dev/null
}

# Starts a command as a terminal's shell would, in its own process group, and sets $driver.
start() {
  set -m
  env --default-signal "$@" <&0 >out 2>err &
  driver=$!
  set +m
}

# Ends the test's script as the started command ends.
finish() {
  local status=0
  wait "$driver" 2>/dev/null || status=$?
  cat out
  cat err >&2
  exit "$status"
}

# Takes a pid, and the letter by which the kernel names a state.
is_in_state() {
  [[ $(<"/proc/$1/stat") == *") $2 "* ]]
}

has_ended() {
  [[ ! -e /proc/$1 ]] || is_in_state "$1" Z
}

# Prints the pids of the driver's children that run a program.
children_named() {
  local file stat
  for file in /proc/[0-9]*/stat; do
    read -r stat 2>/dev/null <"$file" || continue
    [[ $stat != *" ($1) "?" $driver "* ]] || echo "${stat%% *}"
  done
}

is_empty() {
  [[ -z $(ls -A -- "$1") ]]
}

# Overwrites four bytes of a file, at an offset.
damage() {
  printf 'oops' | dd "of=$1" bs=1 "seek=$2" conv=notrunc status=none
}

# What count prints, by other means.
plain_count() {
  local count key
  sort -- "$@" | uniq -c | sort -s -k1,1nr | while read -r count key; do
    printf '%s\t%s\n' "$count" "$key"
  done
}

export -f await pause_at first_time damage
