#include "api/stock.h"

#include <stdlib.h>

#include "api/stats.h"
#include "api/surroundings.h"
#include "base/file.h"
#include "base/memory.h"
#include "session/maps.h"
#include "session/things.h"

Stock *stock_new(void) {
    Stock *stock = memory_new(1, sizeof *stock);
    pthread_mutex_init(&stock->turn, NULL);
    atomic_init(&stock->users, 1);
    stock->parser = parser_new("script");
    stock->parser->setup.is_quiet = true;
    return stock;
}

/* The forms of one monster share a name, so the later ones get a number: "Sexton-2". */
static void list_things(Names *names, const RuleSet *rules, ThingKind kind) {
    names_add(names, "none");
    for (int32_t id = 1; id <= rules->thing_counts[kind]; id++) {
        const char *name = things_name(rules, kind, id);
        int32_t first = names_find(names, name);
        if (first < 0) {
            names_add(names, "%s", name);
        } else {
            names_add(names, "%s-%d", name, id - first + 1);
        }
    }
}

static void list_words(Names *names, const NameList *words) {
    for (int32_t i = 0; i < words->count; i++) {
        names_add(names, "%s", words->names[i]);
    }
}

static void make_lists(Stock *stock) {
    const RuleSet *rules = stock->owner->rules;
    const NameList *words = stock->grammar->vocabulary.lists;
    Names *lists = stock->lists;
    actions_number(stock->owner, &stock->numbering, &lists[OBX_ACTIONS]);
    surroundings_name_layers(&lists[OBX_LAYERS]);
    stats_name(rules, &lists[OBX_STATS]);
    list_words(&lists[OBX_STATUSES], &words[NAMES_STATUS]);
    list_things(&lists[OBX_GROUNDS], rules, THING_GROUND);
    list_things(&lists[OBX_MONSTERS], rules, THING_MONSTER);
    list_things(&lists[OBX_ITEMS], rules, THING_ITEM);
    list_things(&lists[OBX_HEROES], rules, THING_HERO);
    list_things(&lists[OBX_BIOMES], rules, THING_BIOME);
    names_add(&lists[OBX_FAMILIES], "none");
    list_words(&lists[OBX_FAMILIES], &words[NAMES_FAMILY]);
    names_add(&lists[OBX_INTENTS], "none");
    list_words(&lists[OBX_INTENTS], &words[NAMES_INTENT]);
    stock->words.intents.names = &lists[OBX_INTENTS];
    stock->words.families.names = &lists[OBX_FAMILIES];
}

/* A program may change its folder before a chunk is read or a recording is asked for. */
static void anchor_paths(Setup *setup) {
    char *here = realpath(".", NULL);
    for (int32_t i = 0; here && i < setup->map_count; i++) {
        SetupMap *map = &setup->maps[i];
        if (map->origin == ORIGIN_FILE && *map->path != '/') {
            char *whole = path_join(here, map->path);
            free(map->path);
            map->path = whole;
        }
    }
    free(here);
}

bool stock_open(Stock *stock, Error *error) {
    Setup *setup = &stock->parser->setup;
    anchor_paths(setup);
    stock->owner = setup_start_session(setup, error);
    if (!stock->owner) {
        return false;
    }
    pool_init(&stock->pool, stock->owner->rules->game_size);
    stock->grammar = grammar_new(setup->rules);
    stock->takes_turns = session_maps_change(stock->owner);
    make_lists(stock);
    return true;
}

Stock *stock_share(Stock *stock) {
    atomic_fetch_add(&stock->users, 1);
    return stock;
}

void stock_release(Stock *stock) {
    if (!stock || atomic_fetch_sub(&stock->users, 1) > 1) {
        return;
    }
    for (int32_t list = 0; list < LIST_COUNT; list++) {
        names_free(&stock->lists[list]);
    }
    actions_free(&stock->numbering);
    if (stock->owner) {
        pool_free(&stock->pool);
    }
    session_free(stock->owner);
    grammar_free(stock->grammar);
    parser_free(stock->parser);
    pthread_mutex_destroy(&stock->turn);
    free(stock);
}
