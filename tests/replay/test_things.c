/* Each monster, item, gift, ground and move has a script in tests/scripts that shows what it does.
 * The script must pass, fail without the thing, and fail with any other of its kind in its place. A
 * comment "# plays like: NAME..." in it names those that nothing can tell from it. */
#include "support/script.h"

#include <ctype.h>

#include "replay/runner.h"
#include "session/registry.h"

#define ALIKE_MARK "# plays like:"

typedef struct {
    const char *path, *text;
    const char *name; /* of the thing that it shows */
} Script;

static bool is_in_word(char letter) {
    return isalnum((unsigned char)letter) || letter == '-';
}

static const char *find_word(const char *text, const char *word) {
    for (const char *at = strcasestr(text, word); at; at = strcasestr(at + 1, word)) {
        if ((at == text || !is_in_word(at[-1])) && !is_in_word(at[strlen(word)])) {
            return at;
        }
    }
    return NULL;
}

static const char *line_at(const char *text) {
    return format_kept("%.*s", (int)strcspn(text, "\n"), text);
}

/* Frees the text. */
static Status run(const Script *script, Text *text) {
    Runner runner = {0};
    Status status = runner_run_text(&runner, script->path, text);
    runner_free(&runner);
    text_free(text);
    return status;
}

static const char *replace_word(const char *text, const char *word, const char *stand_in) {
    const char *at = find_word(text, word);
    return at ? format_kept("%.*s%s%s", (int)(at - text), text, stand_in,
                            replace_word(at + strlen(word), word, stand_in))
              : text;
}

static bool passes(const Script *script, const char *lines) {
    Text text = {0};
    text_append(&text, lines);
    return run(script, &text) == STATUS_OK;
}

/* The name is changed in what is expected too, so to expect the name itself shows nothing. Another
 * move may need another hero, so each is tried. */
static bool passes_with_stand_in(const Script *script, const RuleSet *rules, Thing stand_in) {
    const char *text = replace_word(script->text, script->name, rules->lore(stand_in)->name);
    const char *header = strstr(text, "\nhero ");
    if (stand_in.kind != THING_MOVE || !header) {
        return passes(script, text);
    }
    for (int32_t id = 1; id <= rules->thing_counts[THING_HERO]; id++) {
        const char *hero = format_kept("hero %s", rules->lore((Thing){THING_HERO, id})->name);
        if (passes(script, replace_word(text, line_at(header + 1), hero))) {
            return true;
        }
    }
    return false;
}

static bool sets_up(const char *line, const char *name) {
    line += strspn(line, " ");
    return find_word(line, name) == line ||
           find_word(line, format_kept("place %s", name)) == line ||
           find_word(line, format_kept("give %s", name)) == line;
}

static Status run_without(const Script *script) {
    Text text = {0};
    for (const char *at = script->text; *at; at += *at == '\n') {
        const char *line = line_at(at);
        text_format(&text, "%s\n", sets_up(line, script->name) ? "" : line);
        at += strlen(line);
    }
    return run(script, &text);
}

static bool is_said_to_play_like(const Script *script, const char *other) {
    const char *mark = strstr(script->text, ALIKE_MARK);
    return mark && find_word(line_at(mark), other);
}

/* NULL for a thing that no script can set up. */
static const char *name_of(const RuleSet *rules, Thing thing) {
    const Lore *lore = rules->lore(thing);
    return lore->flags & (LORE_INTERNAL | LORE_NAMED) ? NULL : lore->name;
}

/* A line for each thing that is wrong with the script. */
static const char *faults_of(const Script *script, const RuleSet *rules, ThingKind kind) {
    if (!passes(script, script->text)) {
        return format_kept("%s fails\n", script->path);
    }
    if (run_without(script) != STATUS_INVALID) {
        return format_kept("%s needs no %s\n", script->path, script->name);
    }
    const char *faults = "";
    for (int32_t id = 1; id <= rules->thing_counts[kind]; id++) {
        const char *other = name_of(rules, (Thing){kind, id});
        if (other && strcmp(other, script->name) != 0 && !is_said_to_play_like(script, other) &&
            passes_with_stand_in(script, rules, (Thing){kind, id})) {
            faults = format_kept("%s%s passes with %s too\n", faults, script->path, other);
        }
    }
    return faults;
}

static const char *script_path(const char *folder, const char *name) {
    char *path = (char *)format_kept("%s/%s.replay", folder, name);
    for (char *letter = path + strlen(folder); *letter; letter++) {
        *letter = (char)tolower((unsigned char)*letter);
    }
    return path;
}

static const char *faults_in(const char *folder, const RuleSet *rules, ThingKind kind) {
    const char *faults = "";
    for (int32_t id = 1; id <= rules->thing_counts[kind]; id++) {
        const char *name = name_of(rules, (Thing){kind, id});
        const char *path = name ? script_path(folder, name) : NULL;
        if (path && !file_exists(path)) {
            faults = format_kept("%s%s is missing\n", faults, path);
        } else if (path) {
            Script script = {path, read_whole(path), name};
            faults = format_kept("%s%s", faults, faults_of(&script, rules, kind));
        }
    }
    return faults;
}

/* Rules 1 has its folders at the top, and none for moves. */
TEST(every_thing_has_a_script_that_tells_it_from_the_others) {
    static const struct {
        ThingKind kind;
        const char *first_folder, *folder;
    } kinds[] = {{THING_GROUND, "terrain", "grounds"},
                 {THING_MONSTER, "monsters", "monsters"},
                 {THING_ITEM, "items", "items"},
                 {THING_GIFT, "upgrades", "gifts"},
                 {THING_MOVE, NULL, "moves"}};
    const char *top = source_path("tests/scripts");
    const char *faults = "";
    for (int32_t version = 1; registry_find(version); version++) {
        const char *home = version == 1 ? top : format_kept("%s/rules%d", top, version);
        for (size_t i = 0; i < COUNT_OF(kinds); i++) {
            const char *name = version == 1 ? kinds[i].first_folder : kinds[i].folder;
            const char *folder = name ? format_kept("%s/%s", home, name) : NULL;
            if (folder) {
                faults = format_kept("%s%s", faults,
                                     faults_in(folder, registry_find(version), kinds[i].kind));
            }
        }
    }
    if (*faults) {
        fputs(faults, stderr);
        fail();
    }
}

static const char *faults_of_rat(const char *lines) {
    const char *text = format_kept("mode arena\nmap ../arena.obx\n%s", lines);
    Script script = {source_path("tests/scripts/monsters/idle.replay"), text, "rat"};
    return faults_of(&script, registry_find(1), THING_MONSTER);
}

TEST(a_script_that_shows_nothing_is_found_out) {
    assert_contains(faults_of_rat("place rat 9 5\nexpect turn 1\n"), "fails");
    assert_contains(faults_of_rat("place rat 9 5\nexpect turn 0\n"), "needs no rat");
    assert_contains(faults_of_rat("place rat 9 5\nexpect monsters.0.name rat\n"), "with boar too");
    const char *faults =
        faults_of_rat(ALIKE_MARK " boar\nplace rat 9 5\nexpect monsters.count 1\n");
    assert_contains(faults, "with archer too");
    assert_null(strstr(faults, "with boar too"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_thing_has_a_script_that_tells_it_from_the_others),
        cmocka_unit_test(a_script_that_shows_nothing_is_found_out),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
