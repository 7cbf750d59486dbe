/* The JSON map reader. What it accepts must start on a floor. */
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "format/tilemap/tilemap.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    char path[32];
    int descriptor = memfd_create("map", 0);
    if (write(descriptor, bytes, length) != (ssize_t)length) {
        abort();
    }
    snprintf(path, sizeof path, "/proc/self/fd/%d", descriptor);
    Report *report = report_new(path, REPORT_DEFAULT_LIMIT);
    MapOptions options = {.solid_layer = length % 8 ? NULL : "walls",
                          .reading = length % 3 ? READING_2 : READING_1,
                          .explains = length % 2};
    Map *map = tilemap_open(path, &options, report, &(Error){0});
    if (map &&
        (map_tile(map, map->start) != TILE_FLOOR || report_count(report, SEVERITY_ERROR) > 0)) {
        abort();
    }
    if (map) {
        layers_look(map->layers, map->start, &(Look){0});
    }
    map_free(map);
    report_free(report);
    close(descriptor);
    return 0;
}
