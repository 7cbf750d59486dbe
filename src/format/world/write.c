#include "format/world/write.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/progress.h"
#include "format/obx/write.h"
#include "format/world/index.h"

static bool is_all_void(const Grid *grid, Rect area) {
    Grid part = grid_copy(grid, area);
    bool is_void = rect_is_empty(grid_drawn_bounds(&part));
    grid_free(&part);
    return is_void;
}

/* Takes the path over. */
static FILE *create(char *path, Error *error) {
    FILE *stream = fopen(path, "wb");
    if (!stream) {
        error_from_errno(error, "write", path);
    }
    free(path);
    return stream;
}

static bool finish(FILE *stream, const char *folder, Error *error) {
    bool is_sound = !ferror(stream);
    return (fclose(stream) == 0 && is_sound) || error_from_errno(error, "write in", folder);
}

bool world_write(const char *folder, const WorldPlan *plan, Error *error) {
    const Grid *grid = plan->cells;
    Point corner = plan->corner;
    Size chunk = plan->chunk;
    Rect blocks = rect_blocks((Rect){corner.x, corner.y, grid->size.w, grid->size.h}, chunk);
    for (int32_t y = blocks.y; y < blocks.y + blocks.h; y++) {
        progress_update(folder, y - blocks.y, blocks.h);
        for (int32_t x = blocks.x; x < blocks.x + blocks.w; x++) {
            Rect area = {x * chunk.w - corner.x, y * chunk.h - corner.y, chunk.w, chunk.h};
            /* The first chunk keeps the map where it is, even if its margin is void. */
            if (is_all_void(grid, area) && (x != blocks.x || y != blocks.y)) {
                continue;
            }
            FILE *stream = create(string_format("%s/%d_%d.obx", folder, x, y), error);
            if (!stream) {
                return false;
            }
            area.h = int_min(area.h, grid->size.h - area.y);
            obx_write(grid, area, &plan->start, stream);
            if (!finish(stream, folder, error)) {
                return false;
            }
        }
    }
    FILE *stream = create(path_join(folder, WORLD_SETTINGS), error);
    if (stream) {
        fprintf(stream, "{\"chunk\":[%d,%d]}\n", chunk.w, chunk.h);
    }
    return stream && finish(stream, folder, error);
}
