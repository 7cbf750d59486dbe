#include "cli/help.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/words.h"
#include "cli/options.h"
#include "cli/shipped.h"
#include "cli/things.h"

#define HELP_WIDTH 79

#define SOLID_LAYER_HELP "  --solid-layer NAME  the layer of a Tiled map that holds the walls\n"
#define DRAWING_HELP                                                                               \
    "  --wall CHARS        in a .txt drawing, more characters for wall, beside #\n"                \
    "  --floor CHARS       more for floor, beside .\n"                                             \
    "  --start CHARS       more for the start, beside @ and S\n"

static const char play_details[] =
    "Starts a new game in the generated dungeon, or on your maps as its levels.\n"
    "In the game, ? shows the keys and q quits. Every turn is saved as you play.\n"
    "\nOptions:\n"
    "  --seed N            the same N gives the same game (0 to 2^64-1)\n"
    "  --rules N           the rule set to play by (default: the latest)\n"
    "  --hero NAME         who to play: ringer (default), chandler or ropewalker\n"
    "  --hour N            a harder game, from 0 (the default) to 8\n"
    "  --daily             today's run: the seed and hero come from the date in UTC\n"
    "  --walk              the bare map: no fog, monsters or items, nothing saved\n"
    "  --endless           a world without end, made from the seed as you go\n"
    "  --live              reload the map whenever it is saved; nothing is recorded\n"
    "  --level N           start on that level; the game sets no record\n"
    "  --at X,Y            start on that cell; the game sets no record\n"
    "  --record FILE       save the game in FILE, which must not exist yet\n"
    "  --ascii             draw with 7-bit characters only\n" SOLID_LAYER_HELP DRAWING_HELP
    "\nExamples:\n"
    "  obx play --seed 7\n"
    "  obx play --walk castle.obx\n"
    "  obx play cellar.obx crypt.obx town.tmj\n"
    "  obx play tutorial\n"
    "  obx play --live --level 2 chapel.quest\n"
    "  obx play --endless --walk\n";

static const char resume_details[] =
    "Carries on with a recorded game, by default the latest unfinished one.\n"
    "\nOptions:\n"
    "  --list              list saved games with depth, turns, result and score\n"
    "  --ascii             draw with 7-bit characters only\n"
    "\nExamples:\n"
    "  obx resume --list\n"
    "  obx resume run.replay\n";

static const char check_details[] =
    "Reports every fault in maps, quests, worlds and folders; - is standard input.\n"
    "The exit status is 1 if a map is invalid and 2 if one cannot be read.\n"
    "\nOptions:\n"
    "  --format FORMAT     text (the default); short or github: a line a fault;\n"
    "                      or json: an object a line\n"
    "  --stdin-name NAME   check standard input as if it were saved as NAME\n"
    "  --explain           say what made a Tiled map's walls and start\n"
    "  --strict            count warnings as errors\n"
    "  --errors-only       do not look for unreachable areas; faster\n"
    "  --max-errors N      show at most N of each kind (default 20; 0 for all)\n"
    "  --fix               repair, in place, what has one obvious repair\n"
    "  --quiet             print no report; the exit status tells\n" SOLID_LAYER_HELP
    "\nExamples:\n"
    "  obx check castle.obx\n"
    "  obx check --strict --format json maps/\n"
    "  obx check --explain town.tmx\n"
    "  obx check --fix draft.obx\n";

static const char solve_details[] =
    "Searches a quest for a win, knowing everything, and prints it as a script.\n"
    "With no win the exit status is 1, and it says if there is none or it gave up.\n"
    "\nOptions:\n"
    "  --max-states N      give up after trying N states (default 4000000)\n"
    "  --check             take many quests or a folder, and print a line for each\n"
    "                      and no script; a wrong par fails too\n"
    "\nExamples:\n"
    "  obx solve chapel.quest > chapel.replay\n"
    "  obx solve --check quests/\n";

static const char replay_details[] =
    "Runs scripts and recordings with no terminal. With -, each line of standard\n"
    "input is carried out as it arrives, so a program can play through a pipe,\n"
    "with 'print state', 'print map', 'print actions', 'save', 'restore' and 'reset'.\n"
    "A folder stands for every .replay below it. Begin a script with 'rules 2':\n"
    "without that line it plays the first game.\n"
    "\nOptions:\n"
    "  --tap               print TAP version 13, a test a script\n"
    "  --watch             show it in the terminal: pause, seek or take over\n"
    "  --update            write the files that 'expect frame' compares with\n"
    "  --force             let --update write a frame outside the script's and the\n"
    "                      working folder, or behind a link or a dot-name\n"
    "  --cast FILE         film it, as asciicast v2\n"
    "  --theme NAME        of the film: dark, light, colour-blind or mono\n"
    "  --colours N         of the film: 24-bit, 256, 16, 8 or none\n"
    "  --ascii             draw with 7-bit characters only\n"
    "\nExamples:\n"
    "  obx replay tests/\n"
    "  obx replay --watch run.replay\n"
    "  obx replay --cast run.cast run.replay\n"
    "  printf 'rules 2\\nseed 7\\nexplore\\nprint screen\\n' | obx replay -\n";

static const char render_details[] =
    "Prints a whole map, a line a row: # wall, . floor, S start, blank void.\n"
    "\nOptions:\n"
    "  --png FILE          draw a picture instead, with any faults marked\n" SOLID_LAYER_HELP
        DRAWING_HELP "\nExamples:\n"
    "  obx render castle.obx\n"
    "  obx render town.tmj --png town.png\n";

static const char gen_details[] =
    "Writes a valid, connected .obx map. A seed gives the same map everywhere.\n"
    "\nOptions:\n"
    "  --style STYLE       rooms, cave or maze\n"
    "  --size WxH          columns by rows\n"
    "  --seed N            0 to 2^64-1\n"
    "  -o, --output FILE   write to FILE, not to standard output\n"
    "\nExamples:\n"
    "  obx gen --style cave --size 200x80 --seed 3 -o cave.obx\n"
    "  obx gen --style maze --size 41x21 --seed 1 | obx check -\n";

static const char convert_details[] =
    "Converts any map to .obx, Tiled (.tmx, .tmj, .json) or a world folder. The\n"
    "name of OUT says which is written.\n"
    "\nOptions:\n"
    "  --chunk WxH         the size of a world's chunks\n"
    "  --force             replace OUT if it exists\n" SOLID_LAYER_HELP DRAWING_HELP "\nExamples:\n"
    "  obx convert dungeon.txt dungeon.obx\n"
    "  obx convert castle.obx castle.tmx\n"
    "  obx convert town.tmj town.obx --solid-layer Buildings\n"
    "  obx convert huge.obx huge/ --chunk 64x32\n";

static const char help_details[] =
    "Explains a command. 'obx help maps' lists the maps and quests that come with\n"
    "obx, 'obx help things' all that a quest can hold, with glyphs, and 'obx help\n"
    "quests' prints a small quest to start from.\n"
    "\nExamples:\n"
    "  obx help check\n"
    "  obx help maps\n"
    "  obx help quests > mine.quest\n";

static const char first_quest[] =
    "# A quest to start from. The manual's quests.md has every kind of line.\n"
    "#   obx help quests > mine.quest\n"
    "#   obx play --live mine.quest     reloads on each save\n"
    "#   obx solve mine.quest           proves that it can be won\n"
    "#   obx help things                lists every glyph and name\n"
    "quest 1\n"
    "title \"My Quest\"\n"
    "give knife\n"
    "\n"
    "# A row begins with |. @ is the start, > the stairs and $ the Bell, which wins.\n"
    "level \"The Porch\"\n"
    "|##########\n"
    "|#@1.k.#..#\n"
    "|#...r.X.$#\n"
    "|##########\n"
    "legend 1 sign \"Mind the rat.\"\n"
    "legend k key brass\n"
    "legend X lock brass\n";

static Status command_help(int argc, char **argv);

static const Subcommand commands[] = {
    {"play", command_play, "[MAP...]", "start a new game", play_details},
    {"resume", command_resume, "[FILE]", "carry on with a saved game, or list them",
     resume_details},
    {"check", command_check, "PATH...", "find the faults in maps and quests", check_details},
    {"solve", command_solve, "QUEST", "find a win in a quest, and print it as a script",
     solve_details},
    {"replay", command_replay, "SCRIPT...", "run, watch or film scripts and recordings",
     replay_details},
    {"render", command_render, "MAP", "print a whole map, or draw it as a PNG", render_details},
    {"gen", command_gen, "", "generate a map", gen_details},
    {"convert", command_convert, "IN OUT", "turn one kind of map into another", convert_details},
    {"help", command_help, "[COMMAND]", "explain a command, with examples", help_details},
};

const char *help_nearest_command(const char *typed) {
    Suggestion suggestion = {.typed = typed};
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        suggestion_offer(&suggestion, commands[i].name);
    }
    return suggestion.nearest;
}

const Subcommand *help_find_command(const char *name) {
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        if (strcmp(name, commands[i].name) == 0) {
            return &commands[i];
        }
    }
    return NULL;
}

/* As many names to a line as fit in `width`, and at least one. */
static void print_map_names(const char *indent, size_t width) {
    Text names = {0};
    shipped_map_names(&names, "/");
    size_t column = 0;
    char *rest = names.bytes;
    for (const char *name; (name = strsep(&rest, "/"));) {
        bool fits = column > 0 && column + 1 + strlen(name) <= width;
        if (column > 0 && !fits) {
            putchar('\n');
            column = 0;
        }
        const char *gap = fits ? " " : indent;
        printf("%s%s", gap, name);
        column += strlen(gap) + strlen(name);
    }
    fputs(column > 0 ? "\n" : "", stdout);
    text_free(&names);
}

void help_print_overview(void) {
    puts("obx is a tactical roguelike for the terminal, with tools for its maps.\n"
         "\nUsage:\n"
         "  obx                    carry on with the latest game, or start one\n"
         "  obx MAP...             short for 'obx play MAP...'");
    for (size_t i = 0; i < COUNT_OF(commands); i++) {
        int used = (int)strlen(commands[i].name);
        printf("  obx %s %-*s%s\n", commands[i].name, 18 - used, commands[i].operands,
               commands[i].summary);
    }
    puts("  obx --version          print the version\n"
         "\nA MAP is an .obx, .quest, Tiled or .txt file, a world folder, or one of these:");
    print_map_names("  ", HELP_WIDTH);
    puts("\nExamples:\n"
         "  obx tutorial\n"
         "  obx --seed 7\n"
         "  obx gen --style cave --size 200x80 --seed 3 -o cave.obx\n"
         "  obx --walk cave.obx\n"
         "\nExit status: 0 fine, 1 the input is at fault, 2 the job could not be done.\n"
         "More: 'obx COMMAND --help', 'man obx', and ? in the game.");
}

void help_print_command(const Subcommand *command) {
    printf("Usage: obx %s%s%s%s\n\n%s", command->name,
           command->run == command_help ? "" : " [OPTION...]", *command->operands ? " " : "",
           command->operands, command->details);
}

static const char *nearest_topic(const char *typed) {
    Suggestion suggestion = {.typed = typed};
    suggestion_offer(&suggestion, "maps");
    suggestion_offer(&suggestion, "quests");
    suggestion_offer(&suggestion, "things");
    return suggestion.nearest ? suggestion.nearest : help_nearest_command(typed);
}

static Status command_help(int argc, char **argv) {
    if (argc > 2) {
        return options_fail(argv[0], "name one command");
    }
    const Subcommand *command = argc == 2 ? help_find_command(argv[1]) : NULL;
    if (argc < 2) {
        help_print_overview();
    } else if (command) {
        help_print_command(command);
    } else if (strcmp(argv[1], "maps") == 0) {
        print_map_names("", 0);
    } else if (strcmp(argv[1], "quests") == 0) {
        fputs(first_quest, stdout);
    } else if (strcmp(argv[1], "things") == 0) {
        things_print_catalogue();
    } else {
        const char *nearest = nearest_topic(argv[1]);
        return nearest
                   ? options_fail(argv[0], "no command '%s'; did you mean '%s'?", argv[1], nearest)
                   : options_fail(argv[0], "no command '%s'", argv[1]);
    }
    return STATUS_OK;
}
