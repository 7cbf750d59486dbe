/* The first level teaches the game: each lesson once, when it is of use. */
#include "game/senses.h"
#include "ui/inner.h"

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

static const struct {
    const char *before;
    Verb verb; /* whose key follows, unless `after` is NULL */
    const char *after;
} lessons[LESSON_COUNT] = {
    [LESSON_EXPLORE] = {"Press ", VERB_EXPLORE, " to explore."},
    [LESSON_MARKS] = {"An attack lands on every x next turn. Step off them.", VERB_COUNT, NULL},
    [LESSON_SHOVE] = {"", VERB_SHOVE, " shoves. A monster that hits a wall is hurt, and reels."},
    [LESSON_SLEEPER] = {"Walk straight up to a sleeper and strike: the blow is tripled.",
                        VERB_COUNT, NULL},
    [LESSON_STRIKE] = {"Walk into a monster to strike. Wait (", VERB_WAIT,
                       ") for it to come, and you strike first."},
    [LESSON_DASH] = {"Outnumbered? ", VERB_DASH, " dashes away. A corridor takes them one by one."},
    [LESSON_SALVE] = {"Wounds do not heal with time. ", VERB_USE, " opens your pack."},
    [LESSON_STAIRS] = {"", VERB_DESCEND, " takes you to the stairs, and down."},
};

static uint64_t lessons_due(const Game *game) {
    const Creature *monsters[MONSTER_LIMIT];
    int32_t count = senses_monsters(game, monsters);
    int32_t hunters = 0;
    uint64_t due = 1 << LESSON_EXPLORE;
    for (int32_t i = 0; i < count; i++) {
        bool is_hunting = monsters[i]->mood == MOOD_HUNTING;
        hunters += is_hunting;
        due |= game->rules->attacks[monsters[i]->attack].damage > 0 ? 1 << LESSON_MARKS : 0;
        due |= monsters[i]->mood == MOOD_ASLEEP ? 1 << LESSON_SLEEPER : 1 << LESSON_STRIKE;
        due |= is_hunting && point_distance(monsters[i]->at, game->player.at) == 1
                   ? 1 << LESSON_SHOVE
                   : 0;
    }
    due |= hunters > 2 ? 1 << LESSON_DASH : 0;
    due |= 2 * game->player.health <= game->player.full_health ? 1 << LESSON_SALVE : 0;
    due |= game->level.goal_seen && game->atlas->count > 1 ? 1 << LESSON_STAIRS : 0;
    return due;
}

void hints_give(Ui *ui) {
    const Game *game = &ui->game;
    if (game->mode != MODE_ROGUE || game->depth > 1 || game->status != GAME_PLAYING ||
        ui->spectating) {
        return;
    }
    uint64_t due = lessons_due(game) & ~ui->lessons;
    if (due) {
        int32_t lesson = __builtin_ctzll(due);
        Text key = {0};
        if (lessons[lesson].after) {
            ui_append_key(ui, lessons[lesson].verb, &key);
            text_append(&key, lessons[lesson].after);
        }
        ui_say(ui, INK_KEY, "%s%s", lessons[lesson].before, text_string(&key));
        ui->lessons |= UINT64_C(1) << lesson;
        text_free(&key);
    }
}
