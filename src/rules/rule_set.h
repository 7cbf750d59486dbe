/* A rule set is a folder behind this one table. Its game is a value whose type nothing else knows:
 * no globals, clock, floating point or I/O. A rule set with nothing to free, ask or say leaves NULL
 * in `describe`, `release`, `needs_confirming`, `events`, `narrate`, `tell_outcome` and `hint`. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "format/quest/quest.h"
#include "map/map.h"
#include "map/summary.h"
#include "rules/action.h"
#include "rules/event.h"
#include "rules/oracle.h"
#include "rules/percept.h"
#include "rules/preview.h"
#include "rules/travel.h"

#define LEGAL_ACTION_LIMIT 512

/* The parts of a game's memory, in the order in which a batch sends for them. */
typedef enum {
    PREFETCH_HEADS,
    PREFETCH_TURN,
    PREFETCH_LOOK,
    PREFETCH_GROUND,
    PREFETCH_STAGES
} PrefetchStage;

/* The legal steps, and each of the hero's moves: a bit for each direction. */
typedef struct {
    uint32_t steps, moves[HERO_MOVES];
} Headings;

/* The legal actions. Most are steps and moves, which are quicker to hand over as sets. */
typedef struct {
    Headings headings;
    int32_t other_count;
    Action others[LEGAL_ACTION_LIMIT];
} ActionSets;

/* The maps of a game's levels, as drawn. It stands outside the game's value and outlives it, and
 * copies of a game share it. */
typedef struct {
    bool is_generated; /* the rule set's own dungeon; it may keep its maps here, or have none */
    int32_t count;
    Map **maps;         /* `count` of them */
    const Quest *quest; /* if the maps are its levels; else NULL */
    struct SetPieces *set_pieces;
} Atlas;

/* Where a game begins. All 0 is the start of the first level. */
typedef struct {
    int32_t depth; /* at most the atlas's count */
    bool has_cell; /* else the level's start */
    Point cell;    /* floor, if the level has a map */
} Entrance;

static inline int32_t entrance_depth(Entrance entrance) {
    return int_max(entrance.depth, 1);
}

/* Always false. */
static inline bool entrance_refuse(Entrance entrance, Error *error) {
    return error_set(error, STATUS_TROUBLE,
                     "%d,%d is not free floor on level %d, so nobody can start there",
                     entrance.cell.x, entrance.cell.y, entrance_depth(entrance));
}

typedef struct {
    Atlas *atlas;
    uint64_t seed;
    bool is_arena; /* empty levels, which ACTION_PLACE and ACTION_GIVE set up */
    int32_t hero;  /* 0: the first */
    int32_t hour;
    Entrance entrance;
} GameSetup;

/* The fields of `print state` that not every rule set has. */
typedef enum {
    /* hp, max_hp, score, candle, each hero move by name, ground, goal, inventory, upgrades, offers,
     * monsters, items, marks, cause */
    FIELDS_FIGHTING = 1 << 0,
    /* hero, hour, biome, wax, light, gloom, danger, keys, goals, pack, sign; `heavy` in a mark */
    FIELDS_CANDLE = 1 << 1
} StateFields;

/* How the interface behaves round the game. Scripts press keys, so this is frozen with the rest. */
typedef struct {
    Size zoom;
    int32_t minimap_scale;
    bool has_pack_keys; /* each slot has a key; else a menu gives each kind of item a letter */
    bool has_menu;      /* Escape opens one, and a key starts a finished game again */
    bool drops_keys;    /* those typed ahead or held, when new danger appears */
    bool has_light;     /* the view shades cells by their light */
    bool shows_map;     /* as drawn and all at once, so there is nothing to explore */
} Manners;

/* A lesson for a newcomer: `before`, then the key of the script word `verb` if any, then `after`.
 */
typedef struct {
    const char *before, *verb, *after;
} Hint;

typedef struct {
    int32_t version;
    int32_t dungeon_depth; /* the `count` of a generated atlas */
    uint32_t action_kinds; /* a bit for each that its scripts have a word for */
    uint32_t state_fields;
    Manners manners;

    /* The catalogue. Ids run from 1 to the count. */
    int32_t thing_counts[THING_KIND_COUNT];
    const Lore *(*lore)(Thing thing);
    void (*describe)(Thing thing, Text *text);
    /* Every `intent` that a Sighting can have, then NULL. Without it, `expect` takes any word. */
    const char *const *intents;
    /* A paragraph for the help screen, or NULL. A glyph in backquotes stands out. */
    const char *primer;
    /* What its quests may name, and how they are solved. NULL if it plays none. */
    const QuestCatalogue *quest_catalogue;
    const Oracle *oracle;

    /* A game is `game_size` bytes, all 0 before its first start or copy; both reuse what it holds.
     * `release` frees that, but not the bytes. Starting fails if a map cannot be read, or
     * something is in the way at the entrance. */
    size_t game_size;
    bool (*start)(void *game, const GameSetup *setup, Error *error);
    void (*copy)(void *to, const void *from);
    void (*release)(void *game);
    uint64_t (*hash)(const void *game);

    /* A level of the dungeon as bare walls and floor, kept in the atlas, for walk mode. May be
     * NULL. */
    Map *(*dungeon_map)(Atlas *atlas, uint64_t seed, int32_t depth);

    /* These take an action whose fields are in range, and return NULL or why it is refused, as a
     * literal in lower case. A refusal changes nothing. `act` also refuses if a map cannot be read,
     * which that map's `failures` and `error` then show. */
    const char *(*check)(const void *game, Action action);
    const char *(*act)(void *game, Action action);
    /* Every action that `check` allows, but for `place` and `give`; an aimed item is listed once
     * for each thing worth aiming at. Returns the count. */
    int32_t (*legal_actions)(const void *game, Action actions[LEGAL_ACTION_LIMIT]);
    /* A quicker way to the same. May be NULL. */
    void (*legal_sets)(const void *game, ActionSets *sets);
    /* These two take an action that `check` allows. */
    void (*preview)(const void *game, Action action, Preview *preview);
    /* Whether a key should ask before doing it; if so, appends the question. */
    bool (*needs_confirming)(const void *game, Action action, Text *question);

    /* The next step; false when the journey is over. */
    bool (*travel)(const void *game, Travel *travel, Action *step);
    /* The way that TRAVEL_TO would take. */
    PathResult (*find_path)(const void *game, Point to, Path *path);

    void (*perceive)(const void *game, Percept *percept);
    /* May be NULL; `perceive` then runs after every action. */
    Glance (*glance)(const void *game);
    /* Fills area.w * area.h cells, row by row. The area may be anywhere. */
    void (*survey)(const void *game, Rect area, KnownCell *cells);
    /* A quicker way to the same, into arrays that are all 0. May be NULL; must not allocate. */
    void (*survey_plainly)(const void *game, Rect area, CellArrays arrays);
    /* Asks the processor for the memory that the next action and a look after it will read. Each
     * stage asks for a part, and reads only what those before it have asked for. May be NULL. */
    void (*prefetch)(const void *game, PrefetchStage stage);
    /* What is known of a block, at a cost that does not grow with its size. */
    Summary (*summarise)(const void *game, Rect block);

    /* Those of the latest action, or of the start. Returns the count. */
    int32_t (*events)(const void *game, Event events[EVENT_LIMIT]);
    /* Appends the sentence for one of them, if it has one. */
    Tone (*narrate)(const void *game, int32_t nth_event, Text *text);
    /* What dealt an EVENT_HURT or EVENT_DEATH: a monster, ground, item, move or gift. May be NULL.
     */
    Thing (*blame)(const void *game, int32_t nth_event);
    /* Of a finished game: "slain by a rat". */
    void (*tell_outcome)(const void *game, Text *text);
    /* A lesson that is of use now and not among the bits of `given`, to which it is added. */
    bool (*hint)(const void *game, uint64_t *given, Hint *hint);
} RuleSet;
