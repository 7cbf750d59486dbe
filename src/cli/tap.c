#include "cli/tap.h"

#include <stdlib.h>
#include <string.h>

#include "base/text.h"

void tap_plan(size_t count) {
    printf("TAP version 13\n1..%zu\n", count);
}

void tap_comment(FILE *lines) {
    char *line = NULL;
    size_t capacity = 0;
    rewind(lines);
    while (getline(&line, &capacity, lines) > 0) {
        line[strcspn(line, "\n")] = '\0';
        printf("# %s\n", line);
    }
    free(line);
}

void tap_result(size_t number, bool has_passed, const char *name) {
    /* A bare # would begin a directive, and "# TODO" in a name would excuse a failure. */
    Text escaped = {0};
    for (; *name; name++) {
        text_append(&escaped, *name == '#' || *name == '\\' ? "\\" : "");
        text_append_bytes(&escaped, name, 1);
    }
    text_print_line(stdout, "%s %zu - %s", has_passed ? "ok" : "not ok", number,
                    text_string(&escaped));
    text_free(&escaped);
    fflush(stdout);
}
