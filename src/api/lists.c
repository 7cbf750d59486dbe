#include "api/lists.h"

#include "api/failure.h"
#include "api/game.h"
#include "base/words.h"

static const char *const list_names[LIST_COUNT] = {
    [OBX_ACTIONS] = "action",  [OBX_LAYERS] = "layer",   [OBX_STATS] = "stat",
    [OBX_STATUSES] = "status", [OBX_GROUNDS] = "ground", [OBX_MONSTERS] = "monster",
    [OBX_ITEMS] = "item",      [OBX_HEROES] = "hero",    [OBX_BIOMES] = "biome",
    [OBX_FAMILIES] = "family", [OBX_INTENTS] = "intent"};

int32_t obx_count(const ObxGame *game, ObxList list) {
    if (!game) {
        return failure_of_null("the game");
    }
    if ((uint32_t)list >= LIST_COUNT) {
        return failure_set(OBX_BAD_ARGUMENT, "there is no list %d", (int)list);
    }
    return game->stock->lists[list].count;
}

ObxResult lists_check_id(const ObxGame *game, ObxList list, int32_t id) {
    int32_t count = obx_count(game, list);
    if (count < 0) {
        return OBX_BAD_ARGUMENT;
    }
    if (id < 0 || id >= count) {
        return failure_set(OBX_BAD_ARGUMENT, "there is no %s %d; they run from 0 to %d",
                           list_names[list], id, count - 1);
    }
    return OBX_OK;
}

const char *obx_name(const ObxGame *game, ObxList list, int32_t id) {
    return lists_check_id(game, list, id) == OBX_OK ? game->stock->lists[list].all[id] : NULL;
}

int32_t obx_find(const ObxGame *game, ObxList list, const char *name) {
    if (obx_count(game, list) < 0) {
        return OBX_BAD_ARGUMENT;
    }
    if (!name) {
        return failure_of_null("the name");
    }
    const Names *names = &game->stock->lists[list];
    int32_t id = names_find(names, name);
    if (id >= 0) {
        return id;
    }
    Suggestion suggestion = {.typed = name};
    for (id = 0; id < names->count; id++) {
        suggestion_offer(&suggestion, names->all[id]);
    }
    if (suggestion.nearest) {
        return failure_set(OBX_BAD_ARGUMENT, "there is no %s '%s'; did you mean '%s'?",
                           list_names[list], name, suggestion.nearest);
    }
    return failure_set(OBX_BAD_ARGUMENT, "there is no %s '%.40s'", list_names[list], name);
}
