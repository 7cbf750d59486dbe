#include "ui/settings_file.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/file.h"
#include "config.h"
#include "ui/settings.h"
#include "ui/xdg.h"

#define BLANKS " \t"
#define SECTION "[display]"

typedef struct {
    const char *value, *value_end; /* of the last line that sets it, which is the one that counts */
    const char *section_end;       /* of the last line of [display] that is not a comment */
} Spots;

static const char *trim_end(const char *start, const char *end) {
    while (end > start && strchr(BLANKS, end[-1])) {
        end--;
    }
    return end;
}

static const char *end_of_value(const char *value, const char *line_end) {
    const char *end = value;
    while (end < line_end && !(strchr("#;", *end) && strchr(BLANKS, end[-1]))) {
        end++;
    }
    return trim_end(value, end);
}

static void read_entry(const char *line, const char *end, const char *name, Spots *spots) {
    const char *sign = line + strcspn(line, "=:\r\n");
    size_t length = (size_t)(trim_end(line, sign) - line);
    spots->section_end = end;
    if (sign < end && length == strlen(name) && strncasecmp(line, name, length) == 0) {
        spots->value = sign + 1 + strspn(sign + 1, BLANKS);
        spots->value_end = end_of_value(spots->value, end);
    }
}

static Spots find_spots(const char *text, const char *name) {
    Spots spots = {0};
    bool is_in_section = false;
    for (const char *line = text + text_mark_length(text, strlen(text)); *line;) {
        line += strspn(line, BLANKS);
        const char *end = line + strcspn(line, "\r\n");
        if (*line == '[') {
            is_in_section = strncasecmp(line, SECTION, strlen(SECTION)) == 0;
        }
        if (is_in_section && line < end && !strchr("#;", *line)) {
            read_entry(line, end, name, &spots);
        }
        line = end + strspn(end, "\r\n");
    }
    return spots;
}

static const char *newline_of(const char *text) {
    const char *first = text + strcspn(text, "\r\n");
    if (*first != '\r') {
        return "\n";
    }
    return first[1] == '\n' ? "\r\n" : "\r";
}

/* Appends `old` with that setting of [display] changed or added. */
static void edit(const char *old, const char *name, const char *value, Text *edited) {
    Spots spots = find_spots(old, name);
    const char *newline = newline_of(old);
    size_t length = strlen(old);
    if (spots.value) {
        text_append_bytes(edited, old, (size_t)(spots.value - old));
        text_format(edited, "%s%s", value, spots.value_end);
    } else if (spots.section_end) {
        text_append_bytes(edited, old, (size_t)(spots.section_end - old));
        text_format(edited, "%s%s = %s%s", newline, name, value, spots.section_end);
    } else {
        bool is_empty = length == text_mark_length(old, length);
        text_format(edited, "%s%s%s" SECTION "%s%s = %s%s", old,
                    is_empty || strchr("\r\n", old[length - 1]) ? "" : newline,
                    is_empty ? "" : newline, newline, name, value, newline);
    }
}

/* The file is read afresh, since its owner may have changed it while the game ran. */
static bool save_in(const char *folder, const char *path, const char *name, const char *value,
                    Error *error) {
    bool exists = file_exists(path);
    Settings unused;
    Text old = {0};
    Text edited = {0};
    Draft draft;
    settings_init(&unused);
    bool ok = exists ? settings_load(&unused, NULL, error) &&
                           file_read_regular(path, SETTINGS_FILE_LIMIT, &old, error) &&
                           draft_open_edit(&draft, path, error)
                     : xdg_make_folders(folder, error) && draft_open(&draft, path, error);
    if (ok) {
        edit(text_string(&old), name, value, &edited);
        fputs(edited.bytes, draft.stream);
        ok = edited.length <= SETTINGS_FILE_LIMIT
                 ? draft_commit(&draft, error)
                 : error_set(error, STATUS_TROUBLE, "%s would grow too long", path);
        draft_discard(&draft);
    }
    text_free(&old);
    text_free(&edited);
    return ok;
}

bool settings_file_save(const char *name, const char *value, Error *error) {
    if (!HAVE_INIH) {
        return error_set(error, STATUS_TROUBLE, "this obx was built without inih");
    }
    char *folder = xdg_config_folder();
    if (!folder) {
        return error_set(error, STATUS_TROUBLE, "HOME is not set");
    }
    char *path = path_join(folder, SETTINGS_FILE_NAME);
    bool ok = save_in(folder, path, name, value, error);
    free(path);
    free(folder);
    return ok;
}
