#include "rules2/level/level.h"

#include <stddef.h>
#include <string.h>

#include "rules2/level/archive.h"
#include "rules2/level/authored.h"
#include "rules2/level/dungeon.h"
#include "rules2/level/wild.h"
#include "rules2/level/window.h"
#include "rules2/light.h"

#define LAID_OUT_BIOMES (BIOME_BELFRY - 1)
#define FAMILIES (FAMILY_COUNT - 1)
#define FIRST_TIER_OF_SHORT_CAMPAIGN 2

Biome level_first_biome(const Game *game) {
    return (Biome)(1 + hash_add(game->seed, 0) % LAID_OUT_BIOMES);
}

/* A campaign on bare maps stretches or squeezes the dungeon's five floors. */
static int32_t tier_of(const Game *game, int32_t depth) {
    int32_t count = game->atlas->count;
    if (game->atlas->is_generated) {
        return depth;
    }
    if (count <= 3) {
        return FIRST_TIER_OF_SHORT_CAMPAIGN + depth - 1;
    }
    return 1 + (depth - 1) * (DUNGEON_FLOORS - 2) / (count - 1);
}

/* Two biomes other than this one, and two families. Above the Belfry there is one way down. */
static void choose_descents(const Game *game, Floor *floor) {
    if (game->atlas->is_generated && game->depth == DUNGEON_FLOORS - 1) {
        floor->below[0] = (Descent){BIOME_BELFRY, FAMILY_NONE};
        return;
    }
    Rng rng = {~floor->seed};
    int32_t biome_step = rng_below(&rng, LAID_OUT_BIOMES - 1);
    int32_t family = rng_below(&rng, FAMILIES);
    for (int32_t i = 0; i < STAIRS_KINDS; i++) {
        int32_t steps = (biome_step + i) % (LAID_OUT_BIOMES - 1);
        floor->below[i] = (Descent){(Biome)(1 + ((int32_t)floor->biome + steps) % LAID_OUT_BIOMES),
                                    (Family)(1 + (family + i) % FAMILIES)};
    }
}

static void begin(Game *game, int32_t depth, Biome biome) {
    Floor *floor = &game->floor;
    memset(floor, 0, offsetof(Floor, open));
    archive_free(&game->archive);
    game->view.revision = 0;
    game->depth = depth;
    floor->seed = hash_add(hash_add(game->seed, (uint64_t)depth), biome);
    floor->biome = biome;
    floor->tier = tier_of(game, depth);
    floor->added_health = game->hour >= HOUR_TEMPER;
    choose_descents(game, floor);
}

static bool enter_map(Game *game, int32_t depth, Biome biome, Point start) {
    Map *map = game->atlas->maps[depth - 1];
    const Quest *quest = game->atlas->quest;
    bool is_furnished = quest ? quest->levels[depth - 1].populate : !game->is_arena;
    WindowTiles tiles;
    Reach reach = {0};
    bool is_read =
        window_read_first(map, start, &tiles) && (!is_furnished || reach_survey(map, &reach));
    if (is_read) {
        begin(game, depth, biome);
        game->floor.is_furnished = is_furnished;
        if (quest) {
            authored_begin(game);
        }
        if (is_furnished) {
            wild_plan(game, &reach);
        }
        window_open(game, map, start, &tiles);
    }
    search_free(&reach.search);
    return is_read;
}

bool level_enter(Game *game, int32_t depth, Biome biome) {
    if (!game->atlas->is_generated) {
        return enter_map(game, depth, biome, game->atlas->maps[depth - 1]->start);
    }
    begin(game, depth, biome);
    dungeon_make_floor(game);
    light_relight(&game->floor);
    return true;
}

static bool can_start_at(const Floor *floor, Point p) {
    return plane_has(&floor->open, p) && floor_ground(floor, p) != GROUND_CHASM &&
           !crowd_at(floor, p);
}

bool level_enter_first(Game *game, Entrance entrance, Error *error) {
    Floor *floor = &game->floor;
    int32_t last = entrance_depth(entrance);
    /* Each level says what biome lies below it. */
    for (int32_t depth = 1; depth <= last; depth++) {
        Biome biome = depth == 1 ? level_first_biome(game) : floor->below[0].biome;
        bool is_moved = depth == last && entrance.has_cell && !game->atlas->is_generated;
        if (is_moved ? !enter_map(game, depth, biome, entrance.cell)
                     : !level_enter(game, depth, biome)) {
            *error = game->atlas->maps[depth - 1]->error;
            return false;
        }
    }
    if (!entrance.has_cell) {
        return true;
    }
    Point p = floor_from_level(floor, entrance.cell);
    if (!can_start_at(floor, p)) {
        return entrance_refuse(entrance, error);
    }
    crowd_move(floor, &game->hero, p);
    return true;
}

const char *level_title(const Game *game) {
    const Quest *quest = game->atlas->quest;
    const char *title = quest ? quest->levels[game->depth - 1].title : NULL;
    return title ? title : biome_rules[game->floor.biome].title;
}
