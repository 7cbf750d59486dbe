/* The .obx reader and checker. What they accept must be closed. */
#include <stdlib.h>

#include "format/obx/file.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t length) {
    Grid cells = {0};
    Grid faults = {0};
    Survey survey = {.report = report_new("fuzz.obx", 3),
                     .finds_pockets = true,
                     .cells = &cells,
                     .faults = &faults};
    obx_survey_bytes("fuzz.obx", (const char *)bytes, length, &survey, &(Error){0});
    bool is_valid = report_count(survey.report, SEVERITY_ERROR) == 0;
    for (Point p = {0, 0}; is_valid && p.y < cells.size.h; p.y++) {
        for (p.x = 0; p.x < cells.rows[p.y].length; p.x++) {
            for (Direction d = DIR_N; d < DIR_COUNT; d++) {
                if (grid_get(&cells, p) == TILE_FLOOR &&
                    grid_get(&cells, point_step(p, d)) == TILE_VOID) {
                    abort();
                }
            }
        }
    }
    report_free(survey.report);
    grid_free(&cells);
    grid_free(&faults);
    return 0;
}
