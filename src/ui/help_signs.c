#include "ui/help_signs.h"

#include "view/look.h"
#include "view/markup.h"

static void append_tile(ScreenCell glyph, ScreenCell note, Wash wash, Text *text) {
    glyph.wash = note.wash = (uint8_t)wash;
    markup_cell(text, glyph);
    markup_cell(text, note);
}

static void append_words(const char *words, Text *text) {
    text_format(text, IN_TEXT "   " HANG_HERE "%s\n", words);
}

static void append_sign(ScreenCell glyph, ScreenCell note, Wash wash, const char *words,
                        Text *text) {
    append_tile(glyph, note, wash, text);
    append_words(words, text);
}

/* It stands west of the player. */
static void append_monster(const RuleSet *rules, Sighting monster, const char *words, Text *text) {
    Point player = {1, 0};
    monster.species = 1;
    monster.aim = player;
    append_sign(look_of_monster(rules, &monster), look_of_intent(&monster, player),
                monster.is_winding_up ? WASH_WIND_UP : WASH_CREATURE, words, text);
}

void help_signs_write(const RuleSet *rules, Text *text) {
    ScreenCell heavy = look_of_mark(true);
    ScreenCell plain = screen_cell('x', MIDDLE_DOT, INK_THREAT);
    ScreenCell floor = screen_cell('.', MIDDLE_DOT, INK_THREAT);
    append_sign(look_of_player(), look_of_candle(), WASH_HERO, "You, with your candle lit.", text);
    text_append(text, "\n");
    append_monster(rules, (Sighting){.mood = MOOD_ASLEEP}, "A monster, asleep.", text);
    append_monster(rules, (Sighting){.mood = MOOD_WANDERING}, "It does not know where you are.",
                   text);
    append_monster(rules, (Sighting){.mood = MOOD_HUNTING, .is_after_hero = true},
                   "It is coming for you.", text);
    append_monster(rules, (Sighting){.mood = MOOD_HUNTING, .is_winding_up = true},
                   "It has wound up a heavy attack, which goes that way.", text);
    append_monster(rules, (Sighting){.mood = MOOD_HUNTING, .idle_turns = 1},
                   "It reels or rests. Then it is steady, and cannot reel, for a turn.", text);
    text_append(text, "\n");
    append_sign(heavy, heavy, WASH_DANGER, "A heavy attack lands here next turn, on monsters too.",
                text);
    append_sign(floor, plain, WASH_THREAT, "A plain blow reaches here, or the ground hurts.", text);
    append_sign(floor, look_of_number(2, INK_THREAT), WASH_THREAT,
                "On and beside you: the life that ending your turn there costs.", text);
    text_append(text,
                "\n" IN_FAINT "The foot of the pane names the items and the ground in sight.");
}
