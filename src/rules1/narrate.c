#include "rules1/narrate.h"

#include <string.h>

#include "rules1/catalogue.h"

static const char *name_of(Species species) {
    return r1_species_entry(species)->lore.name;
}

static const char *article_for(const char *name) {
    return name[strlen(name) - 1] == 's' ? "some" : strchr("aeiou", *name) ? "an" : "a";
}

const char *r1_narrate_article(Species species) {
    return species == SPECIES_SEXTON ? "the" : article_for(name_of(species));
}

const char *r1_narrate_level_name(const Game *game) {
    return game->atlas->is_generated ? game->rules->tiers[game->depth - 1].name : NULL;
}

void r1_narrate_outcome(const void *self, Text *text) {
    const Game *game = self;
    static const char *const causes[] = {[HARM_CRASH] = "crushed",
                                         [HARM_FIRE] = "burned to death",
                                         [HARM_SPIKES] = "impaled on spikes",
                                         [HARM_FALL] = "fell into a chasm"};
    Harm harm = game->last_harm;
    if (game->status == GAME_DEAD && harm.by) {
        text_format(text, "slain by %s %s", r1_narrate_article(harm.by), name_of(harm.by));
    } else if (game->status == GAME_DEAD) {
        text_append(text, causes[harm.kind]);
    } else if (game->status == GAME_WON) {
        text_append(text, "rang the Dawn Bell");
    }
}

/* What dealt the harm, and its verb, as the subject of a sentence. */
static void append_cause(Harm harm, Text *text) {
    static const char *const weapons[ATTACK_COUNT] = {
        [ATTACK_ARROW] = "An arrow hits",    [ATTACK_CHARGE] = "The boar gores",
        [ATTACK_BLAST] = "The blast hits",   [ATTACK_THRUST] = "The pike skewers",
        [ATTACK_GAFF] = "The gaff hooks",    [ATTACK_OIL] = "Burning oil hits",
        [ATTACK_CENSER] = "The censer hits", [ATTACK_KNELL] = "The knell shakes"};
    static const char *const others[] = {
        [HARM_KNIFE] = "Your knife hits", [HARM_CRASH] = "The crash hurts",
        [HARM_FIRE] = "Fire burns",       [HARM_SPIKES] = "Spikes pierce",
        [HARM_FALL] = "The fall hurts",   [HARM_WATER] = "Water drowns"};
    if (harm.kind == HARM_BLOW && harm.by == SPECIES_PLAYER) {
        text_append(text, "You hit");
    } else if (harm.kind == HARM_BLOW || harm.attack == ATTACK_SMASH) {
        text_format(text, "The %s %s", name_of(harm.by),
                    harm.attack              ? "smashes"
                    : harm.by == SPECIES_RAT ? "bites"
                                             : "hits");
    } else {
        text_append(text, harm.kind == HARM_ATTACK ? weapons[harm.attack] : others[harm.kind]);
    }
}

static Tone tell_harm(const News *news, Text *text) {
    Harm harm = news->harm;
    bool is_player = news->who == SPECIES_PLAYER;
    bool dies = news->kind == NEWS_DEATH;
    if (dies && harm.kind == HARM_FALL) {
        text_format(text, is_player ? "%s fall for ever." : "The %s falls into the dark.",
                    is_player ? "You" : name_of(news->who));
    } else if (dies && !is_player && (harm.by == SPECIES_PLAYER || harm.by == news->who) &&
               harm.kind != HARM_KNIFE &&
               (harm.by == SPECIES_PLAYER || harm.attack == ATTACK_BLAST)) {
        text_format(text, harm.attack ? "The %s bursts!" : "You kill the %s.", name_of(news->who));
    } else {
        append_cause(harm, text);
        text_format(text, " %s%s", is_player ? "" : "the ", name_of(news->who));
        if (dies && !is_player) {
            text_append(text, ", which dies.");
        } else {
            text_format(text, " for %d.%s", harm.amount, dies ? " You die." : "");
        }
    }
    return is_player ? TONE_BAD : dies ? TONE_GOOD : TONE_PLAIN;
}

static Tone tell_arrival(const Game *game, Text *text) {
    const char *name = r1_narrate_level_name(game);
    if (game->depth == 1) {
        text_append(text, "No dawn has come since the Sexton chained the Bell. You are the last "
                          "ringer: go and ring it.");
    } else if (name) {
        text_format(text, "You come down into t%s.", name + 1);
    } else {
        text_format(text, "You come down to depth %d.", game->depth);
    }
    if (game->depth > 1 && game->depth == game->atlas->count) {
        text_append(text, " The Dawn Bell hangs here.");
    }
    return TONE_TITLE;
}

static Tone tell_of_monster(const News *news, Text *text) {
    static const char *const deeds[] = {[NEWS_BLOCK] = "turns your blow with its shield",
                                        [NEWS_NOTICE] = "notices you",
                                        [NEWS_MISS] = "misses",
                                        [NEWS_SHOVE] = "is thrown back",
                                        [NEWS_PULL] = "is dragged in",
                                        [NEWS_SPLIT] = "splits in two",
                                        [NEWS_APPEAR] = "takes shape",
                                        [NEWS_STEAL] = "steals your"};
    if (news->who == SPECIES_PLAYER) {
        text_append(text, "You are dragged in.");
        return TONE_WARNING;
    }
    text_format(text, "The %s %s", name_of(news->who),
                news->kind == NEWS_WIND_UP ? r1_attack_entry(news->harm.attack)->text
                                           : deeds[news->kind]);
    text_format(text, news->kind == NEWS_STEAL ? " %s!" : "%s.",
                news->kind == NEWS_STEAL ? r1_item_entry(news->item)->lore.name : "");
    return news->kind == NEWS_MISS || news->kind == NEWS_SHOVE || news->kind == NEWS_PULL
               ? TONE_PLAIN
               : TONE_WARNING;
}

Tone r1_narrate(const void *self, int32_t nth, Text *text) {
    const Game *game = self;
    const News *news = &game->news[nth];
    const char *item = r1_item_entry(news->item)->lore.name;
    switch (news->kind) {
    case NEWS_HURT:
    case NEWS_DEATH:
        return tell_harm(news, text);
    case NEWS_PICK_UP:
        text_format(text, "You take %s %s.", article_for(item), item);
        if (game->pack[news->item] == 1) {
            text_append(text, " ");
            r1_catalogue_describe((Thing){THING_ITEM, (int32_t)news->item}, text);
        }
        return TONE_GOOD;
    case NEWS_USE:
        text_format(text, "You %s the %s.",
                    game->rules->items[news->item].aimed && news->item != ITEM_MIRROR ? "throw"
                                                                                      : "use",
                    item);
        return TONE_PLAIN;
    case NEWS_HEAL:
        text_format(text, "You regain %d health.", news->amount);
        return TONE_GOOD;
    case NEWS_UPGRADE:
        text_format(text, "The gift of %s is yours.", r1_upgrade_entry(news->upgrade)->lore.name);
        return TONE_GOOD;
    case NEWS_ARRIVE:
        return tell_arrival(game, text);
    case NEWS_GOAL_SEEN:
        text_append(text, game->depth == game->atlas->count ? "You see the Dawn Bell."
                                                            : "You see the stairs.");
        return TONE_TITLE;
    case NEWS_BELL_CHAINED:
        text_append(text, "The chains will hold for as long as the Sexton lives.");
        return TONE_WARNING;
    case NEWS_BELL_FREED:
        text_append(text, "The chains fall from the Bell.");
        return TONE_TITLE;
    case NEWS_CANDLE_LOW:
        text_append(text, "Your candle gutters. Find the way on before it dies.");
        return TONE_WARNING;
    case NEWS_CANDLE_OUT:
        text_append(text, "Your candle is out. The hush is coming.");
        return TONE_BAD;
    case NEWS_EYE_SHUT:
        text_append(text, "The eye shuts.");
        return TONE_PLAIN;
    case NEWS_WIN:
        text_append(text, "You ring the Dawn Bell. Far above, it is morning.");
        return TONE_TITLE;
    default:
        return tell_of_monster(news, text);
    }
}
