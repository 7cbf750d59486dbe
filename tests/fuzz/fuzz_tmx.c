/* The .tmx reader, from bytes to walls. What it accepts must start on a floor. */
#include <stdlib.h>

#include "format/tilemap/tilemap.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    /* No file can lie beside this one, so a relative name finds nothing. */
    const char *path = "/dev/null/map.tmx";
    Text text = {0};
    text_append_bytes(&text, (const char *)bytes, length);
    MapOptions options = {.solid_layer = length % 8 ? NULL : "walls", .explains = length % 2};
    Report *report = report_new(path, REPORT_DEFAULT_LIMIT);
    Map *map = tilemap_parse(path, &text, &options, report, &(Error){0});
    if ((map != NULL) == (report_count(report, SEVERITY_ERROR) > 0) ||
        (map && map_tile(map, map->start) != TILE_FLOOR)) {
        abort();
    }
    map_free(map);
    report_free(report);
    text_free(&text);
    return 0;
}
