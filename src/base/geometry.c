#include "base/geometry.h"

Rect rect_union(Rect a, Rect b) {
    if (rect_is_empty(a) || rect_is_empty(b)) {
        return rect_is_empty(a) ? b : a;
    }
    int32_t x = int_min(a.x, b.x);
    int32_t y = int_min(a.y, b.y);
    return (Rect){x, y, int_max(a.x + a.w, b.x + b.w) - x, int_max(a.y + a.h, b.y + b.h) - y};
}

Rect rect_blocks(Rect area, Size block) {
    if (rect_is_empty(area)) {
        return (Rect){0};
    }
    int32_t x = floor_div(area.x, block.w);
    int32_t y = floor_div(area.y, block.h);
    return (Rect){x, y, floor_div(area.x + area.w - 1, block.w) - x + 1,
                  floor_div(area.y + area.h - 1, block.h) - y + 1};
}

Direction direction_towards(Point from, Point to) {
    static const Direction by_sign[3][3] = {
        {DIR_NW, DIR_N, DIR_NE}, {DIR_W, DIR_N, DIR_E}, {DIR_SW, DIR_S, DIR_SE}};
    Point delta = point_sub(to, from);
    int64_t across = int_abs(delta.x);
    int64_t down = int_abs(delta.y);
    /* 5/12 is close to the tangent of 22.5 degrees. */
    int32_t x = across * 12 < down * 5 ? 0 : int_sign(delta.x);
    int32_t y = down * 12 < across * 5 ? 0 : int_sign(delta.y);
    return by_sign[y + 1][x + 1];
}

const char *direction_name(Direction direction) {
    static const char *const names[DIR_COUNT] = {"n", "ne", "e", "se", "s", "sw", "w", "nw"};
    return names[direction];
}

const char *direction_in_words(Direction direction) {
    static const char *const names[DIR_COUNT] = {"north", "north-east", "east", "south-east",
                                                 "south", "south-west", "west", "north-west"};
    return names[direction];
}
