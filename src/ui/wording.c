#include "ui/wording.h"

#include <string.h>

#include "session/things.h"
#include "view/look.h"
#include "view/markup.h"

#define FAMILY_WIDTH 8
#define CHOICE_VALUE_WIDTH 17

void wording_glyph(const RuleSet *rules, Thing thing, Text *text) {
    if (rules->lore(thing)->glyph != ' ' && thing.kind != THING_HERO) {
        markup_cell(text, look_of_name(rules, thing));
        text_append(text, " ");
    }
}

void wording_name(const RuleSet *rules, Thing thing, int32_t width, Text *text) {
    const Lore *lore = rules->lore(thing);
    markup_ink(text, lore->family ? look_of_gift(lore) : INK_TITLE);
    text_format(text, "%-*s", width, lore->name);
}

void wording_entry(const RuleSet *rules, Thing thing, int32_t name_width, Text *text) {
    wording_glyph(rules, thing, text);
    wording_name(rules, thing, name_width, text);
    text_append(text, name_width > 0 ? " " IN_TEXT HANG_HERE : IN_TEXT ": ");
    things_describe(rules, thing, text);
}

int32_t wording_name_width(const RuleSet *rules, ThingKind kind) {
    int32_t width = 0;
    for (int32_t id = 1; id <= rules->thing_counts[kind]; id++) {
        width = int_max(width, (int32_t)strlen(things_name(rules, kind, id)));
    }
    return width;
}

void wording_choice(const char *label, const char *value, Text *text) {
    text_format(text, IN_TEXT "%-*s" IN_KEY "< " IN_TITLE "%-*s" IN_KEY " >", CHOICE_LABEL_WIDTH,
                label, CHOICE_VALUE_WIDTH, value);
}

static const char *family_of(const RuleSet *rules, int32_t gift) {
    const char *family = things_lore(rules, THING_GIFT, gift)->family;
    if (!family) {
        return "gifts";
    }
    return strchr(family, ' ') ? "mixed" : family;
}

static bool is_first_of_family(const RuleSet *rules, const int32_t *gifts, int32_t nth) {
    for (int32_t i = 0; i < nth; i++) {
        if (strcmp(family_of(rules, gifts[i]), family_of(rules, gifts[nth])) == 0) {
            return false;
        }
    }
    return true;
}

void wording_build(const RuleSet *rules, const int32_t *gifts, int32_t count, Text *text) {
    for (int32_t first = 0; first < count; first++) {
        const char *family = family_of(rules, gifts[first]);
        if (!is_first_of_family(rules, gifts, first)) {
            continue;
        }
        text_append(text, IN_FAINT);
        text_append_capital(text, family);
        text_format(text, "%*s" HANG_HERE, int_max(1, FAMILY_WIDTH - (int32_t)strlen(family)), "");
        for (int32_t i = first; i < count; i++) {
            if (strcmp(family_of(rules, gifts[i]), family) == 0) {
                text_append(text, i == first ? "" : IN_FAINT ", ");
                wording_name(rules, (Thing){THING_GIFT, gifts[i]}, 0, text);
            }
        }
        text_append(text, "\n");
    }
}

void wording_action(const RuleSet *rules, Action action, Text *text) {
    static const char *const plain[ACTION_KIND_COUNT] = {
        [ACTION_WAIT] = "wait",   [ACTION_DESCEND] = "descend",  [ACTION_SNUFF] = "snuff",
        [ACTION_LIGHT] = "light", [ACTION_TAKE] = "take a gift", [ACTION_PLACE] = "place",
        [ACTION_GIVE] = "give"};
    if (plain[action.kind]) {
        text_append(text, plain[action.kind]);
    } else if (action.kind == ACTION_USE || action.kind == ACTION_SWAP) {
        text_format(text, "%s %s", action.kind == ACTION_USE ? "use" : "leave",
                    rules->lore(action.thing)->name);
    } else {
        text_format(text, "%s %s",
                    action.kind == ACTION_MOVE ? "move" : rules->lore(action.thing)->name,
                    direction_in_words(action.direction));
    }
}
