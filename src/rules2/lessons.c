#include "rules2/lessons.h"

/* The most urgent first. */
typedef enum {
    LESSON_HEAVY,
    LESSON_PLAIN,
    LESSON_DARK,
    LESSON_SHOVE,
    LESSON_FLARE,
    LESSON_PULL,
    LESSON_BREATH,
    LESSON_SALVE,
    LESSON_SLEEPER,
    LESSON_SWAP,
    LESSON_BELL,
    LESSON_SCONCE,
    LESSON_SNUFF,
    LESSON_STAIRS,
    LESSON_EXPLORE,
    LESSON_COUNT
} Lesson;

static const Hint lessons[LESSON_COUNT] = {
    [LESSON_HEAVY] = {.before =
                          "A heavy attack lands on the bright marks next turn, on monsters too."},
    [LESSON_PLAIN] = {"Faint marks are within its reach. Wait (", "wait",
                      ") for it to come, then walk into it to strike."},
    [LESSON_DARK] = {"In the dark you see only the next cell, and gloom grows. ", "light",
                     " lights your candle."},
    [LESSON_SHOVE] = {"", "shove", " shoves. A monster that hits anything is hurt, and reels."},
    [LESSON_FLARE] = {"", "flare", " spends wax on a jet of flame, three cells long."},
    [LESSON_PULL] = {"", "pull", " drags a monster in a straight line to you, and it reels."},
    [LESSON_BREATH] =
        {.before = "While you are hunted, moves recover as you strike or wait, not as you walk."},
    [LESSON_SALVE] =
        {.before = "Wounds do not heal with time. The keys beside your pack use what is in it."},
    [LESSON_SLEEPER] = {.before = "A blow on a monster that has not seen you does double."},
    [LESSON_SWAP] = {"", "swap", " leaves something from your pack, and takes this."},
    [LESSON_BELL] = {.before = "Strike a hanging bell, and every monster within 3 of it reels."},
    [LESSON_SCONCE] = {.before = "Walk into a sconce to light it for good."},
    [LESSON_SNUFF] = {"One candle must last the run. By other light, ", "snuff",
                      " snuffs it and saves wax."},
    [LESSON_STAIRS] = {"", "descend", " takes you to the nearest stairs. Each has its own gifts."},
    [LESSON_EXPLORE] = {"Press ", "explore", " to explore."},
};

static uint64_t due_if(bool is_due, Lesson lesson) {
    return (uint64_t)is_due << lesson;
}

static uint64_t due_for_monster(const Game *game, const Actor *monster) {
    int32_t distance = point_distance(monster->at, game->hero.at);
    Move first = hero_rules[game->hero_kind].moves[0];
    bool is_hunting = monster->mood == MOOD_HUNTING;
    return due_if(attack_rules[monster->attack].damage > 0, LESSON_HEAVY) |
           due_if(monster->is_armed, LESSON_PLAIN) |
           due_if(monster->mood == MOOD_ASLEEP, LESSON_SLEEPER) |
           due_if(is_hunting && game->move_waits[0] + game->move_waits[1] > 0, LESSON_BREATH) |
           due_if(is_hunting && distance == 1 && first == MOVE_SHOVE, LESSON_SHOVE) |
           due_if(is_hunting && distance <= 3 && first == MOVE_FLARE, LESSON_FLARE) |
           due_if(is_hunting && distance <= 4 && first == MOVE_PULL, LESSON_PULL);
}

static bool is_near(const Game *game, int32_t ground) {
    for (int32_t i = 0; i < 25; i++) {
        Point p = point_add(game->hero.at, (Point){i % 5 - 2, i / 5 - 2});
        if (game_sees(game, p) && floor_ground(&game->floor, p) == ground) {
            return true;
        }
    }
    return false;
}

bool lessons_next(const Game *game, uint64_t *given, Hint *hint) {
    const Floor *floor = &game->floor;
    if (game->is_arena || game->atlas->quest || game->depth > 1 || game->hour > HOUR_PLAIN ||
        game->status != GAME_PLAYING) {
        return false;
    }
    bool is_lamplit = plane_has(&floor->glow, game->hero.at);
    uint64_t due =
        due_if(true, LESSON_EXPLORE) | due_if(!game->is_candle_lit && !is_lamplit, LESSON_DARK) |
        due_if(2 * game->hero.health <= game->hero.full_health, LESSON_SALVE) |
        due_if(floor_cell(floor, game->hero.at).item != ITEM_NONE, LESSON_SWAP) |
        due_if(game->turn > 0 && is_near(game, GROUND_HANGING_BELL), LESSON_BELL) |
        due_if(game->turn > 0 && is_near(game, GROUND_SCONCE), LESSON_SCONCE) |
        due_if(game->turn > 20 && is_lamplit && game->is_candle_lit, LESSON_SNUFF) |
        due_if(floor->way_count > 0 && floor->ways[0].is_seen && !game_is_last_floor(game),
               LESSON_STAIRS);
    for (int32_t i = 0; i < floor->monster_count; i++) {
        if (floor->monsters[i].is_shown) {
            due |= due_for_monster(game, &floor->monsters[i]);
        }
    }
    due &= ~*given;
    if (!due) {
        return false;
    }
    int32_t lesson = row_take(&due);
    *given |= UINT64_C(1) << lesson;
    *hint = lessons[lesson];
    return true;
}
