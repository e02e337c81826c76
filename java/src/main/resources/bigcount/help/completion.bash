# bash completion for bigcount
_bigcount() {
  local current=${COMP_WORDS[COMP_CWORD]} previous=${COMP_WORDS[COMP_CWORD - 1]} words=
  # Bash makes three words of --split=lines.
  if [[ $current == = ]]; then
    current=
  elif [[ $previous == = ]]; then
    previous=${COMP_WORDS[COMP_CWORD - 2]}
  fi
  COMPREPLY=()
  if [[ ${COMP_WORDS[1]} == map && $previous == -- ]]; then
    mapfile -t COMPREPLY < <(compgen -c -- "$current")
  elif [[ " ${COMP_WORDS[*]:1:COMP_CWORD-1} " == *' -- '* ]]; then
    return
  elif ((COMP_CWORD == 1)); then
    words='@COMMANDS@ help --help --version'
  elif [[ ${COMP_WORDS[1]} == help ]]; then
    words='@COMMANDS@ @TOPICS@'
  elif [[ $current == -* ]]; then
    case ${COMP_WORDS[1]} in
@OPTIONS@    esac
  else
    case $previous in
@CHOICES@    esac
  fi
  [[ -z $words ]] || mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
}
complete -o default -F _bigcount bigcount
