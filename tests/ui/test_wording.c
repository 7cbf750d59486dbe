/* What the screens of rules 2 say, and that all of it shows. */
#include "support/seat.h"

#include <ctype.h>

#include "session/things.h"
#include "support/script.h"
#include "ui/quest_menu.h"

static bool shows_symbol(Ui *ui, const char *ground) {
    const RuleSet *rules = ui->session->rules;
    const Lore *lore = things_lore(rules, THING_GROUND, things_find(rules, THING_GROUND, ground));
    const Screen *screen = ui_draw(ui);
    for (int32_t i = 0; i < screen->size.w * screen->size.h; i++) {
        if (screen->cells[i].glyph == lore->symbol && screen->cells[i].ascii == lore->glyph) {
            return true;
        }
    }
    return false;
}

/* Each word of it, wherever the lines break. */
static void assert_describes(Ui *ui, Thing thing) {
    Text text = {0};
    char *rest = NULL;
    const char *screen = seat_screen(ui);
    things_describe(ui->session->rules, thing, &text);
    for (char *word = strtok_r(text.bytes, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        assert_contains(screen, word);
        screen = strstr(screen, word) + strlen(word);
    }
    text_free(&text);
}

TEST(the_pack_says_what_each_item_and_gift_does) {
    const RuleSet *rules = seat_arena("")->session->rules;
    for (ThingKind kind = THING_ITEM; kind <= THING_GIFT; kind++) {
        for (Thing thing = {kind, 1}; thing.id <= rules->thing_counts[kind]; thing.id++) {
            Ui *ui = seat_arena("");
            ui_act(ui, (Action){ACTION_GIVE, .thing = thing});
            const Percept *percept = session_percept(ui->session);
            if (percept->pack[0].item || percept->gift_count > 0) {
                seat_keys(ui, "i");
                assert_describes(ui, thing);
            }
        }
    }
}

TEST(in_the_pack_no_key_that_moves_uses_an_item) {
    for (const char *key = "ihjklyubn12346789"; *key; key++) {
        Ui *ui = seat_arena("give salve\ngive knife\ngive flask\ngive rattle");
        seat_keys(ui, format_kept("i%c", *key));
        assert_hides(ui, "Aim");
        assert_int_equal(ui->session->now.turn, 0);
    }
}

TEST(picking_up_does_not_read_as_using) {
    assert_shows(seat_arena("place salve 9 5\nmove e"), "You put a salve in your pack.");
}

TEST(no_monster_with_a_name_is_called_it) {
    const RuleSet *rules = seat_arena("")->session->rules;
    int32_t pronouns = 0;
    for (Thing thing = {THING_MONSTER, 1}; thing.id <= rules->thing_counts[THING_MONSTER];
         thing.id++) {
        Ui *ui = seat_arena("");
        const char *name = rules->lore(thing)->name;
        ui_act(ui, (Action){ACTION_PLACE, .target = {12, 5}, .thing = thing, .mood = MOOD_HUNTING});
        for (int32_t i = 0; i < 8; i++) {
            ui_act(ui, (Action){.kind = ACTION_WAIT});
        }
        for (int32_t age = 0; isupper((unsigned char)*name) && log_get(&ui->log, age); age++) {
            const char *said = log_get(&ui->log, age)->text;
            assert_false(strstr(said, name) && strstr(said, " its "));
            pronouns += strstr(said, " his ") != NULL;
        }
    }
    assert_true(pronouns > 0);
}

TEST(no_message_of_a_crowded_turn_is_lost) {
    Ui *ui = seat_arena("");
    ui->log.fresh = ui->log.serial;
    for (int32_t i = 0; i < 12; i++) {
        ui_say(ui, INK_TEXT, "Something happens: <%d>.", i);
    }
    for (int32_t i = 0; i < 12; i++) {
        assert_shows(ui, format_kept("<%d>", i));
    }
    for (int32_t i = 12; i < 40; i++) {
        ui_say(ui, INK_TEXT, "Something happens: <%d>.", i);
    }
    assert_shows(ui, "earlier lines");
}

TEST(an_unbound_key_says_so_with_the_likely_cause) {
    Ui *ui = seat_arena("");
    seat_keys(ui, "O");
    assert_shows(ui, "Caps Lock");
    ui_key(ui, 0x449);
    assert_shows(ui, "Russian");
    seat_keys(ui, "~");
    assert_shows(ui, "~ does nothing.");
    seat_keys(ui, "iW");
    assert_shows(ui, "W does nothing. Is Caps Lock on?");
}

TEST(the_key_for_the_stairs_says_when_none_are_known) {
    Ui *ui = seat_quest("quest 1\nlevel \"Hall\"\n|######\n|#@.+>#\n|######\n", "keys >");
    assert_shows(ui, "You have not found the way on yet.");
}

TEST(help_draws_things_as_the_map_does) {
    Ui *ui = seat_arena("keys ?");
    assert_true(shows_symbol(ui, "bell"));
    assert_true(shows_symbol(ui, "hanging-bell"));
}

TEST(an_animation_is_never_in_print_screen) {
    Ui *ui = seat_arena("give knife\nplace hanging-bell 12 5\nuse knife 12 5");
    const char *still = seat_screen(ui);
    assert_string_equal(script_run("%sprint screen\n", "rules 2\nmode arena\ngive knife\n"
                                                       "place hanging-bell 12 5\nuse knife 12 5\n")
                            .out,
                        still);
    ui->animation_frame = 1;
    assert_string_not_equal(seat_screen(ui), still);
}

TEST(the_pane_names_what_is_in_sight_and_the_nearest_when_rows_are_few) {
    Ui *ui = seat_arena("place oil 9 5\nplace knife 7 5\nplace water 11 5");
    assert_shows(ui, "/ knife");
    assert_shows(ui, "~ water");
    ui_act(ui, (Action){.kind = ACTION_SNUFF});
    assert_shows(ui, "% oil");
    assert_hides(ui, "~ water");
    ui = seat_arena("place oil 9 5\nplace vat 10 5\nplace water 4 5\nplace knife 8 7\n"
                    "place rat 7 3 asleep\nplace rat 8 3 asleep\nplace rat 9 3 asleep");
    for (int32_t rows = 30; strstr(seat_screen(ui), "~ water"); rows--) {
        ui_resize(ui, (Size){80, rows});
    }
    assert_shows(ui, "% oil");
}

TEST(a_wide_pane_says_what_the_things_in_sight_do) {
    Ui *ui = seat_arena("size 130x50\nplace oil 9 5");
    assert_describes(ui, (Thing){THING_GROUND, session_cell(ui->session, (Point){9, 5}).ground});
}

TEST(the_footer_never_ends_in_half_a_hint) {
    static const char *const ends[] = {"Depth 1", "help", "explore", "shove", "dash",
                                       "snuff",   "pack", "look",    "wait",  "menu"};
    Ui *ui = seat_arena("");
    for (int32_t width = 30; width <= 100; width++) {
        ui_resize(ui, (Size){width, 12});
        const char *screen = seat_screen(ui);
        const char *end = screen + strlen(screen) - 1;
        while (end[-1] == ' ') {
            end--;
        }
        bool is_whole = false;
        for (size_t i = 0; i < COUNT_OF(ends); i++) {
            is_whole |= strncmp(end - strlen(ends[i]), ends[i], strlen(ends[i])) == 0;
        }
        assert_true(is_whole);
    }
}

TEST(a_win_shows_beside_its_own_quest_and_not_beside_a_namesake) {
    Run run = {.is_read = true, .result = RUN_WON, .turn = 77, .quest = "A", .fingerprint = 5};
    QuestChoice quests[] = {{"a.quest", "A", .level_count = 1, .fingerprint = 5},
                            {"b.quest", "A", .level_count = 2, .fingerprint = 6}};
    Host host = {.runs = {&run, 1}, .quests = quests, .quest_count = 2};
    Ui *ui = seat_arena("wait");
    ui->host = &host;
    quest_menu_open(ui);
    assert_shows(ui, "1 level            won in 77");
    assert_hides(ui, "2 levels           won");
    ui->host = &ui->no_host;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_pack_says_what_each_item_and_gift_does),
        cmocka_unit_test(in_the_pack_no_key_that_moves_uses_an_item),
        cmocka_unit_test(picking_up_does_not_read_as_using),
        cmocka_unit_test(no_monster_with_a_name_is_called_it),
        cmocka_unit_test(no_message_of_a_crowded_turn_is_lost),
        cmocka_unit_test(an_unbound_key_says_so_with_the_likely_cause),
        cmocka_unit_test(the_key_for_the_stairs_says_when_none_are_known),
        cmocka_unit_test(help_draws_things_as_the_map_does),
        cmocka_unit_test(an_animation_is_never_in_print_screen),
        cmocka_unit_test(the_pane_names_what_is_in_sight_and_the_nearest_when_rows_are_few),
        cmocka_unit_test(a_wide_pane_says_what_the_things_in_sight_do),
        cmocka_unit_test(the_footer_never_ends_in_half_a_hint),
        cmocka_unit_test(a_win_shows_beside_its_own_quest_and_not_beside_a_namesake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
