#include "ui/settings.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/file.h"
#include "config.h"
#include "ui/setting_entry.h"
#include "ui/xdg.h"

void settings_init(Settings *settings) {
    *settings = (Settings){.theme = THEME_DARK, .colours = COLOURS_AUTO, .animates = true};
}

#if HAVE_INIH
#include <ini.h>

typedef struct {
    Settings settings;
    const char *next, *end;
    const char *path;
    FILE *warnings;
    int32_t line;
    char lone_mark; /* a # or ; on that line that stands where a key might */
    Error fault;    /* on that line; reading stops there */
} Reader;

/* inih takes "x ; why" as a comment but not "x # why", which people write as often. */
static void cut_comment(char *line) {
    for (char *hash = strchr(line, '#'); hash; hash = strchr(hash + 1, '#')) {
        if (hash > line && strchr(" \t", hash[-1])) {
            *hash = '\0';
            return;
        }
    }
}

static void warn(Reader *reader, const char *message) {
    Settings *settings = &reader->settings;
    if (reader->warnings) {
        text_print_line(reader->warnings, "obx: %s:%d: warning: %s", reader->path, reader->line,
                        message);
    }
    if (!*settings->warning) {
        snprintf(settings->warning, sizeof settings->warning, "%s:%d: %s.", path_name(reader->path),
                 reader->line, message);
    }
}

/* inih drops whatever follows a section's name. */
static void check_section_line(Reader *reader, const char *line) {
    const char *end = *line == '[' ? strchr(line, ']') : NULL;
    const char *rest = end ? end + 1 + strspn(end + 1, " \t") : "";
    if (*rest && *rest != ';' && *rest != '#') {
        warn(reader, "what follows ] is ignored; give it a line of its own");
    }
}

/* The sign that opens the line's comment, if it is the whole comment or the value's first word. */
static char find_lone_mark(const char *line) {
    for (const char *at = strpbrk(line, "#;"); at; at = strpbrk(at + 1, "#;")) {
        if (at > line && strchr(" \t", at[-1])) {
            const char *value = line + strcspn(line, "=:");
            bool is_first = *value && value + 1 + strspn(value + 1, " \t") == at;
            bool is_last = !at[1 + strspn(at + 1, " \t")];
            return (char)(is_first || is_last ? *at : '\0');
        }
    }
    return '\0';
}

/* Hands inih a line without its indent, which inih would read as "more of the last value". */
static char *read_line(char *line, int size, void *context) {
    Reader *reader = context;
    if (reader->next >= reader->end || reader->fault.status != STATUS_OK) {
        return NULL;
    }
    const char *start = reader->next + strspn(reader->next, " \t");
    size_t length = strcspn(start, "\r\n");
    reader->next = start + length + (strncmp(start + length, "\r\n", 2) == 0 ? 2 : 1);
    reader->line++;
    if (start[length] == '\0' && start + length < reader->end) {
        error_set(&reader->fault, STATUS_TROUBLE, "this is not UTF-8 text; save the file as UTF-8");
        return NULL;
    }
    if (*start == '#' || *start == ';') {
        length = 0;
    }
    if (length >= (size_t)size) {
        error_set(&reader->fault, STATUS_TROUBLE, "the line is longer than %d bytes", size - 1);
        return NULL;
    }
    snprintf(line, (size_t)size, "%.*s", (int)length, start);
    check_section_line(reader, line);
    reader->lone_mark = find_lone_mark(line);
    cut_comment(line);
    return line;
}

static int take_entry(void *context, const char *section, const char *name, const char *value) {
    Reader *reader = context;
    if (reader->lone_mark && strcasecmp(section, "keys") == 0) {
        warn(reader, reader->lone_mark == '#'
                         ? "# starts a comment, and binds no key; write <Hash>"
                         : "; starts a comment, and binds no key; write <Semicolon>");
    }
    return setting_entry_apply(&reader->settings, section, name, value, &reader->fault);
}

static bool parse(Settings *settings, const char *path, const Text *text, FILE *warnings,
                  Error *error) {
    Reader reader = {.settings = *settings,
                     .path = path,
                     .warnings = warnings,
                     .next = text->bytes,
                     .end = text->bytes + text->length};
    reader.next += text_mark_length(text->bytes, text->length);
    int first_bad = ini_parse_stream(read_line, &reader, take_entry, &reader);
    if (reader.fault.status != STATUS_OK && (first_bad == 0 || first_bad == reader.line)) {
        return error_set(error, STATUS_TROUBLE, "%s:%d: %s", path, reader.line,
                         reader.fault.message);
    }
    if (first_bad != 0) {
        return error_set(error, STATUS_TROUBLE, "%s:%d: expected 'name = value' or '[section]'",
                         path, first_bad);
    }
    *settings = reader.settings;
    return true;
}
#else
static bool parse(Settings *settings, const char *path, const Text *text, FILE *warnings,
                  Error *error) {
    (void)settings, (void)text, (void)warnings;
    return error_set(error, STATUS_TROUBLE,
                     "cannot read %s: this obx was built without inih; install it and build "
                     "again, or move the file away",
                     path);
}
#endif

static bool load_file(Settings *settings, const char *path, FILE *warnings, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return errno == ENOENT || errno == ENOTDIR || error_from_errno(error, "read", path);
    }
    if (S_ISFIFO(status.st_mode)) {
        return error_set(error, STATUS_TROUBLE, "cannot read %s: it is a pipe", path);
    }
    Text text = {0};
    bool ok = file_read(path, SETTINGS_FILE_LIMIT, &text, error) &&
              parse(settings, path, &text, warnings, error);
    text_free(&text);
    if (!ok) {
        error->status = STATUS_TROUBLE;
    }
    return ok;
}

bool settings_load(Settings *settings, FILE *warnings, Error *error) {
    char *folder = xdg_config_folder();
    if (!folder) {
        return true;
    }
    char *path = path_join(folder, SETTINGS_FILE_NAME);
    bool ok = load_file(settings, path, warnings, error);
    free(path);
    free(folder);
    return ok;
}
