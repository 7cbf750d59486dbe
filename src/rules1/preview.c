#include "rules1/preview.h"

#include <string.h>

#include "rules1/catalogue.h"
#include "rules1/senses.h"

#define PREVIEW_RADIUS (SIGHT_RADIUS + 2)

static const char *note_of(const Game *future, const Creature *now, const Creature *then) {
    if (then->health < now->health) {
        return then->reel > 1 ? "reels" : NULL;
    }
    if (then->mood == MOOD_ASLEEP && now->mood != MOOD_ASLEEP) {
        return "sleeps";
    }
    if (then->attack && !now->attack) {
        return "starts to fizz";
    }
    bool is_still = point_equal(then->at, now->at);
    return is_still && then->id == future->eye.bearer ? "carries the eye" : NULL;
}

static void add_fates(const Game *game, const Game *future, Preview *preview) {
    const Creature *monsters[MONSTER_LIMIT];
    int32_t count = r1_senses_monsters(game, monsters);
    for (int32_t i = 0; i < count; i++) {
        const Creature *now = monsters[i];
        const Creature *then = &future->level.monsters[now - game->level.monsters];
        bool dies = then->id != now->id;
        Fate fate = {.serial = now->id,
                     .species = thing_of_species(now->species).id,
                     .from = now->at,
                     .to = then->at,
                     .damage = dies ? now->health : now->health - then->health,
                     .dies = dies,
                     .note = dies ? NULL : note_of(future, now, then)};
        if (fate.damage > 0 || fate.note || !point_equal(fate.from, fate.to)) {
            preview->fates[preview->fate_count++] = fate;
        }
    }
}

static void add_changes(const Game *game, const Game *future, Preview *preview) {
    Rect area = rect_around(game->player.at, PREVIEW_RADIUS);
    for (int32_t i = 0; i < area.w * area.h; i++) {
        Point p = {area.x + i % area.w, area.y + i / area.w};
        Terrain terrain = level_terrain(&future->level, p);
        if (terrain != level_terrain(&game->level, p) && game_sees(game, p)) {
            preview->changes[preview->change_count++] = (GroundChange){p, (int32_t)terrain};
        }
    }
}

void r1_preview(const void *self, Action action, Preview *preview) {
    const Game *game = self;
    memset(preview, 0, offsetof(Preview, fates));
    preview->hero_at = game->player.at;
    if (action.kind == ACTION_DESCEND || action_is_setting_up(action)) {
        return;
    }
    Game future = r1_game_foresee(game, action);
    add_fates(game, &future, preview);
    add_changes(game, &future, preview);
    preview->hero_at = future.player.at;
    preview->harm = int_max(0, game->player.health - future.player.health);
    r1_game_free(&future);
}

/* A step into harm is asked about. Fighting on under an attack is a fair choice, and is asked about
 * only if it would be the last. */
static bool ends_in_harm(const Game *game, Action action) {
    Point here = game->player.at;
    Point to = action.kind == ACTION_MOVE ? point_step(here, action.direction) : here;
    bool is_dash = action_is_move(action, MOVE_DASH);
    if (!point_equal(to, here) && !r1_senses_monster_at(game, to)) {
        return r1_senses_ground_damage(game, to) + r1_senses_marked_damage(game, to) > 0;
    }
    if (!is_dash && r1_senses_marked_damage(game, here) < game->player.health) {
        return false;
    }
    Game future = r1_game_foresee(game, action);
    to = future.player.at;
    bool is_harmful = is_dash ? r1_senses_marked_damage(game, to) > 0
                              : r1_senses_marked_damage(&future, to) >= future.player.health;
    r1_game_free(&future);
    return is_harmful;
}

bool r1_preview_needs_confirming(const void *self, Action action, Text *question) {
    const Game *game = self;
    if ((action.kind != ACTION_MOVE && action.kind != ACTION_HERO_MOVE) ||
        !ends_in_harm(game, action)) {
        return false;
    }
    Game future = r1_game_foresee(game, action);
    Point to = future.player.at;
    r1_game_free(&future);
    if (point_equal(to, game->player.at)) {
        text_append(question, "Really stay here and die?");
    } else if (r1_senses_ground_damage(game, to) > 0) {
        text_format(question, "Really step into the %s?",
                    r1_terrain_entry(r1_senses_spot(game, to).terrain)->lore.name);
    } else {
        text_append(question, "Really step there?");
    }
    return true;
}
