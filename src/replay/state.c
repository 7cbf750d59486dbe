#include "replay/state.h"

#include <inttypes.h>
#include <stdlib.h>

#include "base/memory.h"
#include "ui/answer.h"

static void write_points(const Point *points, size_t count, Text *text) {
    text_append(text, "[");
    for (size_t i = 0; i < count; i++) {
        text_format(text, "%s[%d,%d]", state_comma(text), points[i].x, points[i].y);
    }
    text_append(text, "]");
}

static void write_views(const Layout *layout, int32_t scale, Text *text) {
    text_append(text, ",\"cameras\":[");
    for (int32_t i = 0; i < layout->camera_count; i++) {
        Camera camera = layout->cameras[i];
        text_format(
            text,
            "%s{\"screen\":[%d,%d,%d,%d],\"origin\":[%" PRId64 ",%" PRId64 "],\"tile\":[%d,%d]}",
            state_comma(text), camera.screen.x, camera.screen.y, camera.screen.w, camera.screen.h,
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
    size_t count = !map || map->kind == MAP_PLAIN ? 0 : map->chunk_count;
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
        text_append(text, state_comma(text));
        state_write_string(log_get(log, count)->text, text);
    }
    text_append(text, "]");
}

void state_write(Ui *ui, int64_t told, Text *text) {
    Session *session = ui->session;
    Glance now = session->now;
    ui_focus(ui);
    Layout layout = ui_layout(ui);
    text_format(text, "{\"turn\":%" PRId64 ",\"pos\":[%d,%d],\"status\":\"%s\",\"last\":", now.turn,
                now.at.x, now.at.y, game_status_name(now.status));
    state_write_string(ui->last, text);
    text_format(text, ",\"hash\":\"%016" PRIx64 "\"", session_hash(session));
    write_views(&layout, ui->viewpoint.minimap_scale, text);
    write_chunks(session_map(session), text);
    text_format(text, ",\"depth\":%d", now.depth);
    write_messages(&ui->log, told, text);
    state_game_write(session, text);
    text_append(text, "}");
}

bool state_write_path(Ui *ui, Point to, Text *text) {
    Path path = {0};
    PathResult result = session_find_path(ui->session, to, &path);
    answer_require_memory(ui);
    if (result == PATH_FOUND) {
        write_points(path.cells, path.count, text);
    } else {
        text_append(text, "null");
    }
    path_free(&path);
    return result != PATH_GAVE_UP;
}
