#include "replay/run_digest.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "format/quest/pin.h"
#include "replay/runner.h"
#include "session/things.h"

/* Ground is remembered, so a look round now and then finds all that has been seen. */
#define ACTIONS_BETWEEN_SURVEYS 16
#define SURVEY_RADIUS 32
#define SURVEY_SIDE (2 * SURVEY_RADIUS + 1)
#define ID_LIMIT 256
#define DEFAULT_HERO 1

typedef struct {
    Run *run;
    size_t capacity;
    int32_t places[THING_KIND_COUNT][ID_LIMIT]; /* in the run's encounters, from 1 */
    int32_t actions;
    Encounter nothing;
} Digest;

static Encounter *meet(Digest *digest, ThingKind kind, int32_t id) {
    Run *run = digest->run;
    if (id <= 0 || id >= ID_LIMIT) {
        return &digest->nothing;
    }
    int32_t *place = &digest->places[kind][id];
    if (*place == 0) {
        run->encounters = memory_reserve(run->encounters, &digest->capacity,
                                         run->encounter_count + 1, sizeof(Encounter));
        run->encounters[run->encounter_count++] = (Encounter){.thing = {kind, id}};
        *place = (int32_t)run->encounter_count;
    }
    return &run->encounters[*place - 1];
}

static void survey(Digest *digest, Session *session) {
    KnownCell cells[SURVEY_SIDE * SURVEY_SIDE];
    Rect area = rect_intersect(rect_around(session->now.at, SURVEY_RADIUS),
                               session_percept(session)->known);
    session_survey(session, area, cells);
    for (int32_t i = 0; !rect_is_empty(area) && i < area.w * area.h; i++) {
        meet(digest, THING_GROUND, cells[i].ground);
    }
}

static void note_sights(Digest *digest, const Percept *percept) {
    meet(digest, THING_BIOME, percept->biome);
    for (int32_t i = 0; i < percept->monster_count; i++) {
        meet(digest, THING_MONSTER, percept->monsters[i].species);
    }
    for (int32_t i = 0; i < percept->find_count; i++) {
        meet(digest, THING_ITEM, percept->finds[i].item);
    }
    for (int32_t i = 0; i < percept->slot_count; i++) {
        meet(digest, THING_ITEM, percept->pack[i].item);
    }
    for (int32_t i = 0; i < percept->offer_count; i++) {
        meet(digest, THING_GIFT, percept->offers[i]);
    }
    for (int32_t i = 0; i < percept->gift_count; i++) {
        meet(digest, THING_GIFT, percept->gifts[i])->count = 1;
    }
}

static void note_events(Digest *digest, const Session *session) {
    Event events[EVENT_LIMIT];
    int32_t count = session_events(session, events);
    for (int32_t i = 0; i < count; i++) {
        Thing thing = events[i].thing;
        if (events[i].kind == EVENT_DEATH && thing.kind == THING_MONSTER) {
            meet(digest, THING_MONSTER, thing.id)->count++;
        } else if (events[i].kind == EVENT_DEATH && thing.kind == THING_HERO) {
            digest->run->killer = session_blame(session, i);
        } else if (events[i].kind == EVENT_HURT && thing.kind == THING_HERO) {
            Thing source = session_blame(session, i);
            meet(digest, source.kind, source.id)->harm += events[i].amount;
        }
    }
}

static void note_action(void *self, Ui *ui, Action action) {
    Digest *digest = self;
    const Percept *percept = session_percept(ui->session);
    bool may_leave = percept->status != GAME_PLAYING ||
                     (percept->goal_count > 0 && point_equal(percept->goals[0].at, percept->at));
    if (action.kind == ACTION_USE || action.kind == ACTION_HERO_MOVE) {
        meet(digest, action.thing.kind, action.thing.id)->count++;
    }
    note_sights(digest, percept);
    note_events(digest, ui->session);
    if (may_leave || ++digest->actions % ACTIONS_BETWEEN_SURVEYS == 0) {
        survey(digest, ui->session);
    }
}

/* Only a rule set with a menu has a book. */
static void begin(void *self, Ui *ui) {
    Digest *digest = self;
    const Percept *percept = session_percept(ui->session);
    if (!ui->session->rules->manners.has_menu) {
        return;
    }
    ui->on_action = note_action;
    ui->listener = digest;
    meet(digest, THING_HERO, percept->hero);
    for (int32_t i = 0; i < percept->move_count; i++) {
        meet(digest, THING_MOVE, percept->moves[i].move);
    }
    for (int32_t hour = 1; hour <= percept->hour; hour++) {
        meet(digest, THING_HOUR, hour);
    }
    note_sights(digest, percept);
}

/* With another hero or Hour, a quest is not the one whose par was set. */
static bool is_as_written(Session *session) {
    const char *hero = session->atlas.quest->hero;
    const Percept *percept = session_percept(session);
    return percept->hour == 0 &&
           percept->hero == (hero ? things_find(session->rules, THING_HERO, hero) : DEFAULT_HERO);
}

static void note_outcome(Digest *digest, const Runner *runner, Text *story) {
    Session *session = runner->ui->session;
    const Percept *percept = session_percept(session);
    Run *run = digest->run;
    if (session->rules->manners.has_menu) {
        survey(digest, session);
    }
    session_tell_outcome(session, story);
    run->result = (RunResult)percept->status;
    run->depth = percept->depth;
    run->turn = percept->turn;
    run->score = percept->score;
    run->is_taken_over = runner->parser->setup.is_taken_over;
    run->rules = session->setup.rules->version;
    run->hero = percept->hero;
    run->hour = percept->hour;
    run->seed = session->setup.seed;
    run->is_dungeon = session->atlas.is_generated && session->setup.mode == MODE_ROGUE;
    if (session->atlas.quest) {
        const char *given = session->atlas.quest->title;
        text_copy_safe(run->quest, sizeof run->quest, given ? given : "untitled");
        run->fingerprint = is_as_written(session) ? quest_fingerprint(session->atlas.quest) : 0;
    }
}

static void forget(Run *run, RunResult result) {
    free(run->encounters);
    *run = (Run){run->path, run->changed, run->size, result, .is_read = true};
}

void run_digest(Run *run) {
    Digest digest = {.run = run};
    Runner runner = {.only_hashes = true, .is_quiet = true, .on_start = begin, .listener = &digest};
    Text story = {0};
    forget(run, RUN_UNFINISHED);
    if (runner_run_file(&runner, run->path) == STATUS_OK && runner.parser->setup.is_recorded) {
        note_outcome(&digest, &runner, &story);
    } else {
        const char *cause = strstr(runner.error.message, "error: ");
        text_append(&story, runner.status == STATUS_OK ? "not a recording"
                            : cause                    ? cause + strlen("error: ")
                                                       : runner.error.message);
        forget(run, RUN_DAMAGED);
    }
    text_copy_safe(run->story, sizeof run->story, text_string(&story));
    text_free(&story);
    runner_free(&runner);
}
