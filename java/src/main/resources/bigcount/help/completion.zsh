#compdef bigcount
local -a subcommands
subcommands=(
@COMMANDS@)
if ((CURRENT == 2)); then
  _describe command subcommands
  return
fi
shift words
((CURRENT--))
local dashes=$words[(i)--]
if [[ $words[1] == map ]] && ((dashes < CURRENT)); then
  shift $dashes words
  ((CURRENT -= dashes))
  _normal
  return
fi
case $words[1] in
  help) _describe command subcommands; compadd @TOPICS@ ;;
@OPTIONS@esac
