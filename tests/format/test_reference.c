/* The streaming checker against a plain one that follows the format's rules word for word. */
#include "support/script.h"

#include "format/obx/classify.h"
#include "format/obx/file.h"

#define MOST_ROWS 12
#define MOST_COLUMNS 200

typedef struct {
    char rows[MOST_ROWS][MOST_COLUMNS + 1];
    int32_t height;
    bool marked[MOST_ROWS][MOST_COLUMNS];
} Drawing;

static char cell_at(const Drawing *drawing, Point p) {
    if (p.y < 0 || p.y >= drawing->height) {
        return ' ';
    }
    int32_t length = (int32_t)strlen(drawing->rows[p.y]);
    return (char)(length == 0 ? '\n' : p.x < 0 || p.x >= length ? ' ' : drawing->rows[p.y][p.x]);
}

static bool is_floor(const Drawing *drawing, Point p) {
    return cell_at(drawing, p) == '0' || cell_at(drawing, p) == 'S';
}

static bool leaks(const Drawing *drawing, Point p) {
    bool is_open = false;
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        is_open |= cell_at(drawing, point_step(p, d)) == ' ';
    }
    return is_open && is_floor(drawing, p);
}

static int32_t flood(Drawing *drawing, Point p, bool (*belongs)(const Drawing *, Point),
                     int32_t stride) {
    if (!belongs(drawing, p) || drawing->marked[p.y][p.x]) {
        return 0;
    }
    int32_t size = drawing->marked[p.y][p.x] = 1;
    for (int32_t d = 0; d < DIR_COUNT; d += stride) {
        size += flood(drawing, point_step(p, (Direction)d), belongs, stride);
    }
    return size;
}

static void judge_plainly(Drawing *drawing, Text *verdict) {
    Text faults = {0};
    Point start = {-1, -1};
    for (Point p = {0, 0}; p.y < drawing->height; p.y++) {
        if (!*drawing->rows[p.y]) {
            text_format(&faults, "empty-line %d:1\n", p.y + 1);
        }
        for (p.x = 0; drawing->rows[p.y][p.x]; p.x++) {
            char cell = cell_at(drawing, p);
            if (!strchr("01S ", cell) || (cell == 'S' && start.x >= 0)) {
                text_format(&faults, "%s %d:%d\n", cell == 'S' ? "extra-start" : "bad-char",
                            p.y + 1, p.x + 1);
            }
            start = cell == 'S' && start.x < 0 ? p : start;
            if (flood(drawing, p, leaks, 1)) {
                text_format(&faults, "open %d:%d\n", p.y + 1, p.x + 1);
            }
        }
    }
    text_format(verdict, "%s%s", start.x < 0 ? "no-start 0:0\n" : "", text_string(&faults));
    text_free(&faults);
    bool is_valid = verdict->length == 0 && flood(drawing, start, is_floor, 2);
    for (Point p = {0, 0}; is_valid && p.y < drawing->height; p.y++) {
        for (p.x = 0; drawing->rows[p.y][p.x]; p.x++) {
            int32_t size = flood(drawing, p, is_floor, 2);
            if (size > 0) {
                text_format(verdict, "unreachable %d:%d %d\n", p.y + 1, p.x + 1, size);
            }
        }
    }
}

static void judge(const Text *text, Text *verdict) {
    Survey survey = {.report = report_new("a.obx", 0), .finds_pockets = true};
    assert_true(obx_survey_bytes("a.obx", text->bytes, text->length, &survey, &(Error){0}));
    const Diagnostic *found;
    for (size_t i = 0; (found = report_get(survey.report, i)); i++) {
        text_format(verdict, "%s %d:%d", found->code, found->line, found->column);
        text_format(verdict, found->severity == SEVERITY_WARNING ? " %ld\n" : "\n",
                    strtol(found->message + strlen("an area of"), NULL, 10));
    }
    report_free(survey.report);
}

/* A closed map, of a width near a multiple of the vector sizes, then damaged in a few places. */
static Drawing draw(Rng *rng, const char *damage, Text *text) {
    int32_t width = 16 * rng_between(rng, 1, 12) + rng_between(rng, -2, 2);
    Drawing drawing = {.height = rng_between(rng, 3, MOST_ROWS)};
    for (int32_t y = 0; y < drawing.height; y++) {
        for (int32_t x = 0; x < width; x++) {
            bool is_edge = x == 0 || y == 0 || x == width - 1 || y == drawing.height - 1;
            drawing.rows[y][x] = is_edge || rng_percent(rng, 35) ? '1' : '0';
        }
    }
    drawing.rows[1][rng_between(rng, 1, width - 2)] = 'S';
    for (int32_t left = rng_below(rng, 5); left > 0; left--) {
        char *row = drawing.rows[rng_below(rng, drawing.height)];
        int32_t x =
            rng_percent(rng, 50)
                ? rng_below(rng, width)
                : int_min(width - 1, int_max(0, 64 * rng_below(rng, 4) - rng_below(rng, 2)));
        char mark = damage[rng_below(rng, (int32_t)strlen(damage))];
        row[x] = (char)(mark == '$' ? '\0' : mark);
    }
    const char *ending = rng_percent(rng, 30) ? "\r\n" : "\n";
    text_clear(text);
    for (int32_t y = 0; y < drawing.height; y++) {
        text_format(text, "%s%s", drawing.rows[y],
                    y + 1 < drawing.height || !*drawing.rows[y] || rng_percent(rng, 70) ? ending
                                                                                        : "");
    }
    return drawing;
}

TEST(every_fault_agrees_in_code_place_and_order) {
    Text texts[3] = {0};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        Drawing drawing = draw(&(Rng){seed}, "  00Sx$$", &texts[0]);
        text_clear(&texts[1]);
        text_clear(&texts[2]);
        judge_plainly(&drawing, &texts[1]);
        judge(&texts[0], &texts[2]);
        assert_string_equal(texts[1].bytes, texts[2].bytes);
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_free(&texts[i]);
    }
}

TEST(the_vector_and_portable_classifiers_agree) {
    Row rows[2] = {0};
    for (uint64_t seed = 0; seed < 3000; seed++) {
        Rng rng = {seed};
        char line[300 + CLASSIFY_SLACK + 1];
        for (size_t i = 0; i < sizeof line; i++) {
            line[i] = (char)(rng_percent(&rng, (int32_t)seed % 8)
                                 ? rng_below(&rng, 256)
                                 : "0011 "[rng_below(&rng, 4 + (int32_t)seed % 2)]);
        }
        line[seed % 300] = '\n';
        row_reset(&rows[0], sizeof line);
        row_reset(&rows[1], sizeof line);
        classify_portable(line, &rows[0]);
        classify_best()(line, &rows[1]);
        assert_int_equal(rows[0].length, rows[1].length);
        assert_true(rows[0].has_odd == rows[1].has_odd && rows[0].has_void == rows[1].has_void);
        assert_memory_equal(rows[0].floor, rows[1].floor, 3 * rows[0].room * sizeof(uint64_t));
    }
    row_free(&rows[0]);
    row_free(&rows[1]);
}

TEST(fixing_closes_every_leak_and_keeps_every_floor) {
    Text text = {0};
    for (uint64_t seed = 0; seed < 150; seed++) {
        Drawing drawing = draw(&(Rng){seed}, " 0", &text);
        const char *path = scratch_write("leaky.obx", text.bytes);
        Repairs repairs;
        assert_true(map_file_fix(path, &repairs, &(Error){0}));
        Grid cells = {0};
        Survey survey = {.report = report_new(path, 0), .cells = &cells};
        assert_true(obx_survey_file(path, &survey, &(Error){0}));
        assert_int_equal(report_count(survey.report, SEVERITY_ERROR), !survey.has_start);
        for (Point p = {-1, -1}; p.y <= drawing.height; p.y++) {
            for (p.x = -1; p.x < MOST_COLUMNS; p.x++) {
                assert_int_equal(grid_get(&cells, point_add(p, repairs.shift)) == TILE_FLOOR,
                                 is_floor(&drawing, p));
            }
        }
        grid_free(&cells);
        report_free(survey.report);
    }
    text_free(&text);
}

TEST(areas_are_counted_and_ordered_across_sweeps) {
    Text text = {0};
    for (int32_t y = 0; y < 301; y++) {
        for (int32_t x = 0; x < 301; x++) {
            bool is_spine = x == 1 && y > 0 && y < 300;
            text_append(&text, x == 1 && y == 299 ? "S" : is_spine || (x % 2 && y % 2) ? "0" : "1");
        }
        text_append(&text, "\n");
    }
    Survey survey = {.report = report_new("a.obx", 3), .finds_pockets = true};
    obx_survey_bytes("a.obx", text.bytes, text.length, &survey, &(Error){0});
    assert_int_equal(report_count(survey.report, SEVERITY_WARNING), 149 * 150);
    assert_int_equal(report_get(survey.report, 2)->line, 2);
    assert_int_equal(report_get(survey.report, 2)->column, 8);
    assert_null(report_get(survey.report, 3));
    report_free(survey.report);
    text_free(&text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_fault_agrees_in_code_place_and_order),
        cmocka_unit_test(the_vector_and_portable_classifiers_agree),
        cmocka_unit_test(fixing_closes_every_leak_and_keeps_every_floor),
        cmocka_unit_test(areas_are_counted_and_ordered_across_sweeps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
