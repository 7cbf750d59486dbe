/* Small .tmx maps for tests: cells of 10 by 10 pixels, all floor until something marks them. */
#pragma once

#include "support/script.h"

#include "config.h"

static inline void require_expat(void) {
    if (!HAVE_EXPAT) {
        print_message("obx was built without expat\n");
        skip();
    }
}

/* Writes a.tmx. Gid 1 is the floor, and `rest` begins on line 3. */
static inline void write_tmx(Size size, const char *rest) {
    require_expat();
    Text floor = {0};
    for (int32_t i = 0; i < size.w * size.h; i++) {
        text_append(&floor, i > 0 ? ",1" : "1");
    }
    scratch_write(
        "a.tmx",
        format_kept("<map width='%d' height='%d' tilewidth='10' tileheight='10'>\n"
                    "<layer name='ground'><data encoding='csv'>%s</data></layer>\n%s</map>",
                    size.w, size.h, floor.bytes, rest));
    text_free(&floor);
}

static inline const char *render_tmx(Size size, const char *rest) {
    write_tmx(size, rest);
    Outcome outcome = shell("obx render a.tmx");
    assert_string_equal(outcome.err, "");
    return outcome.out;
}

/* The same, with the start shown as floor. */
static inline const char *walls_of_tmx(Size size, const char *rest) {
    char *rows = (char *)render_tmx(size, rest);
    *strchr(rows, 'S') = '.';
    return rows;
}
