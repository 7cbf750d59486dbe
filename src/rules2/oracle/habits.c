#include "rules2/oracle/habits.h"

#include "rules2/content/content.h"

#define THINGS_OF_A_KIND 256

typedef struct {
    Habits habits;
    bool is_met[THING_KIND_COUNT][THINGS_OF_A_KIND];
} Study;

static void meet(Study *study, ThingKind kind, int32_t id);

/* What the hero causes does not touch the hero, but for a change of places. */
static void meet_effects(Study *study, const Effect effects[EFFECT_LIMIT], bool is_heros) {
    Habits *habits = &study->habits;
    for (const Effect *effect = effects; effect < effects + EFFECT_LIMIT; effect++) {
        EffectKind kind = effect->kind;
        habits->is_thrown |= !is_heros && (kind == EFFECT_PUSH || kind == EFFECT_PULL);
        habits->teleports |= kind == EFFECT_SWAP;
        habits->readies |= kind == EFFECT_READY;
        if (kind == EFFECT_LAY) {
            meet(study, THING_GROUND, effect->what);
        } else if (kind == EFFECT_SUMMON) {
            meet(study, THING_MONSTER, effect->what);
        } else if (kind == EFFECT_DROP) {
            meet(study, THING_ITEM, effect->what);
        }
    }
}

static void meet_all(Study *study, ThingKind kind, int32_t end) {
    for (int32_t id = 1; id < end; id++) {
        meet(study, kind, id);
    }
}

static void meet_ground(Study *study, int32_t ground) {
    const GroundRule *rule = &ground_rules[ground];
    study->habits.drifts |= ground_is_current(ground);
    study->habits.keeps_time |= rule->rhythm != RHYTHM_ALWAYS;
    meet_effects(study, rule->struck, false);
    meet(study, THING_GROUND, rule->kindled);
    if (rule->offers > 0 && ground != GROUND_STAIRS) {
        meet_all(study, THING_GIFT, GIFT_COUNT);
    }
}

static void meet_monster(Study *study, const SpeciesRule *rule) {
    study->habits.keeps_time |= (rule->traits & TRAIT_SLOW) != 0;
    for (int32_t i = 0; i < SPECIES_ATTACKS; i++) {
        meet_effects(study, attack_rules[rule->attacks[i]].effects, false);
    }
    meet_effects(study, rule->death, false);
    meet(study, THING_GROUND, rule->trail);
    meet(study, THING_MONSTER, (int32_t)rule->becomes);
}

static void meet_gift(Study *study, const GiftRule *rule) {
    study->habits.keeps_time |= (rule->laws & LAW_NIGHT_EYES) != 0;
    meet_effects(study, rule->effects, true);
    for (int32_t crown = 1; crown < GIFT_COUNT; crown++) {
        if (gift_rules[crown].lore.flags & LORE_CROWN) {
            meet(study, THING_GIFT, crown);
        }
    }
}

static void meet(Study *study, ThingKind kind, int32_t id) {
    if (id == 0 || study->is_met[kind][id]) {
        return;
    }
    study->is_met[kind][id] = true;
    if (kind == THING_GROUND) {
        meet_ground(study, id);
    } else if (kind == THING_MONSTER) {
        meet_monster(study, &species_rules[id]);
    } else if (kind == THING_ITEM) {
        meet_effects(study, item_rules[id].effects, true);
    } else {
        meet_gift(study, &gift_rules[id]);
    }
}

static void meet_named(Study *study, const char *name) {
    Thing thing;
    content_find(name, &thing);
    meet(study, thing.kind, thing.id);
}

static void meet_level(Study *study, const QuestLevel *level) {
    for (size_t i = 0; i < level->map->placements.count; i++) {
        meet_named(study, level->map->placements.items[i].name);
    }
    for (int32_t i = 0; i < level->offer_count; i++) {
        meet_named(study, level->offers[i]);
    }
    if (level->populate) {
        meet_all(study, THING_GROUND, GROUND_COUNT);
        meet_all(study, THING_MONSTER, SPECIES_COUNT);
        meet_all(study, THING_ITEM, ITEM_COUNT);
    }
}

/* A move that changes places goes no farther than its reach, so it counts as a leap. */
static void meet_move(Study *study, const MoveRule *rule, int32_t slot) {
    Habits *habits = &study->habits;
    Habits before = *habits;
    habits->teleports = false;
    meet_effects(study, rule->effects, true);
    bool swaps = habits->teleports;
    habits->teleports = before.teleports;
    if (swaps || rule->seeks == SEEKS_ROOM || rule->seeks == SEEKS_EITHER) {
        habits->teleports |= before.leap > 1;
        habits->leap = rule->reach;
        habits->leap_slot = slot;
        habits->leap_period = rule->cooldown + 1;
        habits->cuts_corners = swaps;
    }
}

Habits habits_of(const Game *game) {
    const Quest *quest = game->atlas->quest;
    Study study = {.habits = {.leap = 1, .leap_period = 1}};
    for (int32_t slot = 0; slot < HERO_MOVES; slot++) {
        meet_move(&study, &move_rules[hero_rules[game->hero_kind].moves[slot]], slot);
    }
    meet(&study, THING_MONSTER, SPECIES_HUSH);
    for (int32_t i = 0; i < quest->give_count; i++) {
        meet_named(&study, quest->gives[i]);
    }
    for (int32_t i = 0; i < quest->level_count; i++) {
        meet_level(&study, &quest->levels[i]);
    }
    return study.habits;
}

static int32_t turns_to_cover(int32_t cells, int32_t step, int32_t bonus, int32_t wait,
                              int32_t period) {
    if (cells <= wait * step) {
        return (cells + step - 1) / step;
    }
    /* From then on each period begins with a leap. */
    int32_t left = cells - wait * step;
    int32_t periods = (left - 1) / (period * step + bonus);
    left -= periods * (period * step + bonus);
    return wait + periods * period + int_max((left - bonus + step - 1) / step, 1);
}

int32_t habits_usual_turns(const Habits *habits, int32_t cells, int32_t wait) {
    return turns_to_cover(cells, 1, habits->leap - 1, wait, habits->leap_period);
}

int32_t habits_least_turns(const Habits *habits, int32_t cells, int32_t wait) {
    if (habits->is_thrown || habits->teleports) {
        return 0;
    }
    return turns_to_cover(cells, 1 + habits->drifts, habits->leap - 1, habits->readies ? 0 : wait,
                          habits->readies ? 1 : habits->leap_period);
}
