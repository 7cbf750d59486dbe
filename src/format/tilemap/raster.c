#include "format/tilemap/raster.h"

#include <stdlib.h>

#include "base/memory.h"

/* What sorting costs for each crossing, and an ellipse for each row. */
#define SLOW_STEP 16

/* The first cell whose centre is at `at` or beyond, kept within a stretch of the clip. */
static int32_t first_cell(double at, int32_t first, int32_t length) {
    double cell = at - 0.5;
    if (!(cell > first)) {
        return first;
    }
    return cell < first + length ? (int32_t)ceil(cell) : first + length;
}

static void fill_between(Canvas *canvas, int32_t y, double left, double right) {
    Span span = {y, first_cell(left, canvas->clip.x, canvas->clip.w),
                 first_cell(right, canvas->clip.x, canvas->clip.w)};
    if (span.from < span.to) {
        canvas->covered += span.to - span.from;
        canvas->fill(canvas->self, span);
    }
}

static void widen(Vector *low, Vector *high, Vector point) {
    *low = (Vector){fmin(low->x, point.x), fmin(low->y, point.y)};
    *high = (Vector){fmax(high->x, point.x), fmax(high->y, point.y)};
}

/* Returns the rows of the clip that the box has centres in. */
static Span begin_figure(Canvas *canvas, Vector low, Vector high) {
    if (canvas->figures++ == 0) {
        canvas->low = low;
        canvas->high = high;
    }
    widen(&canvas->low, &canvas->high, low);
    widen(&canvas->low, &canvas->high, high);
    return (Span){.from = first_cell(low.y, canvas->clip.y, canvas->clip.h),
                  .to = first_cell(high.y, canvas->clip.y, canvas->clip.h)};
}

static int compare_doubles(const void *left, const void *right) {
    double a = *(const double *)left;
    double b = *(const double *)right;
    return (a > b) - (a < b);
}

static size_t find_crossings(const Vector *points, size_t count, double y, double *crossings) {
    size_t found = 0;
    Vector a = points[count - 1];
    for (size_t i = 0; i < count; i++) {
        Vector b = points[i];
        if ((a.y <= y) != (b.y <= y)) {
            crossings[found++] = a.x + (y - a.y) * (b.x - a.x) / (b.y - a.y);
        }
        a = b;
    }
    return found;
}

static void fill_row(Canvas *canvas, int32_t y, double *crossings, size_t count) {
    if (count == 2) {
        bool is_ordered = crossings[0] < crossings[1];
        fill_between(canvas, y, crossings[!is_ordered], crossings[is_ordered]);
        return;
    }
    *canvas->budget -= (int64_t)count * SLOW_STEP;
    qsort(crossings, count, sizeof *crossings, compare_doubles);
    for (size_t i = 0; i + 1 < count; i += 2) {
        fill_between(canvas, y, crossings[i], crossings[i + 1]);
    }
}

void raster_polygon(Canvas *canvas, const Vector *points, size_t count) {
    if (count == 0) {
        return;
    }
    Vector low = points[0];
    Vector high = points[0];
    for (size_t i = 1; i < count; i++) {
        widen(&low, &high, points[i]);
    }
    Span rows = begin_figure(canvas, low, high);
    *canvas->budget -= (int64_t)count * (rows.to - rows.from + SLOW_STEP);
    double *crossings = memory_new(count, sizeof(double));
    for (int32_t y = rows.from; y < rows.to && *canvas->budget >= 0; y++) {
        fill_row(canvas, y, crossings, find_crossings(points, count, y + 0.5, crossings));
    }
    free(crossings);
}

void raster_ellipse(Canvas *canvas, Transform transform) {
    Vector a = vector_settle(transform.across);
    Vector b = vector_settle(transform.down);
    Vector centre = vector_settle(transform.origin);
    Vector reach = {hypot(a.x, b.x), hypot(a.y, b.y)};
    Span rows = begin_figure(canvas, (Vector){centre.x - reach.x, centre.y - reach.y},
                             (Vector){centre.x + reach.x, centre.y + reach.y});
    *canvas->budget -= (int64_t)(rows.to - rows.from + SLOW_STEP) * SLOW_STEP;
    /* The chords of an ellipse are those of a circle, stretched and sheared. */
    double square = a.y * a.y + b.y * b.y;
    for (int32_t y = rows.from; y < rows.to && *canvas->budget >= 0; y++) {
        double down = y + 0.5 - centre.y;
        double middle = centre.x + down * (a.x * a.y + b.x * b.y) / square;
        double half = sqrt(fmax(square - down * down, 0)) * fabs(a.x * b.y - a.y * b.x) / square;
        fill_between(canvas, y, middle - half, middle + half);
    }
}
