#include "replay/state.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/senses.h"
#include "game/travel.h"
#include "view/narrate.h"

const char *state_field_name(int32_t nth) {
    static const char *const names[] = {"turn", "pos", "status", "last", "hash", "cameras", "minimap", "chunks", "depth", "messages",
        "hp", "max_hp", "score", "candle", "shove", "dash", "inventory", "upgrades", "offers", "goal", "ground",
        "monsters", "items", "marks", "cause", NULL};
    return names[nth];
}

static json_t *point_json(Point p) {
    return json_pack("[ii]", p.x, p.y);
}

static json_t *rect_json(Rect rect) {
    return json_pack("[iiii]", rect.x, rect.y, rect.w, rect.h);
}

static json_t *cameras_json(const Layout *layout) {
    json_t *list = json_array();
    for (int32_t i = 0; i < layout->camera_count; i++) {
        const Camera *camera = &layout->cameras[i];
        json_array_append_new(list, json_pack("{so s[II] s[ii]}", "screen", rect_json(camera->screen), "origin", (json_int_t)camera->origin.x,
                                              (json_int_t)camera->origin.y, "tile", camera->tile.w, camera->tile.h));
    }
    return list;
}

static int compare_points(const void *left, const void *right) {
    Point apart = point_sub(*(const Point *)left, *(const Point *)right);
    return apart.y ? apart.y : apart.x;
}

static json_t *chunks_json(const Map *map) {
    size_t count = map->kind == MAP_PLAIN ? 0 : map->chunk_count;
    Point *indices = memory_new(count, sizeof(Point));
    json_t *list = json_array();
    for (size_t i = 0; i < count; i++) {
        indices[i] = map->chunks[i].index;
    }
    qsort(indices, count, sizeof(Point), compare_points);
    for (size_t i = 0; i < count; i++) {
        json_array_append_new(list, point_json(indices[i]));
    }
    free(indices);
    return list;
}

static json_t *messages_json(const Log *log, int64_t told) {
    json_t *list = json_array();
    const Message *message;
    for (int32_t age = 0; (message = log_get(log, age)) && message->serial > told; age++) {
        json_array_insert_new(list, 0, json_string(message->text));
    }
    return list;
}

static json_t *monsters_json(const Game *game) {
    const Creature *monsters[MONSTER_LIMIT];
    int32_t count = senses_monsters(game, monsters);
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++) {
        const Creature *monster = monsters[i];
        json_array_append_new(list, json_pack("{ss so si si ss ss}", "name", species_lore(monster->species)->name, "pos", point_json(monster->at),
                                              "hp", monster->health, "max_hp", monster->full_health, "mood", mood_name(monster->mood),
                                              "intent", senses_intent(game, monster)));
    }
    return list;
}

static json_t *items_json(const Game *game) {
    Find finds[SENSES_CELL_LIMIT];
    int32_t count = senses_finds(game, finds);
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++) {
        json_array_append_new(list, json_pack("{ss so}", "name", item_lore(finds[i].item)->name, "pos", point_json(finds[i].at)));
    }
    return list;
}

static json_t *marks_json(const Game *game) {
    Mark marks[SENSES_CELL_LIMIT];
    int32_t count = senses_marks(game, marks);
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++) {
        json_array_append_new(list, json_pack("{so si}", "pos", point_json(marks[i].at), "damage", marks[i].damage));
    }
    return list;
}

static json_t *inventory_json(const Game *game) {
    json_t *pack = json_object();
    for (Item item = ITEM_SALVE; item < ITEM_COUNT; item++) {
        if (game->pack[item] > 0) {
            json_object_set_new(pack, item_lore(item)->name, json_integer(game->pack[item]));
        }
    }
    return pack;
}

static json_t *upgrades_json(const Game *game) {
    json_t *list = json_array();
    for (Upgrade upgrade = UPGRADE_LUNGE; upgrade < UPGRADE_COUNT; upgrade++) {
        if (game_has_upgrade(game, upgrade)) {
            json_array_append_new(list, json_string(upgrade_lore(upgrade)->name));
        }
    }
    return list;
}

static json_t *offers_json(const Game *game) {
    Upgrade offers[OFFER_COUNT];
    int32_t count = game_check(game, (Action){.kind = ACTION_DESCEND}) == REFUSAL_NONE ? game_offers(game, offers) : 0;
    json_t *list = json_array();
    for (int32_t i = 0; i < count; i++) {
        json_array_append_new(list, json_string(upgrade_lore(offers[i])->name));
    }
    return list;
}

static void add_fighting(const Game *game, json_t *state) {
    Point goal;
    Text cause = {0};
    narrate_outcome(game, &cause);
    const struct {
        const char *name;
        json_t *value;
    } fields[] = {{"hp", json_integer(game->player.health)},
                  {"max_hp", json_integer(game->player.full_health)},
                  {"score", json_integer(game_score(game))},
                  {"candle", json_integer(int_max(game->candle, 0))},
                  {"shove", json_integer(game->shove_wait)},
                  {"dash", json_integer(game->dash_wait)},
                  {"inventory", inventory_json(game)},
                  {"upgrades", upgrades_json(game)},
                  {"offers", offers_json(game)},
                  {"goal", senses_goal(game, &goal) ? point_json(goal) : json_null()},
                  {"ground", json_string(terrain_lore(senses_spot(game, game->player.at).terrain)->name)},
                  {"monsters", monsters_json(game)},
                  {"items", items_json(game)},
                  {"marks", marks_json(game)},
                  {"cause", cause.length ? json_string(cause.bytes) : json_null()}};
    for (size_t i = 0; i < COUNT_OF(fields); i++) {
        json_object_set_new_nocheck(state, fields[i].name, fields[i].value);
    }
    text_free(&cause);
}

json_t *state_json(Ui *ui, int64_t told) {
    const Game *game = &ui->game;
    Layout layout = ui_layout(ui);
    char hash[17];
    snprintf(hash, sizeof hash, "%016" PRIx64, game_hash(game));
    json_t *minimap = rect_is_empty(layout.minimap) ? json_null()
        : json_pack("{so so si}", "screen", rect_json(layout.minimap), "box", rect_json(layout.minimap_box), "scale", ui->viewpoint.minimap_scale);
    json_t *state = json_pack("{sI so ss ss ss so so so si so}", "turn", (json_int_t)game->turn, "pos", point_json(game->player.at),
                              "status", game_status_name(game->status), "last", ui->last, "hash", hash, "cameras", cameras_json(&layout),
                              "minimap", minimap, "chunks", chunks_json(game_map(game)), "depth", game->depth, "messages", messages_json(&ui->log, told));
    if (game->mode != MODE_WALK) {
        add_fighting(game, state);
    }
    return state;
}

json_t *state_path(Ui *ui, Point to, bool *gave_up) {
    Path path = {0};
    PathResult result = travel_path(&ui->game, to, &path);
    json_t *cells = result == PATH_FOUND ? json_array() : json_null();
    for (size_t i = 0; i < path.count; i++) {
        json_array_append_new(cells, point_json(path.cells[i]));
    }
    *gave_up = result == PATH_GAVE_UP;
    path_free(&path);
    return cells;
}
