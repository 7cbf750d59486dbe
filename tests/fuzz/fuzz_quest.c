/* The quest reader and checker. What they accept must be closed, have its things on floor, and read
 * the same from a recording. */
#include <stdlib.h>
#include <string.h>

#include "../quest/things.h"
#include "format/quest/drawing.h"
#include "format/quest/pin.h"

static void require(bool condition) {
    if (!condition) {
        abort();
    }
}

static Quest *read_quest(const char *bytes, size_t length) {
    QuestOptions options = {.catalogue = &test_catalogue, .is_confined = true};
    Report *report = report_new("fuzz.quest", 3);
    Quest *quest = quest_parse("fuzz.quest", bytes, length, &options, report);
    require((quest != NULL) == (report_count(report, SEVERITY_ERROR) == 0));
    report_free(report);
    return quest;
}

static void require_sound(Map *map) {
    require(map_tile(map, map->start) == TILE_FLOOR);
    for (size_t i = 0; i < map->placements.count; i++) {
        require(map_tile(map, map->placements.items[i].cell) == TILE_FLOOR);
    }
    for (Point p = {0, 0}; p.y < map->bounds.h; p.y++) {
        for (p.x = 0; p.x < map->bounds.w; p.x++) {
            for (Direction d = DIR_N; map_tile(map, p) == TILE_FLOOR && d < DIR_COUNT; d++) {
                require(map_tile(map, point_step(p, d)) != TILE_VOID);
            }
        }
    }
}

static void require_same_when_pinned(const Quest *quest) {
    Text text = {0};
    quest_pin(quest, "", NULL, NULL, &text);
    Quest *again = read_quest(text.bytes, text.length);
    require(again && again->level_count == quest->level_count);
    for (int32_t i = 0; i < quest->level_count; i++) {
        require(again->levels[i].map->checksum == quest->levels[i].map->checksum);
        require(again->levels[i].map->placements.count == quest->levels[i].map->placements.count);
    }
    quest_free(again);
    text_free(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Quest *quest = read_quest((const char *)bytes, length);
    if (quest) {
        for (int32_t i = 0; i < quest->level_count; i++) {
            require_sound(quest->levels[i].map);
        }
        require_same_when_pinned(quest);
    }
    quest_free(quest);

    char *string = strndup((const char *)bytes, length);
    Drawing drawing;
    drawing_read(string, &test_catalogue, 2, NULL, &drawing);
    drawing_free(&drawing);
    free(string);
    return 0;
}
