set -l others resume check replay render gen convert help
set -l playing "not __fish_seen_subcommand_from $others"
set -l in __fish_seen_subcommand_from

complete -c obx -n __fish_use_subcommand -a "play $others"
complete -c obx -n "$playing; or $in render convert" -a '(obx help maps)' -d 'shipped map'
complete -c obx -n "$in help" -f -a "play $others maps"
complete -c obx -s h -l help -d 'explain, with examples'
complete -c obx -n __fish_use_subcommand -l version -d 'print the version'

complete -c obx -n "$playing; or $in gen" -l seed -x -d 'the same seed gives the same result'
complete -c obx -n "$playing; or $in resume replay" -l ascii -d 'draw with 7-bit characters'
complete -c obx -n "$playing; or $in check render convert" -l solid-layer -x -d 'layer of walls'
complete -c obx -n "$playing; or $in render convert" -l wall -x -d 'more characters for wall'
complete -c obx -n "$playing; or $in render convert" -l floor -x -d 'more characters for floor'
complete -c obx -n "$playing; or $in render convert" -l start -x -d 'more characters for the start'
complete -c obx -n $playing -l rules -x -a '1 2' -d 'the rule set'
complete -c obx -n $playing -l hero -x -a 'ringer chandler ropewalker' -d 'who to play'
complete -c obx -n $playing -l hour -x -a '0 1 2 3 4 5 6 7 8' -d 'a harder game'
complete -c obx -n $playing -l daily -d 'the run of the day'
complete -c obx -n $playing -l walk -d 'the bare map'
complete -c obx -n $playing -l endless -d 'a world without end'
complete -c obx -n $playing -l record -r -d 'save the game here'
complete -c obx -n "$in resume" -l list -d 'list saved games'
complete -c obx -n "$in check" -l format -x -a 'text short github json' -d 'form of the report'
complete -c obx -n "$in check" -l stdin-name -r -d 'the name of standard input'
complete -c obx -n "$in check" -l explain -d 'say what made the walls and the start'
complete -c obx -n "$in check" -l strict -d 'warnings fail'
complete -c obx -n "$in check" -l errors-only -d 'skip reachability'
complete -c obx -n "$in check" -l max-errors -x -d 'show this many of each kind'
complete -c obx -n "$in check" -l fix -d 'repair in place'
complete -c obx -n "$in check" -l quiet -d 'print no report'
complete -c obx -n "$in replay" -l watch -d 'show it in the terminal'
complete -c obx -n "$in replay" -l update -d 'write expected frames'
complete -c obx -n "$in replay" -l force -d 'let --update write a frame anywhere'
complete -c obx -n "$in replay" -l tap -d 'print TAP'
complete -c obx -n "$in replay" -l cast -r -d 'film it'
complete -c obx -n "$in render" -l png -r -d 'draw a picture'
complete -c obx -n "$in gen" -l style -x -a 'rooms cave maze' -d 'kind of map'
complete -c obx -n "$in gen" -l size -x -d 'columns by rows'
complete -c obx -n "$in gen" -s o -l output -r -d 'write here'
complete -c obx -n "$in convert" -l chunk -x -d 'size of the chunks'
complete -c obx -n "$in convert" -l force -d overwrite
