#include "rules2/content/vaults.h"

/* clang-format off */
/* From its door the eye takes in a quarter circle, so no guard stands in the near corners. */
const char *const vault_drawings[BIOME_BELFRY][VAULTS_A_BIOME] = {
    [BIOME_CISTERNS] = {
        /* The moat: eels round an island. */
        "|#########\n"
        "|#*~~~~~*#\n"
        "|#~~...~~#\n"
        "|#E~!I.~E#\n"
        "|#~~...~~#\n"
        "|#~~~.~~~#\n"
        "|#~j~.~j~#\n"
        "|#.......#\n"
        "|####'####\n"
        "legend E water\n"
        "legend E eel\n",

        /* The drain: the way in runs beside a current, under a gaffer's eye. */
        "|#########\n"
        "|#.!gIg..#\n"
        "|#*.....*#\n"
        "|#:{{.}}:#\n"
        "|#.......#\n"
        "|#:{{.}}:#\n"
        "|#.......#\n"
        "|####'####\n",

        /* The sluice gate: strike it, and the guard goes down the drain. */
        "|#########\n"
        "|#I!:::.*#\n"
        "|#..rWr..#\n"
        "|#...j...#\n"
        "|#.......#\n"
        "|#...=...#\n"
        "|#.......#\n"
        "|####'####\n",

        /* The wash house: dry stores behind wet floor. */
        "|#########\n"
        "|#.!.*.|.#\n"
        "|#D..)..D#\n"
        "|#~~~~~~~#\n"
        "|#~~~E~~~#\n"
        "|#.......#\n"
        "|####'####\n"
        "legend E water\n"
        "legend E eel\n",

        /* The well: archers across deep water. */
        "| #######\n"
        "|##.!I.*##\n"
        "|#a.....a#\n"
        "|#..~~~..#\n"
        "|#..~:~..#\n"
        "|#.j~~~j.#\n"
        "|##..|..##\n"
        "| ###'###\n",

        /* The whirlpool: the current goes round, and so do the leeches. */
        "|#########\n"
        "|#.j.*.j.#\n"
        "|#.}}}}v.#\n"
        "|#.^.(|v.#\n"
        "|#.^.!.v.#\n"
        "|#.^{.{{.#\n"
        "|#...g...#\n"
        "|#.......#\n"
        "|####'####\n"},

    [BIOME_CHANDLERY] = {
        /* The dipping room: one knock on the brazier, and it all goes up. */
        "|#########\n"
        "|#..!I...#\n"
        "|#%t%%%t%#\n"
        "|#%%%%%%%#\n"
        "|#.%%m%%.#\n"
        "|#...U...#\n"
        "|#.......#\n"
        "|####'####\n"
        "legend t oil\n"
        "legend t tallow\n"
        "legend m oil\n"
        "legend m moth\n",

        /* The powder store: squibs asleep round the altar. */
        "|#########\n"
        "|#q.!I..q#\n"
        "|#.%%%%%.#\n"
        "|#*%.q.%*#\n"
        "|#.%%.%%.#\n"
        "|#..r.r..#\n"
        "|#.......#\n"
        "|####'####\n",

        /* The moth trap: go in with your candle out. */
        "|#########\n"
        "|#m.!I..m#\n"
        "|#..m.m..#\n"
        "|#*.....*#\n"
        "|#\"\"...\"\"#\n"
        "|#.......#\n"
        "|####'####\n",

        /* The vat hall: wax for whoever spills it. */
        "|#########\n"
        "|#|..!..|#\n"
        "|#.t...t.#\n"
        "|#.0.*.0.#\n"
        "|#...l...#\n"
        "|#.......#\n"
        "|#.......#\n"
        "|####'####\n",

        /* The drying loft: a wick among the racks. */
        "|#########\n"
        "|#.(.!.|.#\n"
        "|#\"\"...\"\"#\n"
        "|#.w.*lw.#\n"
        "|#\"\"...\"\"#\n"
        "|#\"\"...\"\"#\n"
        "|####'####\n",

        /* The slide: oil from wall to wall, and a boar. */
        "|#########\n"
        "|#*.!I..*#\n"
        "|#d..b..d#\n"
        "|#%%%%%%%#\n"
        "|#%%%|%%%#\n"
        "|#%%%%%%%#\n"
        "|#.......#\n"
        "|####'####\n"},

    [BIOME_OSSUARY] = {
        /* The quiet way: one path between the bones. */
        "|#########\n"
        "|#V.!I..V#\n"
        "|#,,,.,,,#\n"
        "|#,*,..,,#\n"
        "|#z,,,.,z#\n"
        "|#,,,..,,#\n"
        "|#,,,.,,,#\n"
        "|####'####\n",

        /* The wake: mourners stand still while the brazier burns. */
        "|#########\n"
        "|#_.!I.._#\n"
        "|#.M...M.#\n"
        "|#.......#\n"
        "|#..,.,..#\n"
        "|#.U...z.#\n"
        "|#.......#\n"
        "|####'####\n",

        /* The choir: a cantor, and a bell to stop its mouth. */
        "|#########\n"
        "|#*.!I..*#\n"
        "|#.C...C.#\n"
        "|#.......#\n"
        "|#.A.z...#\n"
        "|#_....._#\n"
        "|####'####\n",

        /* The charnel: the dead lie thick on their goods. */
        "|#########\n"
        "|#z.!.|.z#\n"
        "|#,z.*.z,#\n"
        "|#,,.3.,,#\n"
        "|#_,,.,,_#\n"
        "|#.......#\n"
        "|####'####\n",

        /* The reliquary: spikes before it, and a crier beside it. */
        "|#########\n"
        "|#c.!I..V#\n"
        "|#.`````.#\n"
        "|#*.....*#\n"
        "|#.,,,,,.#\n"
        "|#.......#\n"
        "|####'####\n",

        /* The duellist's tomb. */
        "|  #####\n"
        "| ##.!.##\n"
        "|##.|.2.##\n"
        "|#_..f.._#\n"
        "|#*.z.z.*#\n"
        "|##.....##\n"
        "| ###'###\n"},

    [BIOME_FOUNDRY] = {
        /* The casting floor: cross between two pours. */
        "|#########\n"
        "|#*.!I..*#\n"
        "|#.G...a.#\n"
        "|#OOOOOOO#\n"
        "|#OOOOOOO#\n"
        "|#.......#\n"
        "|####'####\n",

        /* The gantry: a narrow way, and bellows to clear it. */
        "|#########\n"
        "|#B.!I..B#\n"
        "|#*.....*#\n"
        "|#:::.:::#\n"
        "|#:::.:::#\n"
        "|#::r.r::#\n"
        "|#.......#\n"
        "|####'####\n",

        /* The chain gang. */
        "|#########\n"
        "|#*.!I..*#\n"
        "|#p.....p#\n"
        "|#..:.:..#\n"
        "|#p.....p#\n"
        "|#.....A.#\n"
        "|#.......#\n"
        "|####'####\n",

        /* The tuning room: bells swing across the way in. */
        "|#########\n"
        "|#.!.*.].#\n"
        "|#T..|..a#\n"
        "|#-------#\n"
        "|#.......#\n"
        "|#-------#\n"
        "|#.......#\n"
        "|####'####\n",

        /* The slag pit: boars, and nothing behind you but the drop. */
        "|#########\n"
        "|#b.*I!.b#\n"
        "|#...\\...#\n"
        "|#.......#\n"
        "|#.......#\n"
        "|#::...::#\n"
        "|####'####\n",

        /* The furnace mouth. */
        "| #######\n"
        "|##.!|4.##\n"
        "|#U..G..U#\n"
        "|#..OOO..#\n"
        "|#.qOOOq.#\n"
        "|##.....##\n"
        "| ###'###\n"},
};

const char belfry_drawing[] =
    "|     #############\n"
    "|   ###.....$.....###\n"
    "|  ##..u.........u..##\n"
    "| ##...Z....N....Z...##\n"
    "|##:.....#.....#.....:##\n"
    "|#::..A...........A..::#\n"
    "|#:.....~~.....%%.....:#\n"
    "|#*.....~~..#..%%.....*#\n"
    "|#:.....~......%......:#\n"
    "|#::..c.....R.....a..::#\n"
    "|##:.....#..A..#.....:##\n"
    "| ##.................##\n"
    "|  ##..*.........*..##\n"
    "|   ###...........###\n"
    "|     #####...#####\n"
    "|         #!.|#\n"
    "|         #.@.#\n"
    "|         #####\n"
    "legend N Sexton wandering\n";
/* clang-format on */
