#include "rules1/hints.h"

#include "rules1/senses.h"

/* When several are due, the first comes first. */
typedef enum {
    LESSON_EXPLORE,
    LESSON_MARKS,
    LESSON_SHOVE,
    LESSON_SLEEPER,
    LESSON_STRIKE,
    LESSON_DASH,
    LESSON_SALVE,
    LESSON_STAIRS,
    LESSON_COUNT
} Lesson;

static const Hint lessons[LESSON_COUNT] = {
    [LESSON_EXPLORE] = {"Press ", "explore", " to explore."},
    [LESSON_MARKS] = {"An attack lands on every x next turn. Step off them.", NULL, ""},
    [LESSON_SHOVE] = {"", "shove", " shoves. A monster that hits a wall is hurt, and reels."},
    [LESSON_SLEEPER] = {"Walk straight up to a sleeper and strike: the blow is tripled.", NULL, ""},
    [LESSON_STRIKE] = {"Walk into a monster to strike. Wait (", "wait",
                       ") for it to come, and you strike first."},
    [LESSON_DASH] = {"Outnumbered? ", "dash", " dashes away. A corridor takes them one by one."},
    [LESSON_SALVE] = {"Wounds do not heal with time. ", "use", " opens your pack."},
    [LESSON_STAIRS] = {"", "descend", " takes you to the stairs, and down."},
};

static void find_due(const Game *game, bool is_due[LESSON_COUNT]) {
    const Creature *monsters[MONSTER_LIMIT];
    int32_t count = r1_senses_monsters(game, monsters);
    int32_t hunters = 0;
    for (int32_t i = 0; i < count; i++) {
        const Creature *monster = monsters[i];
        bool is_hunting = monster->mood == MOOD_HUNTING;
        hunters += is_hunting;
        is_due[LESSON_MARKS] |= game->rules->attacks[monster->attack].damage > 0;
        is_due[monster->mood == MOOD_ASLEEP ? LESSON_SLEEPER : LESSON_STRIKE] = true;
        is_due[LESSON_SHOVE] |= is_hunting && point_distance(monster->at, game->player.at) == 1;
    }
    is_due[LESSON_EXPLORE] = true;
    is_due[LESSON_DASH] = hunters > 2;
    is_due[LESSON_SALVE] = 2 * game->player.health <= game->player.full_health;
    is_due[LESSON_STAIRS] = game->level.goal_seen && game->atlas->count > 1;
}

bool r1_hints_next(const void *self, uint64_t *given, Hint *hint) {
    const Game *game = self;
    if (game->is_arena || game->depth > 1 || game->status != GAME_PLAYING) {
        return false;
    }
    bool is_due[LESSON_COUNT] = {false};
    find_due(game, is_due);
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        if (is_due[lesson] && !(*given >> lesson & 1)) {
            *given |= UINT64_C(1) << lesson;
            *hint = lessons[lesson];
            return true;
        }
    }
    return false;
}
