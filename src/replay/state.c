#include "replay/state.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

#include "base/memory.h"
#include "game/senses.h"
#include "game/travel.h"
#include "view/narrate.h"

void state_write_string(const char *string, Text *text) {
    json_t *json = json_string(string);
    char *spelled = json_dumps(json, JSON_ENCODE_ANY | JSON_ENSURE_ASCII);
    text_append(text, spelled);
    free(spelled);
    json_decref(json);
}

/* What goes before the next member of the array or object that is being written. */
static const char *comma(const Text *text) {
    return text->bytes[text->length - 1] == '[' || text->bytes[text->length - 1] == '{' ? "" : ",";
}

static void write_points(const Point *points, size_t count, Text *text) {
    text_append(text, "[");
    for (size_t i = 0; i < count; i++) {
        text_format(text, "%s[%d,%d]", comma(text), points[i].x, points[i].y);
    }
    text_append(text, "]");
}

static void write_views(const Layout *layout, int32_t scale, Text *text) {
    text_append(text, ",\"cameras\":[");
    for (int32_t i = 0; i < layout->camera_count; i++) {
        Camera camera = layout->cameras[i];
        text_format(text,
                    "%s{\"screen\":[%d,%d,%d,%d],\"origin\":[%" PRId64 ",%" PRId64
                    "],\"tile\":[%d,%d]}",
                    comma(text), camera.screen.x, camera.screen.y, camera.screen.w, camera.screen.h,
                    camera.origin.x, camera.origin.y, camera.tile.w, camera.tile.h);
    }
    Rect screen = layout->minimap;
    Rect box = layout->minimap_box;
    if (rect_is_empty(screen)) {
        text_append(text, "],\"minimap\":null");
    } else {
        text_format(text,
                    "],\"minimap\":{\"screen\":[%d,%d,%d,%d],\"box\":[%d,%d,%d,%d],\"scale\":%d}",
                    screen.x, screen.y, screen.w, screen.h, box.x, box.y, box.w, box.h, scale);
    }
}

static int compare_points(const void *left, const void *right) {
    return point_compare(*(const Point *)left, *(const Point *)right);
}

static void write_chunks(const Map *map, Text *text) {
    size_t count = map->kind == MAP_PLAIN ? 0 : map->chunk_count;
    Point *indices = memory_new(count, sizeof(Point));
    for (size_t i = 0; i < count; i++) {
        indices[i] = map->chunks[i].index;
    }
    qsort(indices, count, sizeof(Point), compare_points);
    text_append(text, ",\"chunks\":");
    write_points(indices, count, text);
    free(indices);
}

static void write_messages(const Log *log, int64_t told, Text *text) {
    int32_t count = 0;
    while (log_get(log, count) && log_get(log, count)->serial > told) {
        count++;
    }
    text_append(text, ",\"messages\":[");
    while (count-- > 0) {
        text_append(text, comma(text));
        state_write_string(log_get(log, count)->text, text);
    }
    text_append(text, "]");
}

static void write_belongings(const Game *game, Text *text) {
    text_append(text, ",\"inventory\":{");
    for (Item item = ITEM_SALVE; item < ITEM_COUNT; item++) {
        if (game->pack[item] > 0) {
            text_format(text, "%s\"%s\":%d", comma(text), item_lore(item)->name, game->pack[item]);
        }
    }
    text_append(text, "},\"upgrades\":[");
    for (Upgrade upgrade = UPGRADE_LUNGE; upgrade < UPGRADE_COUNT; upgrade++) {
        if (game_has_upgrade(game, upgrade)) {
            text_format(text, "%s\"%s\"", comma(text), upgrade_lore(upgrade)->name);
        }
    }
    Upgrade offers[OFFER_COUNT];
    int32_t count = game_check(game, (Action){.kind = ACTION_DESCEND}) == REFUSAL_NONE
                        ? game_offers(game, offers)
                        : 0;
    text_append(text, "],\"offers\":[");
    for (int32_t i = 0; i < count; i++) {
        text_format(text, "%s\"%s\"", comma(text), upgrade_lore(offers[i])->name);
    }
    text_append(text, "]");
}

static void write_sights(const Game *game, Text *text) {
    const Creature *monsters[MONSTER_LIMIT];
    int32_t count = senses_monsters(game, monsters);
    text_append(text, ",\"monsters\":[");
    for (int32_t i = 0; i < count; i++) {
        const Creature *monster = monsters[i];
        text_format(text,
                    "%s{\"name\":\"%s\",\"pos\":[%d,%d],\"hp\":%d,\"max_hp\":%d,\"mood\":\"%s\","
                    "\"intent\":\"%s\"}",
                    comma(text), species_lore(monster->species)->name, monster->at.x, monster->at.y,
                    monster->health, monster->full_health, mood_name(monster->mood),
                    senses_intent(game, monster));
    }
    Find finds[SENSES_CELL_LIMIT];
    count = senses_finds(game, finds);
    text_append(text, "],\"items\":[");
    for (int32_t i = 0; i < count; i++) {
        text_format(text, "%s{\"name\":\"%s\",\"pos\":[%d,%d]}", comma(text),
                    item_lore(finds[i].item)->name, finds[i].at.x, finds[i].at.y);
    }
    Mark marks[SENSES_CELL_LIMIT];
    count = senses_marks(game, marks);
    text_append(text, "],\"marks\":[");
    for (int32_t i = 0; i < count; i++) {
        text_format(text, "%s{\"pos\":[%d,%d],\"damage\":%d}", comma(text), marks[i].at.x,
                    marks[i].at.y, marks[i].damage);
    }
    text_append(text, "]");
}

static void write_fighting(const Game *game, Text *text) {
    Point goal;
    text_format(text,
                ",\"hp\":%d,\"max_hp\":%d,\"score\":%" PRId64
                ",\"candle\":%d,\"shove\":%d,\"dash\":%d,\"ground\":\"%s\"",
                game->player.health, game->player.full_health, game_score(game),
                int_max(game->candle, 0), game->shove_wait, game->dash_wait,
                terrain_lore(senses_spot(game, game->player.at).terrain)->name);
    if (senses_goal(game, &goal)) {
        text_format(text, ",\"goal\":[%d,%d]", goal.x, goal.y);
    } else {
        text_append(text, ",\"goal\":null");
    }
    write_belongings(game, text);
    write_sights(game, text);
    text_append(text, game->status == GAME_PLAYING ? ",\"cause\":null" : ",\"cause\":\"");
    narrate_outcome(game, text);
    text_append(text, game->status == GAME_PLAYING ? "" : "\"");
}

void state_write(Ui *ui, int64_t told, Text *text) {
    const Game *game = &ui->game;
    Layout layout = ui_layout(ui);
    text_format(text,
                "{\"turn\":%" PRId64 ",\"pos\":[%d,%d],\"status\":\"%s\",\"last\":", game->turn,
                game->player.at.x, game->player.at.y, game_status_name(game->status));
    state_write_string(ui->last, text);
    text_format(text, ",\"hash\":\"%016" PRIx64 "\"", game_hash(game));
    write_views(&layout, ui->viewpoint.minimap_scale, text);
    write_chunks(game_map(game), text);
    text_format(text, ",\"depth\":%d", game->depth);
    write_messages(&ui->log, told, text);
    if (game->mode != MODE_WALK) {
        write_fighting(game, text);
    }
    text_append(text, "}");
}

bool state_write_path(Ui *ui, Point to, Text *text) {
    Path path = {0};
    PathResult result = travel_path(&ui->game, to, &path);
    if (result == PATH_FOUND) {
        write_points(path.cells, path.count, text);
    } else {
        text_append(text, "null");
    }
    path_free(&path);
    return result != PATH_GAVE_UP;
}
