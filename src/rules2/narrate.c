#include "rules2/narrate.h"

#include <ctype.h>
#include <string.h>

#include "rules2/content/content.h"
#include "rules2/level/authored.h"
#include "rules2/level/level.h"

/* In a sentence, $t is the thing's name, $a that with its article, $d its description, $n the
 * amount, $w the words of a wind-up and $k the name of a key. */
typedef struct {
    const char *sentence;
    Tone tone;
} Phrase;

static const Phrase phrases[SAY_COUNT] = {
    [SAY_BLOCK] = {"A shield stops your blow on the $t.", TONE_WARNING},
    [SAY_NOTICE] = {"The $t sees you.", TONE_FAINT},
    [SAY_WAKE] = {"The $t wakes.", TONE_FAINT},
    [SAY_WIND_UP] = {"The $t $w.", TONE_WARNING},
    [SAY_BURST] = {"The $t bursts.", TONE_WARNING},
    [SAY_STAGGER] = {"The $t reels.", TONE_PLAIN},
    [SAY_STEADY] = {"The $t stays steady.", TONE_WARNING},
    [SAY_THROWN] = {"The $t is thrown back.", TONE_PLAIN},
    [SAY_STANDS] = {"The $t is too heavy to push over the edge.", TONE_PLAIN},
    [SAY_HURT_UNSEEN] = {"Something cries out in the dark.", TONE_PLAIN},
    [SAY_SLEEP] = {"The $t falls asleep.", TONE_GOOD},
    [SAY_BAFFLE] = {"The $t loses you.", TONE_GOOD},
    [SAY_SPLIT] = {"The $t splits in two.", TONE_WARNING},
    [SAY_APPEAR] = {"Here comes $a.", TONE_WARNING},
    [SAY_RING] = {"The bell rings out!", TONE_TITLE},
    [SAY_KINDLE] = {"The $t flares into light.", TONE_GOOD},
    [SAY_SPILL] = {"The $t spills.", TONE_PLAIN},
    [SAY_PICK_UP] = {"You put $a in your pack.", TONE_GOOD},
    [SAY_PACK_FULL] = {"Here lies $a, but your pack is full.", TONE_PLAIN},
    [SAY_USE] = {"You use the $t.", TONE_PLAIN},
    [SAY_HEAL] = {"You regain $n health.", TONE_GOOD},
    [SAY_WAX] = {"You gain $n wax.", TONE_GOOD},
    [SAY_DRINK] = {"The $t drinks $n wax.", TONE_BAD},
    [SAY_GIFT] = {"You gain $t: $d", TONE_TITLE},
    [SAY_OFFER] = {"The $t offers a gift.", TONE_TITLE},
    [SAY_SNUFF] = {"You snuff your candle.", TONE_FAINT},
    [SAY_DOUSED] = {"The water puts your candle out!", TONE_WARNING},
    [SAY_LIGHT] = {"You light your candle.", TONE_PLAIN},
    [SAY_CANDLE_SHRINKS] = {"Your candle burns lower, and its circle shrinks.", TONE_WARNING},
    [SAY_CANDLE_OUT] = {"The last of your wax is gone.", TONE_BAD},
    [SAY_GLOOM] = {"The gloom thickens. Find light, or the hush will come.", TONE_WARNING},
    [SAY_HUSH] = {"The gloom is full. A hush is coming for you.", TONE_BAD},
    [SAY_FALL] = {"You drop through the dark.", TONE_WARNING},
    [SAY_CHAINED] = {"Chains bar the $t while their keeper lives.", TONE_WARNING},
    [SAY_UNCHAINED] = {"The chains fall away!", TONE_TITLE},
    [SAY_KEY] = {"You take the $k key.", TONE_GOOD},
    [SAY_UNLOCK] = {"The $k key opens the lock.", TONE_GOOD},
    [SAY_WIN] = {"You ring the Dawn Bell. The long night is over: light pours down every "
                 "stair, and far below somebody opens a shutter.",
                 TONE_TITLE},
};

const char *narrate_article(const char *name) {
    if (isupper((unsigned char)name[0])) {
        return "the";
    }
    if (strcmp(name, "caltrops") == 0 || strcmp(name, "incense") == 0) {
        return "some";
    }
    return strchr("aeiou", name[0]) ? "an" : "a";
}

/* A script's word, as it is said: "lit-brazier" is a brazier. */
static const char *spoken_name(Thing thing) {
    const char *name = content_lore(thing)->name;
    const char *hyphen = strrchr(name, '-');
    return hyphen ? hyphen + 1 : name;
}

/* One who has a name is no "it". */
static void append_wind_up(const Event *event, Text *text) {
    const char *words = attack_rules[event->amount].wind_up;
    const char *its = strstr(words, " its ");
    if (its && isupper((unsigned char)*spoken_name(event->thing))) {
        text_format(text, "%.*s %s %s", (int)(its - words), words,
                    event->thing.id == SPECIES_DOWAGER ? "her" : "his", its + strlen(" its "));
    } else {
        text_append(text, words);
    }
}

static void fill_in(const Game *game, char letter, const Event *event, Text *text) {
    const char *name = spoken_name(event->thing);
    if (letter == 't') {
        text_append(text, name);
    } else if (letter == 'a') {
        text_format(text, "%s %s", narrate_article(name), name);
    } else if (letter == 'd') {
        text_append(text, content_text(event->thing));
    } else if (letter == 'w') {
        append_wind_up(event, text);
    } else if (letter == 'k') {
        text_append(text, game->floor.key_names[event->amount]);
    } else {
        text_format(text, "%d", event->amount);
    }
}

static Tone tell_phrase(const Game *game, const Happening *happening, Text *text) {
    const Phrase *phrase = &phrases[happening->saying];
    for (const char *at = phrase->sentence; at && *at; at++) {
        if (*at == '$') {
            fill_in(game, *++at, &happening->event, text);
        } else {
            text_append_bytes(text, at, 1);
        }
    }
    return phrase->tone;
}

/* What dealt the harm, and its verb. */
static void append_cause(Cause cause, Text *text) {
    switch (cause.kind) {
    case CAUSE_BLOW:
        if (cause.species == SPECIES_HERO) {
            text_append(text, "You hit");
        } else {
            text_format(text, "The %s hits", species_rules[cause.species].lore.name);
        }
        break;
    case CAUSE_ATTACK:
        text_append(text, attack_rules[cause.id].hit);
        break;
    case CAUSE_GROUND:
        text_append(text, ground_rules[cause.id].harm_verb);
        break;
    case CAUSE_CRASH:
        text_append(text, "The crash hurts");
        break;
    case CAUSE_THING:
        text_format(text, "Your %s hurts", spoken_name(cause.thing));
        break;
    case CAUSE_ELEMENT:
        text_append(text, ground_is(cause.id, IS_WET) ? "Water quenches" : "Dry air chokes");
        break;
    }
}

static Tone tell_hurt(const Happening *happening, Text *text) {
    const Event *event = &happening->event;
    append_cause(happening->cause, text);
    if (event->thing.kind == THING_HERO) {
        text_format(text, " you for %d.", event->amount);
        return TONE_BAD;
    }
    text_format(text, " the %s for %d.", spoken_name(event->thing), event->amount);
    return TONE_PLAIN;
}

static Tone tell_death(const Happening *happening, Text *text) {
    Cause cause = happening->cause;
    Thing thing = happening->event.thing;
    bool falls = cause.kind == CAUSE_GROUND && cause.id == GROUND_CHASM;
    if (thing.kind == THING_HERO) {
        text_append(text, falls ? "You fall for ever." : "You die.");
        return TONE_BAD;
    }
    bool is_volatile = species_rules[thing.id].traits & TRAIT_VOLATILE;
    if (is_volatile && cause.kind == CAUSE_ATTACK) {
        return TONE_PLAIN; /* It was told when it burst, before the harm that it did. */
    }
    const char *fate = "dies";
    if (falls) {
        fate = "falls into the dark";
    } else if (is_volatile && cause.kind == CAUSE_GROUND) {
        fate = "drowns";
    } else if (species_rules[thing.id].traits & TRAIT_FADES) {
        fate = "fades";
    }
    text_format(text, "The %s %s.", spoken_name(thing), fate);
    return TONE_GOOD;
}

static Tone tell_way_seen(const Game *game, const Event *event, Text *text) {
    Descent below = floor_descent(&game->floor, event->amount);
    if (event->thing.id == GROUND_BELL) {
        text_append(text, "You see the Dawn Bell.");
    } else if (game_is_last_floor(game) || game->atlas->quest) {
        text_append(text, "You see the stairs.");
    } else {
        text_format(text, "You see stairs to t%s", biome_rules[below.biome].title + 1);
        if (below.family != FAMILY_NONE) {
            text_append(text, ", with gifts of ");
            text_append_capital(text, family_name(below.family));
        }
        text_append(text, ".");
    }
    return TONE_TITLE;
}

static Tone tell_arrival(const Game *game, Text *text) {
    const char *title = level_title(game);
    text_format(text, "%s%s", title,
                *title && ispunct((unsigned char)title[strlen(title) - 1]) ? "" : ".");
    if (!game->atlas->quest && !game->is_arena) {
        text_format(text, " %s", biome_rules[game->floor.biome].text);
    }
    if (game->atlas->quest && game->atlas->quest->par > 0 && game->depth == 1) {
        text_format(text, " Par is %d.", game->atlas->quest->par);
    }
    return TONE_TITLE;
}

Tone narrate_happening(const Game *game, const Happening *happening, Text *text) {
    const Event *event = &happening->event;
    switch (happening->saying) {
    case SAY_HURT:
        return tell_hurt(happening, text);
    case SAY_DEATH:
        return tell_death(happening, text);
    case SAY_WAY_SEEN:
        return tell_way_seen(game, event, text);
    case SAY_ARRIVE:
        return tell_arrival(game, text);
    case SAY_BECOME:
        text_append(text, species_rules[event->thing.id].entrance);
        return TONE_TITLE;
    case SAY_SIGN:
        text_format(text, "The sign reads: %s", authored_sign(game, event->at));
        return TONE_TITLE;
    default:
        break;
    }
    if (happening->saying == SAY_STAGGER && event->thing.kind == THING_HERO) {
        text_append(text, "You reel, and your moves are put back.");
        return TONE_WARNING;
    }
    if (happening->saying == SAY_WIN && floor_ground(&game->floor, game->hero.at) != GROUND_BELL) {
        text_append(text, "You take the last stairs, and come out into the morning.");
        return TONE_TITLE;
    }
    return tell_phrase(game, happening, text);
}

void narrate_outcome(const Game *game, Text *text) {
    Cause cause = game->last_harm;
    if (game->status == GAME_WON) {
        bool has_rung = floor_ground(&game->floor, game->hero.at) == GROUND_BELL;
        text_append(text, has_rung ? "rang the Dawn Bell" : "found the way out");
    } else if (game->status == GAME_DEAD && cause.kind == CAUSE_GROUND) {
        text_append(text, ground_rules[cause.id].death);
    } else if (game->status == GAME_DEAD) {
        const char *name = species_rules[cause.species].lore.name;
        text_format(text, "slain by %s %s", narrate_article(name), name);
    }
}
