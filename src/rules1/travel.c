#include "rules1/travel.h"

#include "path/search.h"
#include "rules1/narrate.h"
#include "rules1/senses.h"

#define RUN_LIMIT 1000
#define EXPLORE_CELL_LIMIT 40000
#define STRIKING_DISTANCE 2

typedef struct {
    const Game *game;
    bool allows_harm;
} Memory;

/* A chasm is never a way; the player has to jump on purpose. */
static bool is_passable(const Memory *memory, Point p) {
    Terrain terrain = r1_senses_spot(memory->game, p).terrain;
    return terrain_is_safe(terrain) ||
           (terrain_is_open(terrain) && terrain != TERRAIN_CHASM &&
            (memory->allows_harm || r1_senses_ground_damage(memory->game, p) == 0));
}

static void read_memory(void *self, Point corner, uint64_t rows[PATH_BLOCK]) {
    const Memory *memory = self;
    Rect seen = rect_intersect((Rect){corner.x, corner.y, PATH_BLOCK, PATH_BLOCK},
                               memory->game->level.seen_bounds);
    for (int32_t y = seen.y; y < seen.y + seen.h; y++) {
        for (int32_t x = seen.x; x < seen.x + seen.w; x++) {
            rows[y - corner.y] |= (uint64_t)is_passable(memory, (Point){x, y}) << (x - corner.x);
        }
    }
}

PathResult r1_travel_path(const Game *game, Point to, Path *path) {
    Memory memory = {.game = game};
    PathResult result = path_find((PathGround){&memory, read_memory}, game->player.at, to, path);
    memory.allows_harm = true;
    return result == PATH_NONE
               ? path_find((PathGround){&memory, read_memory}, game->player.at, to, path)
               : result;
}

static bool is_worth_a_visit(const Game *game, Point p) {
    bool borders_dark = false;
    for (Direction d = DIR_N; d < DIR_COUNT; d += 2) {
        borders_dark |= r1_senses_spot(game, point_step(p, d)).terrain == TERRAIN_UNSEEN;
    }
    return borders_dark || r1_senses_spot(game, p).item;
}

static Halt plan(Travel *travel, const Game *game) {
    PathResult result = r1_travel_path(game, travel->target, &travel->path);
    travel->path_index = 1;
    return result == PATH_FOUND ? HALT_NONE : result == PATH_NONE ? HALT_NO_PATH : HALT_GAVE_UP;
}

/* On a vast level there is no end to exploring, so it leans towards the goal. */
static int32_t cost_of_visit(const Game *game, SearchNode node) {
    Point apart = point_sub(node.at, game->level.goal);
    bool is_handy = r1_senses_spot(game, node.at).item && node.steps <= 2 * SIGHT_RADIUS;
    return node.steps +
           (game->level.vast && !is_handy ? 2 * (int_abs(apart.x) + int_abs(apart.y)) : 0);
}

static bool find_unexplored(const Game *game, bool allows_harm, Point *target) {
    Memory memory = {.game = game, .allows_harm = allows_harm};
    Search search = search_from(game->player.at);
    int32_t best = INT32_MAX;
    for (int32_t i = 0; i < search.count && search.nodes[i].steps < best && i < EXPLORE_CELL_LIMIT;
         i++) {
        SearchNode node = search.nodes[i];
        if (i > 0 && is_worth_a_visit(game, node.at) && cost_of_visit(game, node) < best) {
            best = cost_of_visit(game, node);
            *target = node.at;
        }
        for (Direction d = DIR_N; d < DIR_COUNT; d += 2) {
            Point next = point_step(node.at, d);
            if (!search_has(&search, next) && is_passable(&memory, next)) {
                search_add(&search, i, next);
            }
        }
    }
    search_free(&search);
    return best != INT32_MAX;
}

/* With nothing left to see, exploring leads to the way on. */
static Halt plan_exploring(Travel *travel, const Game *game) {
    const Level *level = &game->level;
    if (level->vast && level->goal_seen && point_equal(level->goal, game->player.at)) {
        return HALT_EXPLORED;
    }
    travel->target = level->goal;
    if (level->vast && level->goal_seen && plan(travel, game) == HALT_NONE) {
        travel->heads_for_goal = true;
        return HALT_NONE;
    }
    if (find_unexplored(game, false, &travel->target)) {
        return plan(travel, game);
    }
    travel->heads_for_goal = level->goal_seen;
    if (!level->goal_seen) {
        return find_unexplored(game, true, &travel->target) ? plan(travel, game) : HALT_EXPLORED;
    }
    travel->target = level->goal;
    return travel->steps > 0 || point_equal(level->goal, game->player.at) ? HALT_EXPLORED
                                                                          : plan(travel, game);
}

static Halt follow_path(Travel *travel, const Game *game, Direction *step) {
    Halt halt = HALT_NONE;
    if (travel->kind == TRAVEL_EXPLORE &&
        (travel->steps == 0 ||
         (!travel->heads_for_goal && !is_worth_a_visit(game, travel->target)))) {
        halt = plan_exploring(travel, game);
    } else if (travel->steps == 0) {
        halt = plan(travel, game);
    }
    if (halt != HALT_NONE || travel->path_index >= travel->path.count) {
        return halt != HALT_NONE ? halt : HALT_DONE;
    }
    Point next = travel->path.cells[travel->path_index++];
    *step = direction_towards(game->player.at, next);
    return point_distance(game->player.at, next) == 1 ? HALT_NONE : HALT_DONE;
}

static bool is_open_towards(const Game *game, Direction direction) {
    return terrain_is_open(r1_senses_spot(game, point_step(game->player.at, direction)).terrain);
}

/* Stops where a side opens, or on anything underfoot. */
static Halt run_on(Travel *travel, const Game *game, Direction *step) {
    uint32_t sides = 0;
    if (!direction_is_diagonal(travel->direction)) {
        sides |= is_open_towards(game, direction_turn(travel->direction, -2));
        sides |= 2U * is_open_towards(game, direction_turn(travel->direction, 2));
    }
    bool has_opened = travel->steps > 1 && (sides & ~travel->sides);
    bool is_landmark = terrain_is_way_on(r1_senses_spot(game, game->player.at).terrain);
    bool is_blocked = r1_game_check(game, (Action){.kind = ACTION_MOVE,
                                                   .direction = travel->direction}) != REFUSAL_NONE;
    travel->sides = sides;
    *step = travel->direction;
    return travel->steps == RUN_LIMIT ||
                   (travel->steps > 0 && (has_opened || is_landmark || is_blocked))
               ? HALT_DONE
               : HALT_NONE;
}

static Halt heed_news(const Travel *travel, const Game *game) {
    Halt halt = HALT_NONE;
    for (int32_t i = 0; i < game->news_count; i++) {
        NewsKind kind = game->news[i].kind;
        if (kind == NEWS_CANDLE_LOW || kind == NEWS_CANDLE_OUT) {
            halt = HALT_CANDLE;
        } else if (travel->kind != TRAVEL_TO && (kind == NEWS_GOAL_SEEN || kind == NEWS_PICK_UP)) {
            halt = HALT_FOUND;
        }
    }
    return game->player.health < travel->health ? HALT_HURT : halt;
}

static Halt halt_for(Travel *travel, const Creature *monster) {
    snprintf(travel->reason, sizeof travel->reason, "you stop: %s %s is %s",
             r1_narrate_article(monster->species), r1_species_entry(monster->species)->lore.name,
             travel->steps > 0 ? "in sight" : "too near");
    return HALT_MONSTER;
}

/* With a monster awake in sight, travel goes a step at a time; with a hunter near, not at all. */
static Halt heed_monsters(Travel *travel, const Game *game) {
    const Creature *monsters[MONSTER_LIMIT];
    int32_t count = r1_senses_monsters(game, monsters);
    int32_t sleepers = 0;
    for (int32_t i = 0; i < count; i++) {
        const Creature *monster = monsters[i];
        bool is_near = monster->mood == MOOD_HUNTING &&
                       point_distance(monster->at, game->player.at) <= STRIKING_DISTANCE;
        bool is_news = monster->mood == MOOD_ASLEEP ? ++sleepers > travel->sleepers : true;
        if (sight_has(&game->sight, monster->at) && (travel->steps > 0 ? is_news : is_near)) {
            return halt_for(travel, monster);
        }
    }
    travel->sleepers = int_max(travel->sleepers, sleepers);
    return HALT_NONE;
}

static Halt heed_step(Travel *travel, const Game *game, Direction step) {
    Point next = point_step(game->player.at, step);
    const Creature *monster = r1_senses_monster_at(game, next);
    if (monster) {
        return halt_for(travel, monster);
    }
    if (r1_senses_ground_damage(game, next) > 0) {
        return HALT_HAZARD;
    }
    return r1_senses_marked_damage(game, next) > 0 ? HALT_MARKED : HALT_NONE;
}

static Halt choose_step(Travel *travel, const Game *game, Direction *step) {
    if (travel->kind == TRAVEL_STAIRS) {
        if (!game->level.goal_seen) {
            return HALT_NO_GOAL;
        }
        travel->kind = TRAVEL_TO;
        travel->target = game->level.goal;
    }
    bool has_arrived = travel->kind == TRAVEL_TO && point_equal(travel->target, game->player.at);
    if (has_arrived || game->status != GAME_PLAYING) {
        return HALT_DONE;
    }
    Halt halt = heed_monsters(travel, game);
    if (halt == HALT_NONE && travel->steps > 0) {
        halt = heed_news(travel, game);
    }
    if (halt == HALT_NONE) {
        halt = travel->kind == TRAVEL_RUN ? run_on(travel, game, step)
                                          : follow_path(travel, game, step);
    }
    return halt == HALT_NONE ? heed_step(travel, game, *step) : halt;
}

Halt r1_travel_next(Travel *travel, const Game *game, Direction *step) {
    static const char *const reasons[HALT_COUNT] = {
        [HALT_NO_PATH] = REFUSAL_NO_PATH,
        [HALT_GAVE_UP] = REFUSAL_GAVE_UP,
        [HALT_NO_GOAL] = "you have not found the way on yet",
        [HALT_EXPLORED] = "there is nothing left to explore",
        [HALT_HURT] = "you stop: you are hurt",
        [HALT_HAZARD] = "you stop: the ground ahead would hurt you",
        [HALT_MARKED] = "you stop: an attack is about to land ahead",
        [HALT_CANDLE] = "you stop: your candle is failing"};
    Halt halt = choose_step(travel, game, step);
    if (reasons[halt]) {
        snprintf(travel->reason, sizeof travel->reason, "%s", reasons[halt]);
    }
    travel->health = game->player.health;
    travel->steps++;
    return halt;
}
