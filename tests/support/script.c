#include "support/script.h"

#include "format/map_file.h"
#include "session/registry.h"

Outcome script_run(const char *format, ...) {
    char *text;
    va_list arguments;
    va_start(arguments, format);
    assert_true(vasprintf(&text, format, arguments) >= 0);
    va_end(arguments);
    scratch_write("test.replay", text);
    free(text);
    return shell("obx replay test.replay");
}

const char *json_member(const char *lines, const char *key) {
    const char *last = *lines ? memrchr(lines, '\n', strlen(lines) - 1) : NULL;
    json_t *object = json_loads(last ? last : lines, 0, NULL);
    char *text = json_dumps(json_object_get(object, key), JSON_COMPACT | JSON_ENCODE_ANY);
    const char *kept = format_kept("%s", text ? text : "missing");
    free(text);
    json_decref(object);
    return kept;
}

Map *open_map(const char *path) {
    Error error;
    Map *map = map_file_load(path, &(MapOptions){0}, &error);
    if (!map) {
        fail_msg("%s", error.message);
        abort();
    }
    return map;
}

Ui *start_ui(Map *map, Mode mode, uint64_t seed) {
    Settings settings;
    settings_init(&settings);
    SessionSetup setup = {.rules = registry_find(1), .mode = mode, .seed = seed};
    return ui_new(session_new(&setup, &map, map != NULL, &(Error){0}), &settings, (Size){80, 24});
}

Key random_key(Rng *rng) {
    static const char others[] = "oooo\x1b\x1b\x1b\n\n\n\t ssdditabcefgx.<>zmMcCvP?HJKL";
    return (Key)(rng_percent(rng, 45) ? "hjklyubn"[rng_below(rng, 8)]
                                      : others[rng_below(rng, sizeof others - 1)]);
}

void require_program(const char *name) {
    if (shell("PATH=$PATH:/usr/games; command -v %s", name).status != 0) {
        print_message("%s is not installed\n", name);
        skip();
    }
}
