/* What is on a cell, and what an action would do. */
#include "game/senses.h"
#include "ui/inner.h"
#include "view/markup.h"
#include "view/narrate.h"
#include "view/scene.h"

#define PREVIEW_RADIUS (SIGHT_RADIUS + 2)

static void append_thing(const Game *game, Thing thing, Text *text) {
    text_format(text, IN_TITLE "%s" IN_TEXT ": ", thing_lore(thing)->name);
    narrate_lore(game->rules, thing, text);
    text_append(text, " ");
}

static void append_monster(const Game *game, const Creature *monster, Text *text) {
    const SpeciesRule *rule = &game->rules->species[monster->species];
    text_format(text, IN_TITLE "%s" IN_TEXT " %d/%d, %s; your blow does %d. ",
                species_lore(monster->species)->name, monster->health, monster->full_health,
                senses_intent(game, monster), senses_blow(game, monster));
    narrate_lore(game->rules, (Thing){THING_SPECIES, (int32_t)monster->species}, text);
    if (rule->blow > 0 && (rule->attacks[0] || (rule->traits & TRAIT_THIEF))) {
        text_format(text, " Up close it does %d.", rule->blow);
    }
    if (monster->loot) {
        text_format(text, " It has your %s.", item_lore(monster->loot)->name);
    }
    text_append(text, " ");
}

void describe_cell(const Game *game, Point p, Text *text) {
    const Creature *monster = senses_monster_at(game, p);
    Spot spot = senses_spot(game, p);
    bool is_player = point_equal(p, game->player.at);
    int32_t marked = senses_marked_damage(game, p);
    text_format(text, IN_FAINT "%d,%d ", p.x, p.y);
    if (game->mode == MODE_WALK) {
        text_format(text, IN_TITLE "%s%s", is_player ? "you, on " : "",
                    terrain_lore(spot.terrain)->name);
        return;
    }
    if (marked > 0) {
        text_format(text, IN_BAD "An attack for %d lands here next turn. ", marked);
    }
    if (monster) {
        append_monster(game, monster, text);
    } else if (is_player) {
        append_thing(game, (Thing){THING_SPECIES, SPECIES_PLAYER}, text);
    }
    if (game->eye.turns > 0 && point_equal(p, game->eye.at)) {
        text_append(text, IN_GOOD "Your eye watches from here. ");
    }
    if (spot.item) {
        append_thing(game, (Thing){THING_ITEM, spot.item}, text);
    }
    if (spot.terrain != TERRAIN_FLOOR || !(monster || is_player || spot.item)) {
        append_thing(game, (Thing){THING_TERRAIN, spot.terrain}, text);
    }
    if (spot.terrain > TERRAIN_VOID && !game_sees(game, p)) {
        text_append(text, IN_FAINT "(As you remember it.)");
    }
}

static void highlight(Ui *ui, const Layout *layout, Point p, ScreenCell cell) {
    if (game_sees(&ui->game, p)) {
        cell.ink = INK_AIM;
        scene_put(&ui->screen, layout, p, cell);
    }
}

static void preview_monster(Ui *ui, const Layout *layout, const Creature *now, const Game *future,
                            Text *text) {
    const Creature *then = &future->level.monsters[now - ui->game.level.monsters];
    const char *name = species_lore(now->species)->name;
    size_t length = text->length;
    if (then->id != now->id) {
        text_format(text, IN_GOOD "The %s dies. ", name);
    } else if (then->health < now->health) {
        text_format(text, IN_TEXT "The %s takes %d%s. ", name, now->health - then->health,
                    then->reel > 1 ? " and reels" : "");
    } else if (then->mood == MOOD_ASLEEP && now->mood != MOOD_ASLEEP) {
        text_format(text, IN_TEXT "The %s sleeps. ", name);
    } else if (then->attack && !now->attack) {
        text_format(text, IN_WARNING "The %s starts to fizz. ", name);
    } else if (!point_equal(then->at, now->at) || then->id == future->eye.bearer) {
        text_format(text, IN_TEXT "The %s %s. ", name,
                    point_equal(then->at, now->at) ? "carries the eye" : "is moved");
    }
    if (text->length > length) {
        highlight(ui, layout, then->at, scene_creature(now));
    }
}

void preview_action(Ui *ui, const Layout *layout, Action action, Text *text) {
    const Game *game = &ui->game;
    Refusal refusal = game_check(game, action);
    if (refusal != REFUSAL_NONE) {
        text_format(text, IN_WARNING "No: %s.", refusal_text(refusal));
        return;
    }
    Game future = game_foresee(game, action);
    Rect area = rect_around(game->player.at, PREVIEW_RADIUS);
    for (int32_t i = 0; i < area.w * area.h; i++) {
        Point p = {area.x + i % area.w, area.y + i / area.w};
        Terrain terrain = level_terrain(&future.level, p);
        if (terrain != level_terrain(&game->level, p)) {
            highlight(ui, layout, p, scene_terrain(terrain, true));
        }
    }
    const Creature *monsters[MONSTER_LIMIT];
    int32_t count = senses_monsters(game, monsters);
    for (int32_t i = 0; i < count; i++) {
        preview_monster(ui, layout, monsters[i], &future, text);
    }
    if (!point_equal(future.player.at, game->player.at)) {
        highlight(ui, layout, future.player.at, screen_cell('*', '*', INK_AIM));
    }
    if (future.player.health < game->player.health) {
        text_format(text, IN_BAD "You take %d. ", game->player.health - future.player.health);
    }
    game_free(&future);
}
