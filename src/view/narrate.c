#include "view/narrate.h"

#include <string.h>

static const char *name_of(Species species) {
    return species_lore(species)->name;
}

static const char *article_for(const char *name) {
    return name[strlen(name) - 1] == 's' ? "some" : strchr("aeiou", *name) ? "an" : "a";
}

void narrate_one(Species species, Text *text) {
    text_format(text, "%s %s", species == SPECIES_SEXTON ? "the" : article_for(name_of(species)),
                name_of(species));
}

const char *narrate_level_name(const Game *game) {
    return game->atlas->generated ? game->rules->tiers[game->depth - 1].name : NULL;
}

static int32_t power_of(const Rules *rules, Thing thing) {
    if (thing.kind == THING_SPECIES) {
        const SpeciesRule *species = &rules->species[thing.id];
        int32_t heavy = rules->attacks[species->attacks[thing.id == SPECIES_SEXTON]].damage;
        return heavy ? heavy : species->blow;
    }
    return thing.kind == THING_TERRAIN ? rules->terrain_power[thing.id]
           : thing.kind == THING_ITEM  ? rules->items[thing.id].power
                                       : rules->upgrade_power[thing.id];
}

void narrate_lore(const Rules *rules, Thing thing, Text *text) {
    const char *lore = thing_lore(thing)->text;
    const char *number = strchr(lore, '#');
    if (number) {
        text_format(text, "%.*s%d%s", (int)(number - lore), lore, power_of(rules, thing),
                    number + 1);
    } else {
        text_append(text, lore);
    }
}

void narrate_outcome(const Game *game, Text *text) {
    static const char *const causes[] = {[HARM_CRASH] = "crushed",
                                         [HARM_FIRE] = "burned to death",
                                         [HARM_SPIKES] = "impaled on spikes",
                                         [HARM_FALL] = "fell into a chasm"};
    Harm harm = game->last_harm;
    if (game->status == GAME_DEAD && harm.by) {
        text_append(text, "slain by ");
        narrate_one(harm.by, text);
    } else {
        text_append(text, game->status == GAME_WON    ? "rang the Dawn Bell"
                          : game->status == GAME_DEAD ? causes[harm.kind]
                                                      : "");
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

static Ink tell_harm(const Event *event, Text *text) {
    Harm harm = event->harm;
    bool is_player = event->who == SPECIES_PLAYER;
    bool dies = event->kind == EVENT_DEATH;
    if (dies && harm.kind == HARM_FALL) {
        text_format(text, is_player ? "%s fall for ever." : "The %s falls into the dark.",
                    is_player ? "You" : name_of(event->who));
    } else if (dies && !is_player && (harm.by == SPECIES_PLAYER || harm.by == event->who) &&
               harm.kind != HARM_KNIFE &&
               (harm.by == SPECIES_PLAYER || harm.attack == ATTACK_BLAST)) {
        text_format(text, harm.attack ? "The %s bursts!" : "You kill the %s.", name_of(event->who));
    } else {
        append_cause(harm, text);
        text_format(text, " %s%s", is_player ? "" : "the ", name_of(event->who));
        if (dies && !is_player) {
            text_append(text, ", which dies.");
        } else {
            text_format(text, " for %d.%s", harm.amount, dies ? " You die." : "");
        }
    }
    return is_player ? INK_BAD : dies ? INK_GOOD : INK_TEXT;
}

static Ink tell_arrival(const Game *game, Text *text) {
    const char *name = narrate_level_name(game);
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
    return INK_TITLE;
}

static Ink tell_of_monster(const Event *event, Text *text) {
    static const char *const deeds[] = {[EVENT_BLOCK] = "turns your blow with its shield",
                                        [EVENT_NOTICE] = "notices you",
                                        [EVENT_MISS] = "misses",
                                        [EVENT_SHOVE] = "is thrown back",
                                        [EVENT_PULL] = "is dragged in",
                                        [EVENT_SPLIT] = "splits in two",
                                        [EVENT_APPEAR] = "takes shape",
                                        [EVENT_STEAL] = "steals your"};
    if (event->who == SPECIES_PLAYER) {
        text_append(text, "You are dragged in.");
        return INK_WARNING;
    }
    text_format(text, "The %s %s", name_of(event->who),
                event->kind == EVENT_WIND_UP ? attack_lore(event->harm.attack)->text
                                             : deeds[event->kind]);
    text_format(text, event->kind == EVENT_STEAL ? " %s!" : "%s.",
                event->kind == EVENT_STEAL ? item_lore(event->item)->name : "");
    return event->kind == EVENT_MISS || event->kind == EVENT_SHOVE || event->kind == EVENT_PULL
               ? INK_TEXT
               : INK_WARNING;
}

static Ink tell(const Game *game, const Event *event, Text *text) {
    const char *item = item_lore(event->item)->name;
    switch (event->kind) {
    case EVENT_HURT:
    case EVENT_DEATH:
        return tell_harm(event, text);
    case EVENT_PICK_UP:
        text_format(text, "You take %s %s. ", article_for(item), item);
        if (game->pack[event->item] == 1) {
            narrate_lore(game->rules, (Thing){THING_ITEM, (int32_t)event->item}, text);
        }
        return INK_GOOD;
    case EVENT_USE:
        text_format(text, "You %s the %s.",
                    game->rules->items[event->item].aimed && event->item != ITEM_MIRROR ? "throw"
                                                                                        : "use",
                    item);
        return INK_TEXT;
    case EVENT_HEAL:
        text_format(text, "You regain %d health.", event->amount);
        return INK_GOOD;
    case EVENT_UPGRADE:
        text_format(text, "The gift of %s is yours.", upgrade_lore(event->upgrade)->name);
        return INK_GOOD;
    case EVENT_ARRIVE:
        return tell_arrival(game, text);
    case EVENT_GOAL_SEEN:
        text_append(text, game->depth == game->atlas->count ? "You see the Dawn Bell."
                                                            : "You see the stairs.");
        return INK_TITLE;
    case EVENT_BELL_CHAINED:
        text_append(text, "The chains will hold for as long as the Sexton lives.");
        return INK_WARNING;
    case EVENT_BELL_FREED:
        text_append(text, "The chains fall from the Bell.");
        return INK_TITLE;
    case EVENT_CANDLE_LOW:
        text_append(text, "Your candle gutters. Find the way on before it dies.");
        return INK_WARNING;
    case EVENT_CANDLE_OUT:
        text_append(text, "Your candle is out. The hush is coming.");
        return INK_BAD;
    case EVENT_EYE_SHUT:
        text_append(text, "The eye shuts.");
        return INK_TEXT;
    case EVENT_WIN:
        text_append(text, "You ring the Dawn Bell. Far above, it is morning.");
        return INK_TITLE;
    default:
        return tell_of_monster(event, text);
    }
}

void narrate_events(const Game *game, Log *log) {
    Text text = {0};
    for (int32_t i = 0; i < game->event_count; i++) {
        text_clear(&text);
        Ink ink = tell(game, &game->events[i], &text);
        int length = (int)text.length - (text.bytes[text.length - 1] == ' ');
        log_add(log, game->turn, ink, "%.*s", length, text.bytes);
    }
    text_free(&text);
}
