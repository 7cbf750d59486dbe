/* libobx: the game obx, for programs that play it. Build with `pkg-config --cflags --libs obx`.
 * bots.md, among obx's documents, has an example and says what each action, layer and stat is.
 *
 * Nothing here exits or prints. A call that fails returns NULL or a negative ObxResult, and
 * obx_error says why. Different games can be used on different threads at once; a call that takes a
 * const ObxGame only reads it, so several of those can share one.
 *
 * A game shows only what its player perceives; obx_hash alone rests on more. Its rule set fixes
 * the size and meaning of every list below, and a released rule set never changes. */
#ifndef OBX_H
#define OBX_H

#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif
#ifdef __GNUC__
#pragma GCC visibility push(default)
#endif

typedef struct ObxGame ObxGame;

typedef enum {
    OBX_OK = 0,
    OBX_REFUSED = 1,       /* no failure: the action cannot be done now, and nothing has changed */
    OBX_BAD_ARGUMENT = -1, /* nothing has changed */
    OBX_UNREADABLE = -2,   /* part of the map can no longer be read; that action was not taken */
    OBX_NO_MEMORY = -3     /* the game may be spoilt, and then fails all calls but obx_free */
} ObxResult;

/* Of the library that is running, as in "2.0.0". */
const char *obx_version(void);
/* Why this thread's latest call failed or was refused, as one printable line. It holds until the
 * next such call. */
const char *obx_error(void);

/* A new game from the header of a script, with paths relative to the working folder:
 *
 *     obx_new("obx 2\nrules 2\nhero chandler\nseed 7\nmap keep.obx\n")
 *
 * Lines that obx_command takes may follow the header, so a recording gives the game where it
 * stands. */
ObxGame *obx_new(const char *script);
/* An independent game at the same moment, with the same history. The two share their maps, and
 * either may be freed first. If those maps are not held whole (a world, a Tiled map, the endless
 * world, the dungeon of rules 1), calls on the two take turns; games from obx_new never do. */
ObxGame *obx_clone(const ObxGame *game);
/* The same, into a game that stems from the same obx_new. It reuses memory, and so is quicker. */
ObxResult obx_copy(ObxGame *to, const ObxGame *from);
/* Takes NULL too. Much of its memory is kept for the next clone, until all that stem from the same
 * obx_new are freed. */
void obx_free(ObxGame *game);
/* Starts again from the header alone, with this seed. */
ObxResult obx_reset(ObxGame *game, uint64_t seed);

/* Each list's ids run from 0 to its count less 1. */
typedef enum {
    OBX_ACTIONS = 0, /* "move n", "wait", "use knife monster0" */
    OBX_LAYERS = 1,  /* of the grid: "ground", "monster" */
    OBX_STATS = 2,   /* "hp", "monster0.dx", "pack.salve" */
    /* The values that layers and stats hold. In all but the first, 0 is "none". */
    OBX_STATUSES = 3,
    OBX_GROUNDS = 4,
    OBX_MONSTERS = 5,
    OBX_ITEMS = 6,
    OBX_HEROES = 7,
    OBX_BIOMES = 8,
    OBX_FAMILIES = 9,
    OBX_INTENTS = 10
} ObxList;

int32_t obx_count(const ObxGame *game, ObxList list);
/* It lasts as long as the game. */
const char *obx_name(const ObxGame *game, ObxList list, int32_t id);
/* The id of a name, in any letter case; OBX_BAD_ARGUMENT if there is none. */
int32_t obx_find(const ObxGame *game, ObxList list, const char *name);

/* Writes up to `capacity` of the actions that can be done now, lowest first, and returns how many
 * there are: 0 once the game is over, and never more than the count of OBX_ACTIONS. */
int32_t obx_legal_actions(ObxGame *game, int32_t *actions, size_t capacity);
/* Takes one of OBX_ACTIONS. */
ObxResult obx_step(ObxGame *game, int32_t action);
/* Carries out one line of a script: an action, at any cell ("use knife 10 7"); travel ("explore");
 * an arena's "place" or "give"; or "expect hash HEX". OBX_REFUSED if it stopped short, in which
 * case the steps before that stand. */
ObxResult obx_command(ObxGame *game, const char *line);

#define OBX_RADIUS_LIMIT 64

/* Fills whichever of these is not NULL:
 *
 *     grid[count of OBX_LAYERS][2 * radius + 1][2 * radius + 1]    rows, the player in the middle
 *     stats[count of OBX_STATS]
 *     mask[count of OBX_ACTIONS]                                   1 if it can be done now, else 0
 */
ObxResult obx_observe(ObxGame *game, int32_t radius, uint8_t *grid, int32_t *stats, int8_t *mask);

/* In place of an action, for obx_batch. */
#define OBX_RESET (-1)

/* For each of `count` games under one rule set: obx_step with actions[i], or obx_reset with
 * seeds[i] if that is OBX_RESET; then obx_observe, into the i-th part of each array. An action that
 * is refused does nothing, and goes unreported. With no `actions` it only observes, and with no
 * OBX_RESET it needs no `seeds`. The games are all different, and are played in no set order.
 * Arguments are checked before any is touched. If one fails, the others are still played, and the
 * result is its failure; its part of the arrays may then be left as it was. */
ObxResult obx_batch(ObxGame *const *games, size_t count, const int32_t *actions,
                    const uint64_t *seeds, int32_t radius, uint8_t *grids, int32_t *stats,
                    int8_t *masks);

/* The hash of `print state` and `expect hash`: the same on every machine. */
ObxResult obx_hash(const ObxGame *game, uint64_t *hash);
/* The game since its start or reset, as the text of a .replay. */
const char *obx_recording(ObxGame *game);
/* What `print screen` prints, with the latest action's messages; its layout may change. This text
 * and that of obx_recording hold until either is next called on the game, or it is freed. */
const char *obx_screen(ObxGame *game);

#ifdef __GNUC__
#pragma GCC visibility pop
#endif
#ifdef __cplusplus
}
#endif

#endif
