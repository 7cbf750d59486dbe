#include "api/stats.h"

#include <string.h>

#include "api/surroundings.h"
#include "base/memory.h"
#include "session/things.h"

#define SHOWN_GOALS 2

/* Each of these is its words below, in the same order. After them comes a number for each item in
 * the pack, each gift held and each gift on offer. */
typedef struct {
    int32_t status, score, turn, kills, depth, depth_count, x, y, hero, hour, biome;
    int32_t hp, max_hp, danger, wax, light, gloom, keys, price, move_waits[HERO_MOVES];
} OwnStats;

typedef struct {
    int32_t known, dx, dy, biome, family, last;
} GoalStats;

typedef struct {
    int32_t kind, dx, dy, hp, max_hp, intent, threat, heavy, idle, blow;
} MonsterStats;

typedef struct {
    int32_t ground, dx, dy;
} FixtureStats;

typedef struct {
    OwnStats own;
    GoalStats goals[SHOWN_GOALS];
    MonsterStats monsters[AIMED_MONSTERS];
    FixtureStats fixtures[AIMED_FIXTURES];
    int32_t tallies[];
} Stats;

static const char *const own_words[] = {
    "status", "score", "turn",  "kills", "depth", "depth_count", "x",
    "y",      "hero",  "hour",  "biome", "hp",    "max_hp",      "danger",
    "wax",    "light", "gloom", "keys",  "price", "move0.wait",  "move1.wait"};
static const char *const goal_words[] = {"known", "dx", "dy", "biome", "family", "last"};
static const char *const monster_words[] = {"kind",   "dx",     "dy",    "hp",   "max_hp",
                                            "intent", "threat", "heavy", "idle", "blow"};
static const char *const fixture_words[] = {"ground", "dx", "dy"};

_Static_assert(sizeof(OwnStats) == COUNT_OF(own_words) * sizeof(int32_t) &&
                   sizeof(GoalStats) == COUNT_OF(goal_words) * sizeof(int32_t) &&
                   sizeof(MonsterStats) == COUNT_OF(monster_words) * sizeof(int32_t) &&
                   sizeof(FixtureStats) == COUNT_OF(fixture_words) * sizeof(int32_t),
               "each field has a word");

static void name_rows(Names *names, const char *row, int32_t rows, const char *const *words,
                      size_t count) {
    for (int32_t nth = 0; nth < rows; nth++) {
        for (size_t i = 0; i < count; i++) {
            names_add(names, "%s%d.%s", row, nth, words[i]);
        }
    }
}

static void name_tally(Names *names, const char *tally, const RuleSet *rules, ThingKind kind) {
    for (int32_t id = 1; id <= rules->thing_counts[kind]; id++) {
        names_add(names, "%s.%s", tally, things_name(rules, kind, id));
    }
}

void stats_name(const RuleSet *rules, Names *names) {
    for (size_t i = 0; i < COUNT_OF(own_words); i++) {
        names_add(names, "%s", own_words[i]);
    }
    name_rows(names, "goal", SHOWN_GOALS, goal_words, COUNT_OF(goal_words));
    name_rows(names, "monster", AIMED_MONSTERS, monster_words, COUNT_OF(monster_words));
    name_rows(names, "fixture", AIMED_FIXTURES, fixture_words, COUNT_OF(fixture_words));
    name_tally(names, "pack", rules, THING_ITEM);
    name_tally(names, "gift", rules, THING_GIFT);
    name_tally(names, "offer", rules, THING_GIFT);
}

static int32_t id_of(const char *word, Lexicon *lexicon) {
    if (!word) {
        return 0;
    }
    atomic_uchar *guess = &lexicon->guesses[(uintptr_t)word % WORD_CACHE_SIZE];
    int32_t id = atomic_load_explicit(guess, memory_order_relaxed);
    if (strcmp(lexicon->names->all[id], word) != 0) {
        id = int_max(names_find(lexicon->names, word), 0);
        atomic_store_explicit(guess, (unsigned char)id, memory_order_relaxed);
    }
    return id;
}

static int32_t saturate(int64_t value) {
    return value < INT32_MAX ? (int32_t)value : INT32_MAX;
}

static void fill_own(const Percept *percept, OwnStats *own) {
    own->status = (int32_t)percept->status;
    own->score = saturate(percept->score);
    own->turn = saturate(percept->turn);
    own->kills = percept->kills;
    own->depth = percept->depth;
    own->depth_count = percept->depth_count;
    own->x = percept->at.x;
    own->y = percept->at.y;
    own->hero = percept->hero;
    own->hour = percept->hour;
    own->biome = percept->biome;
    own->hp = percept->health;
    own->max_hp = percept->full_health;
    own->danger = percept->danger;
    own->wax = percept->wax;
    own->light = percept->light;
    own->gloom = percept->gloom;
    own->keys = percept->key_count;
    own->price = percept->offer_price;
    for (int32_t i = 0; i < percept->move_count; i++) {
        own->move_waits[i] = percept->moves[i].wait;
    }
}

static void fill_sights(const Percept *percept, Words *words, Stats *stats) {
    for (int32_t i = 0; i < int_min(percept->goal_count, SHOWN_GOALS); i++) {
        const Goal *goal = &percept->goals[i];
        Point away = point_sub(goal->at, percept->at);
        stats->goals[i] = (GoalStats){.known = 1,
                                      .dx = away.x,
                                      .dy = away.y,
                                      .biome = goal->biome,
                                      .family = id_of(goal->family, &words->families),
                                      .last = goal->is_last};
    }
    for (int32_t i = 0; i < int_min(percept->monster_count, AIMED_MONSTERS); i++) {
        const Sighting *monster = &percept->monsters[i];
        Point away = point_sub(monster->at, percept->at);
        stats->monsters[i] = (MonsterStats){.kind = monster->species,
                                            .dx = away.x,
                                            .dy = away.y,
                                            .hp = monster->health,
                                            .max_hp = monster->full_health,
                                            .intent = id_of(monster->intent, &words->intents),
                                            .threat = monster->threat,
                                            .heavy = monster->is_winding_up,
                                            .idle = monster->idle_turns,
                                            .blow = monster->blow_taken};
    }
}

static void fill_tallies(const RuleSet *rules, const Percept *percept, int32_t *pack) {
    int32_t *gifts = pack + rules->thing_counts[THING_ITEM];
    int32_t *offers = gifts + rules->thing_counts[THING_GIFT];
    for (int32_t i = 0; i < percept->slot_count; i++) {
        if (percept->pack[i].item) {
            pack[percept->pack[i].item - 1] += percept->pack[i].count;
        }
    }
    for (int32_t i = 0; i < percept->gift_count; i++) {
        gifts[percept->gifts[i] - 1]++;
    }
    for (int32_t i = 0; i < percept->offer_count; i++) {
        offers[percept->offers[i] - 1] = 1;
    }
}

void stats_fill(Session *session, const Percept *percept, const Options *options, Words *words,
                int32_t *numbers) {
    const int32_t *counts = session->rules->thing_counts;
    Stats *stats = (Stats *)numbers;
    memset(stats, 0,
           sizeof *stats + (size_t)(counts[THING_ITEM] + 2 * counts[THING_GIFT]) * sizeof *numbers);
    fill_own(percept, &stats->own);
    fill_sights(percept, words, stats);
    for (int32_t i = 0; i < options->fixture_count; i++) {
        Point at = options->aims[AIMED_MONSTERS + i];
        Point away = point_sub(at, percept->at);
        stats->fixtures[i] = (FixtureStats){surroundings_ground(session, at), away.x, away.y};
    }
    fill_tallies(session->rules, percept, stats->tallies);
}
