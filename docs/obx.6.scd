obx(6)

# NAME

obx - a tactical roguelike for the terminal, with tools for its maps

# SYNOPSIS

*obx*++
*obx play* [_OPTION_...] [_MAP_...]++
*obx resume* [*--list*] [_FILE_]++
*obx check* [_OPTION_...] _PATH_...++
*obx solve* [*--max-states* _N_] [*--check*] _QUEST_...++
*obx replay* [*--watch*] [*--update* [*--force*]] [*--cast* _FILE_] [*--tap*] _SCRIPT_...++
*obx render* [*--png* _FILE_] _MAP_++
*obx gen* [*--style* _STYLE_] [*--size* _WxH_] [*--seed* _N_] [*-o*|*--output* _FILE_]++
*obx convert* [*--chunk* _WxH_] [*--force*] _IN_ _OUT_++
*obx help* [_COMMAND_|maps|quests|things]

# DESCRIPTION

Go down five floors to the Belfry on one candle, kill the Sexton and ring the
Dawn Bell. Fights have no dice: nothing hurts that was not marked a turn ahead.
Every turn is saved as it is played, and *obx*
alone carries on with the latest unfinished run, or starts one. In the game, *?*
shows the keys and *q* quits.

A _MAP_ is an .obx file, a .quest, a Tiled map (.tmx, .tmj, .json), a drawing (.txt), a
folder of X\_Y.obx chunks, or a name from *obx help maps*. *obx* _MAP_ is short for *obx play*
_MAP_. Options may stand before or after operands, and every command takes
*--help*.

*--solid-layer* _NAME_
	Wherever a _MAP_ goes: the tile or object layer that holds the walls.

*--wall* _CHARS_, *--floor* _CHARS_, *--start* _CHARS_
	For *play*, *render* and *convert*: more characters of a drawing, beside
	*#* (wall), *.* (floor), space (void) and *@* or *S* (the start).

*--ascii*
	Wherever a game is drawn: use 7-bit characters only.

# COMMANDS

## play

Starts a new game in the generated dungeon, or on the maps as its levels.

*--seed* _N_
	From 0 to 2^64-1. The same seed gives the same game.

*--rules* _N_
	The rule set: the latest by default, 1 for the first game.

*--hero* ringer|chandler|ropewalker
	Who to play; the ringer by default.

*--hour* _N_
	From 0, the default, to 8. A later hour is a harder game.

*--daily*
	Today's run. The seed is the date in UTC, as in 20250131, and the heroes
	take turns.

*--walk*
	The bare map: no fog, monsters or items. Not saved without *--record*.

*--endless*
	A world made from the seed as you go.

*--live*
	Reloads the map whenever it is saved, and keeps the player's place. A fault
	shows over the last good map. Nothing is recorded.

*--level* _N_, *--at* _X_,_Y_
	Starts on that level, or that cell. The game sets no record.

*--record* _FILE_
	Saves the game in _FILE_, which must not exist.

## resume

Carries on with a recording, by default the latest unfinished one. *--list*
shows the runs with depth, turns, result and score.

## check

Reports every fault in maps, quests, worlds and folders of them; *-* is standard input.
A chunk stands for its world, which is checked once. It takes only paths: for a name
from *obx help maps* it exits with 2, and prints that map's path.

*--format* text|short|github|json
	*short* is one line for each diagnostic and nothing else; *github* is the
	same as workflow commands. JSON is one object for each map, each on its own
	line.

*--stdin-name* _NAME_
	Checks standard input as if it were saved as _NAME_.

*--explain*
	Says which layers, tiles and objects made a Tiled map's walls and start.

*--strict*
	Warnings fail too.

*--errors-only*
	Does not look for unreachable areas.

*--max-errors* _N_
	Shows at most _N_ of each code; 20 by default, 0 for all.

*--fix*
	Removes empty lines at either end and adds missing walls, in place. Adds no
	wall to a map with a bad character, and refuses a file that is read-only or
	has a second hard link.

*--quiet*
	Prints no report.

## solve

Searches a quest for a win, knowing everything, and prints it as a script. It
says whether the win is the shortest. With no win it exits 1, and says whether
there is none or it gave up.

*--max-states* _N_
	Gives up after trying _N_ states; 4000000 by default.

*--check*
	Takes many quests or a folder, and prints a line for each and no script. A
	wrong par fails too.

## replay

Runs scripts and recordings with no terminal. With *-*, each line of standard
input is carried out as it arrives. A folder stands for every .replay below it.
For programs that play there are *reset* [_SEED_], *save* _NAME_, *restore* _NAME_,
*print map* and *print actions*; see bots.md.

*--tap*
	Prints TAP version 13, a test for each script.

*--watch*
	Shows the game in the terminal, to pause, seek in or take over.

*--update*
	Writes the files that *expect frame* compares with.

*--force*
	Lets *--update* write a frame that lies outside both the script's folder and
	the working folder, or behind a link or a name that begins with a dot.

*--cast* _FILE_
	Films the game as asciicast v2.

*--theme* _NAME_, *--colours* _N_
	The film's theme (*dark*, *light*, *colour-blind* or *mono*) and colours
	(*24-bit*, *256*, *16*, *8* or *none*). The first of each is the default.

## render

Prints a whole map. *--png* draws it instead, with faults in red and unreachable
floor in blue.

## gen

Writes a valid, connected .obx map. _STYLE_ is rooms, cave or maze.

## convert

Converts any _MAP_ to .obx, Tiled (.tmx, .tmj, .json) or a world folder, going
by the name of _OUT_. *--chunk* sets a world's chunk size, 64x32 by default. *--force*
overwrites, but no command writes over a file that it reads.

# KEYS

Arrows, *hjklyubn* or the numpad
	Move, or strike a monster. *.* waits, *o* explores and *>* goes to the stairs.

*s*, *d*
	The hero's two moves.

*w*, *e*, *r*, *t*
	Use what is in the pack; *i* shows it.

*f*
	Snuffs or lights the candle.

Enter
	Takes what is underfoot, and agrees to a step that would kill.

*x*
	Looks at a cell, as pointing with the mouse does.

Escape
	The menu: a new run, the daily run, quests, past runs, the book, settings and help.

# THE .obx FORMAT

Rows of *0* (floor), *1* (wall) and space (void), with one *S* (the start). No
line is empty, and no floor has void among its eight neighbours.

# QUESTS

A .quest is an adventure in one text file. *obx help quests* prints one to
start from, *obx help things* lists what it can hold,
and quests.md is the reference. *obx tutorial* plays the first of those
that come with obx.

# SCRIPTS

A script has a header, then a command on each line. scripts.md has them all;
these belong to the game that *rules 2* chooses. Without that line a script
plays the first game.

Header
	*rules 2*, *hero* _NAME_, *hour* _N_

Commands
	*shove*, *dash*, *flare*, *seal*, *pull* and *swing*, each with a direction;
	*snuff*, *light*, *take* [_GIFT_], *swap* _ITEM_

Fields of *print state* and *expect*
	*hero*, *hour*, *biome*, *wax*, *light*, *gloom*, *danger*, *pack*, *goals*,
	*keys*, *sign*, and each of the hero's moves

# FILES

_$XDG_STATE_HOME/obx/_
	Recordings; _~/.local/state/obx/_ by default.

_$XDG_CONFIG_HOME/obx/config.ini_
	Keys, theme, colours, animations, zoom, minimap, pane and ASCII; under _~/.config_ by default.

_$XDG_DATA_HOME/obx/quests/_
	Your own quests, for the menu; under _~/.local/share_ by default.

_$XDG_CACHE_HOME/obx/runs.json_
	What the book has read from the recordings; under _~/.cache_ by default. It may be deleted.

# ENVIRONMENT

*TERM* names the terminal. *COLORTERM*=truecolor turns 24-bit colour on, and
*NO_COLOR* turns colour off. Outside a UTF-8 locale, and in an East Asian one,
only ASCII is drawn. *ESCDELAY* is the milliseconds that a lone Escape waits.

# EXIT STATUS

0 if all is well. 1 if the input is at fault: an invalid map, a failed
expectation, a diverged recording. 2 if the job could not be done.

# EXAMPLES

```
obx tutorial
obx play --hero chandler --seed 7
obx help quests > mine.quest && obx play --live mine.quest
obx gen --style cave --size 200x80 --seed 3 | obx check -
printf 'rules 2\\nseed 7\\nexplore\\nprint screen\\n' | obx replay -
```

# SEE ALSO

The manual in _share/doc/obx_: guide.md, screen.md, rules-1.md, quests.md, maps.md, tile-maps.md,
editors.md, scripts.md, bots.md and terminals.md.
