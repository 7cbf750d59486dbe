#include "rules2/candle.h"

#include "rules2/light.h"
#include "rules2/summon.h"

#define GLOOM_LIFTED_BY_LAMP 4
#define GLOOM_WARNING 15
#define GLOOM_AFTER_HUSH 10
#define HUSH_DISTANCE 4

void candle_add_wax(Game *game, int32_t amount) {
    int32_t radius = light_radius(game);
    /* A quest may begin with more than a full candle. */
    game->wax = int_clamp(game->wax + amount, 0, int_max(FULL_WAX, game->wax));
    if (game->wax == 0) {
        candle_put_out(game, SAY_CANDLE_OUT);
    } else if (light_radius(game) < radius) {
        game_say(game, SAY_CANDLE_SHRINKS, &game->hero, light_radius(game));
    }
}

void candle_put_out(Game *game, Saying saying) {
    if (game->is_candle_lit) {
        game->is_candle_lit = false;
        game_say(game, saying, &game->hero, 0);
    }
}

static void bring_hush(Game *game) {
    Actor *hush = summon_at_distance(game, SPECIES_HUSH, HUSH_DISTANCE);
    if (hush) {
        hush->health = hush->full_health += game->hushes++;
        game->gloom = GLOOM_AFTER_HUSH;
        game_say(game, SAY_HUSH, &game->hero, 0);
    }
}

static void deepen_gloom(Game *game) {
    game->gloom = int_min(game->gloom + 1, FULL_GLOOM);
    if (game->gloom == GLOOM_WARNING) {
        game_say(game, SAY_GLOOM, &game->hero, 0);
    } else if (game->gloom == FULL_GLOOM) {
        bring_hush(game);
    }
}

void candle_burn(Game *game) {
    if (plane_has(&game->floor.glow, game->hero.at)) {
        game->gloom = int_max(game->gloom - GLOOM_LIFTED_BY_LAMP, 0);
    } else if (game->is_candle_lit || light_reaches(game, game->hero.at)) {
        game->gloom = int_max(game->gloom - 1, 0);
    } else {
        deepen_gloom(game);
    }
    if (game->is_candle_lit) {
        candle_add_wax(game, -1);
    }
}
