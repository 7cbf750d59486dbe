#include "view/describe.h"

#include "session/things.h"
#include "view/markup.h"

static void append_thing(const RuleSet *rules, Thing thing, Text *text) {
    if (thing.id == 0) {
        text_append(text, IN_TITLE "dark" IN_TEXT ": You have not seen what is here. ");
        return;
    }
    text_format(text, IN_TITLE "%s" IN_TEXT ": ", rules->lore(thing)->name);
    things_describe(rules, thing, text);
    text_append(text, " ");
}

static void append_monster(const RuleSet *rules, const Sighting *monster, Text *text) {
    Thing thing = {THING_MONSTER, monster->species};
    text_format(text, IN_TITLE "%s" IN_TEXT " %d/%d, %s; your blow does %d. ",
                rules->lore(thing)->name, monster->health, monster->full_health,
                monster->plan ? monster->plan : monster->intent, monster->blow_taken);
    things_describe(rules, thing, text);
    if (monster->loot) {
        text_format(text, " It has your %s.", things_name(rules, THING_ITEM, monster->loot));
    }
    text_append(text, " ");
}

static void append_mark(const Percept *percept, Point p, Text *text) {
    for (int32_t i = 0; i < percept->mark_count; i++) {
        Mark mark = percept->marks[i];
        if (point_equal(mark.at, p) && (mark.is_heavy || !percept_monster_at(percept, p))) {
            text_format(text,
                        mark.is_heavy ? IN_BAD "An attack for %d lands here next turn. "
                                      : IN_WARNING "Standing here costs %d. ",
                        mark.damage);
        }
    }
}

static void append_goal(const RuleSet *rules, const Percept *percept, Point p, Text *text) {
    for (int32_t i = 0; i < percept->goal_count; i++) {
        Goal goal = percept->goals[i];
        if (point_equal(goal.at, p) && goal.biome) {
            text_format(text, IN_TITLE "To the %s. ", things_name(rules, THING_BIOME, goal.biome));
        }
        if (point_equal(goal.at, p) && goal.family) {
            text_append(text, IN_TITLE "Gifts of ");
            text_append_capital(text, goal.family);
            text_append(text, ". ");
        }
    }
}

void describe_cell(Session *session, Point p, Text *text) {
    const RuleSet *rules = session->rules;
    const Percept *percept = session_percept(session);
    const Sighting *monster = percept_monster_at(percept, p);
    KnownCell known = session_cell(session, p);
    bool is_player = point_equal(p, percept->at);
    if (!rules->describe) {
        text_format(text, IN_FAINT "%d,%d " IN_TITLE "%s%s", p.x, p.y, is_player ? "you, on " : "",
                    known.ground ? things_name(rules, THING_GROUND, known.ground) : "dark");
        return;
    }
    append_mark(percept, p, text);
    if (monster) {
        append_monster(rules, monster, text);
    } else if (is_player) {
        append_thing(rules, (Thing){THING_HERO, int_max(percept->hero, 1)}, text);
    }
    if (is_player && percept->sign) {
        text_append(text, IN_TITLE "\"");
        text_append_safe(text, percept->sign);
        text_append(text, "\" ");
    }
    if (percept->lookout.turns > 0 && point_equal(p, percept->lookout.at)) {
        text_format(text, IN_GOOD "Your %s watches from here. ",
                    things_name(rules, THING_ITEM, percept->lookout.item));
    }
    if (known.item) {
        append_thing(rules, (Thing){THING_ITEM, known.item}, text);
    }
    append_goal(rules, percept, p, text);
    if (known.ground != GROUND_FLOOR || !(monster || is_player || known.item)) {
        append_thing(rules, (Thing){THING_GROUND, known.ground}, text);
    }
    if (known.ground > GROUND_VOID && !known.light) {
        text_append(text, IN_FAINT "(As you remember it.) ");
    }
    text_format(text, IN_FAINT "%d,%d", p.x, p.y);
}
