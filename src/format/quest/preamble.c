#include "format/quest/preamble.h"

#include "base/words.h"
#include "format/quest/take.h"

void preamble_read_version(Preamble *preamble, Source *source) {
    (void)preamble;
    static const char *const usage = "write quest 1";
    int32_t version;
    if (take_int(source, "the version", 1, INT32_MAX, usage, &version) && take_end(source, usage) &&
        version != 1) {
        source_reject(source, 1, "syntax", "it may need a newer obx",
                      "this obx reads quest 1, not quest %d", version);
    }
}

void preamble_read_rules(Preamble *preamble, Source *source) {
    (void)preamble;
    static const char *const usage = "write rules 2, or leave the line out";
    int32_t rules;
    if (!take_int(source, "the rule set", 1, INT32_MAX, usage, &rules) ||
        !take_end(source, usage)) {
        return;
    }
    if (source->catalogue->thing(rules, 0, &(QuestThing){0})) {
        source->rules = rules;
    } else {
        source_reject(source, 1, "unknown-name", usage, "this obx plays no quests by rules %d",
                      rules);
    }
}

void preamble_read_title(Preamble *preamble, Source *source) {
    preamble->quest->title =
        take_text(source, "a title", QUEST_TITLE_LIMIT, "write title \"The Keep\"");
}

void preamble_read_hero(Preamble *preamble, Source *source) {
    static const char *const usage = "write hero NAME";
    QuestThing hero;
    if (take_thing(source, QUEST_HERO, usage, &hero) && take_end(source, usage)) {
        preamble->quest->hero = hero.name;
    }
}

void preamble_read_give(Preamble *preamble, Source *source) {
    Quest *quest = preamble->quest;
    do {
        QuestThing thing;
        int32_t word = source->line->next;
        if (!take_thing(source, QUEST_ITEM | QUEST_GIFT, "write give NAME", &thing)) {
            continue;
        }
        if (name_is_key(thing.name)) {
            source_reject(source, word, "syntax", "draw it on the level whose locks it opens",
                          "a key cannot be given: it belongs to one level");
            return;
        }
        if (quest->give_count == QUEST_GIVE_LIMIT) {
            source_reject(source, word, "too-large", NULL, "a quest gives at most %d things",
                          QUEST_GIVE_LIMIT);
            return;
        }
        if (thing.takes_room && ++preamble->packed > QUEST_PACK_LIMIT) {
            source_reject(source, word, "too-large", "draw it beside the start, to be swapped for",
                          "the pack holds %d items, and the %s is one more", QUEST_PACK_LIMIT,
                          thing.name);
            return;
        }
        quest->gives[quest->give_count++] = thing.name;
    } while (take_another(source));
}

void preamble_read_wax(Preamble *preamble, Source *source) {
    static const char *const usage = "write wax N, the turns that the candle lasts";
    if (take_int(source, "the wax", 0, QUEST_WAX_LIMIT, usage, &preamble->quest->wax)) {
        take_end(source, usage);
    }
}

void preamble_read_health(Preamble *preamble, Source *source) {
    static const char *const usage = "write health N, the most that the hero can have";
    if (take_int(source, "the health", 1, QUEST_HEALTH_LIMIT, usage, &preamble->quest->health)) {
        take_end(source, usage);
    }
}

void preamble_read_seed(Preamble *preamble, Source *source) {
    static const char *const usage = "write seed N";
    const char *word = take_word(source, "the seed", usage);
    if (word && !word_to_seed(word, &preamble->quest->seed)) {
        source_reject(source, 1, "syntax", usage,
                      "the seed must be a number from 0 to 2^64-1, not '%.40s'", word);
    }
    take_end(source, usage);
}

void preamble_read_par(Preamble *preamble, Source *source) {
    static const char *const usage = "write par N, the turns that 'obx solve' takes";
    if (take_int(source, "the par", 1, INT32_MAX, usage, &preamble->quest->par)) {
        take_end(source, usage);
    }
}
