#include "replay/run_cache.h"

#include <inttypes.h>
#include <jansson.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/words.h"
#include "config.h"
#include "session/registry.h"
#include "ui/xdg.h"

#define CACHE_NAME "runs.json"
#define CACHE_LIMIT (256 << 20)
/* result, depth, turn, score, taken over, story, rules, hero, hour, seed, dungeon, quest,
 * fingerprint, killer, encounters */
#define ENTRY "[iiIIbsiiisbsi[ii]s]"

/* A run that has changed in any way, or another version of obx, has another key. */
static void write_key(const Run *run, Text *key) {
    text_clear(key);
    text_format(key, OBX_VERSION " %lld.%09ld %" PRId64 " ", (long long)run->changed.tv_sec,
                run->changed.tv_nsec, run->size);
    text_append_safe(key, run->path);
}

static bool is_known(const RuleSet *rules, int kind, int id) {
    return kind >= 0 && kind < THING_KIND_COUNT && id >= 0 && id <= rules->thing_counts[kind];
}

static bool take_number(const char **at, int32_t *number) {
    char *end;
    long value = strtol(*at, &end, 10);
    bool ok = end != *at && value >= 0 && value <= UINT16_MAX;
    *number = (int32_t)(ok ? value : 0);
    *at = end;
    return ok;
}

/* Four numbers for each, in one string: as JSON numbers they take ten times as long to read. */
static bool read_encounters(const char *at, const RuleSet *rules, Run *run) {
    size_t capacity = 0;
    while (*at) {
        int32_t kind;
        Encounter met;
        if (!take_number(&at, &kind) || !take_number(&at, &met.thing.id) ||
            !take_number(&at, &met.count) || !take_number(&at, &met.harm) || met.thing.id == 0 ||
            !is_known(rules, kind, met.thing.id)) {
            return false;
        }
        met.thing.kind = (ThingKind)kind;
        run->encounters =
            memory_reserve(run->encounters, &capacity, run->encounter_count + 1, sizeof met);
        run->encounters[run->encounter_count++] = met;
    }
    return true;
}

static bool read_entry(json_t *entry, Run *run) {
    int result, is_taken_over, is_dungeon, killer_kind;
    json_int_t turn, score;
    const char *story, *seed, *quest, *encounters;
    if (json_unpack(entry, ENTRY, &result, &run->depth, &turn, &score, &is_taken_over, &story,
                    &run->rules, &run->hero, &run->hour, &seed, &is_dungeon, &quest,
                    &run->fingerprint, &killer_kind, &run->killer.id, &encounters) != 0) {
        return false;
    }
    const RuleSet *rules = registry_find(run->rules);
    if (!rules || result < 0 || result >= RUN_DAMAGED || !is_known(rules, THING_HERO, run->hero) ||
        !is_known(rules, THING_HOUR, run->hour) || !is_known(rules, killer_kind, run->killer.id)) {
        return false;
    }
    run->result = (RunResult)result;
    run->turn = turn;
    run->score = score;
    run->is_taken_over = is_taken_over;
    run->is_dungeon = is_dungeon;
    run->killer.kind = (ThingKind)killer_kind;
    run->is_read = true;
    text_copy_safe(run->story, sizeof run->story, story);
    text_copy_safe(run->quest, sizeof run->quest, quest);
    return word_to_seed(seed, &run->seed) && read_encounters(encounters, rules, run);
}

void run_cache_load(Runs *runs) {
    char *folder = xdg_cache_folder();
    char *path = folder ? path_join(folder, CACHE_NAME) : NULL;
    Text text = {0};
    json_t *root = path && file_read_regular(path, CACHE_LIMIT, &text, &(Error){0})
                       ? json_loadb(text_string(&text), text.length, 0, NULL)
                       : NULL;
    for (size_t i = 0; root && i < runs->count; i++) {
        Run run = runs->runs[i];
        write_key(&run, &text);
        json_t *entry = json_object_get(root, text.bytes);
        if (entry && read_entry(entry, &run)) {
            runs->runs[i] = run;
        } else {
            free(run.encounters);
        }
    }
    json_decref(root);
    text_free(&text);
    free(path);
    free(folder);
}

static json_t *write_entry(const Run *run) {
    char seed[24];
    Text encounters = {0};
    snprintf(seed, sizeof seed, "%" PRIu64, run->seed);
    for (size_t i = 0; i < run->encounter_count; i++) {
        Encounter met = run->encounters[i];
        text_format(&encounters, " %d %d %d %d", (int)met.thing.kind, met.thing.id,
                    int_min(met.count, UINT16_MAX), int_min(met.harm, UINT16_MAX));
    }
    json_t *entry =
        json_pack(ENTRY, (int)run->result, run->depth, (json_int_t)run->turn,
                  (json_int_t)run->score, (int)run->is_taken_over, run->story, run->rules,
                  run->hero, run->hour, seed, (int)run->is_dungeon, run->quest, run->fingerprint,
                  (int)run->killer.kind, run->killer.id, text_string(&encounters));
    text_free(&encounters);
    return entry;
}

/* A damaged run is left out, since its missing map may come back. */
void run_cache_save(const Runs *runs) {
    char *folder = xdg_cache_folder();
    char *path = folder ? path_join(folder, CACHE_NAME) : NULL;
    json_t *root = json_object();
    Text key = {0};
    for (size_t i = 0; i < runs->count; i++) {
        const Run *run = &runs->runs[i];
        if (run->is_read && run->result != RUN_DAMAGED) {
            write_key(run, &key);
            json_object_set_new(root, key.bytes, write_entry(run));
        }
    }
    Draft draft;
    Error error;
    if (path && xdg_make_folders(folder, &error) &&
        (!file_exists(path) || file_refuse_special(path, &error)) &&
        draft_open(&draft, path, &error)) {
        json_dumpf(root, draft.stream, JSON_COMPACT);
        draft_commit(&draft, &error);
    }
    json_decref(root);
    text_free(&key);
    free(path);
    free(folder);
}
