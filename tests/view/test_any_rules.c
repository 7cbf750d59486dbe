/* Keys, screens and scripts under a rule set that none of them has heard of. */
#include "support/script.h"

#include "replay/complain.h"
#include "replay/execute.h"
#include "replay/operands.h"
#include "replay/setup_write.h"
#include "support/toy_rules.h"
#include "ui/setting_entry.h"

static void note_action(void *listener, Ui *ui, Action action) {
    operands_spell_action(ui->session->rules, action, listener);
}

/* The actions that the script took, a line each; or its first error. */
static const char *play_with(const Settings *settings, const char *script) {
    Runner runner = {.parser = parser_new("toy")};
    Parser *parser = runner.parser;
    Text taken = {0};
    parser->setup.rules = &toy_rule_set;
    for (const char *end; runner.status == STATUS_OK && (end = strchr(script, '\n'));
         script = end + 1) {
        Error error;
        Parsed parsed = parser_feed(parser, script, (size_t)(end - script), &error);
        if (parsed == PARSED_FAULT) {
            runner_complain(&runner, &error);
        } else if (parsed == PARSED_STATEMENTS) {
            runner.ui = runner.ui ? runner.ui : setup_start(&parser->setup, settings, &error);
            runner.ui->on_action = note_action;
            runner.ui->listener = &taken;
            runner_execute(&runner, parser->statements, parser->count);
        }
    }
    const char *result =
        format_kept("%s", runner.status == STATUS_OK ? text_string(&taken) : runner.error.message);
    text_free(&taken);
    runner_free(&runner);
    return result;
}

static const char *play(const char *script) {
    Settings settings;
    settings_init(&settings);
    return play_with(&settings, script);
}

TEST(script_words_come_from_the_catalogue_and_spell_themselves) {
    const char *script = "hop e\nswing w\nsnuff\nlight\nuse stone 5 2\nuse bread\nswap bread\n"
                         "move s\ntake\ntake hum\nplace wet-stone 4 4\nplace moth 6 6 asleep\n"
                         "give ember\n";
    assert_string_equal(play(script), script);
    assert_contains(play("shove e\n"), "'shove' is not a command");
    assert_contains(play("place wall 3 3\n"), "'wall' is not a thing");
    assert_contains(script_run("snuff\n").err, "'snuff' is not a command");
}

TEST(the_header_chooses_hero_and_hour) {
    assert_string_equal(play("Hero ACROBAT\nhour 2\nexpect hero acrobat\nexpect hour 2\n"
                             "expect swing 0\nexpect hop null\nkeys sl\n"),
                        "swing e\n");
    assert_contains(play("hero acrobta\n"),
                    "toy:1:6: error: 'acrobta' is not a hero; did you mean");
    assert_contains(play("hour 3\n"), "an hour is a number from 0 to 2");
    assert_int_equal(script_run("hero ringer\nwait\n").status, 2);
    assert_int_equal(script_run("rules 1\nhour 1\n").status, 2);
}

TEST(a_new_recording_names_its_format_hero_and_hour) {
    Setup setup;
    Text header = {0};
    setup_init(&setup);
    setup.rules = &toy_rule_set;
    setup.seed = choices_take_daily(&setup.choices, setup.rules, 1735689599);
    setup_write(&setup, NULL, "run.replay", &header);
    assert_string_equal(
        header.bytes, "obx 2\nrecorded\nrules 99\nseed 20241231\nmode rogue\nhero page\nhour 0\n");
    assert_int_equal(choices_take_daily(&setup.choices, setup.rules, 1735689600), 20250101);
    assert_string_equal(setup.choices.hero, "acrobat");
    text_free(&header);
    setup_free(&setup);
}

TEST(the_state_has_the_fields_of_the_candle) {
    assert_string_equal(
        play("expect wax 100\nexpect candle 100\nexpect light 3\nexpect gloom 2\nexpect danger 0\n"
             "expect biome attic\nexpect keys brass\nexpect pack bread null stone bread\n"
             "expect pack.1 null\nexpect inventory.bread 2\nexpect goals 18 7 attic Flame\n"
             "expect goal 18 7\nexpect marks.0.heavy false\nexpect marks.1.heavy true\n"
             "expect sign has \"\\\\x1b[gap\"\nexpect monsters.0.intent circling\n"
             "expect ground != wet-stone\nexpect cameras.0.tile 2 1\nexpect minimap.scale 4\n"),
        "");
    assert_contains(play("expect monsters.0.intent charging\n"), "is never 'charging'");
    assert_contains(play("expect goals.0.family Flmae\n"), "did you mean 'Flame'?");
    assert_contains(script_run("expect wax 1\n").err, "'wax' is not a field");
}

TEST(each_slot_has_a_key_and_so_has_the_candle) {
    assert_string_equal(play("keys w\nkeys e\nexpect last has empty\nkeys rl<Enter>tdj\n"),
                        "use bread\nuse stone 6 2\nuse bread\nskip s\n");
    assert_string_equal(play("keys rr\n"), "use stone 5 2\n");
    assert_string_equal(play("keys f\nexpect messages has \"Press f for light.\"\nkeys f<Enter>\n"),
                        "snuff\nlight\n");
}

TEST(every_keyed_action_may_be_asked_about) {
    static const char *const keys[] = {".", "w", "iw", "r<Enter>", "sl", "f", "j,a", "u,w"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const char *asked =
            format_kept("snuff\nkeys %s\nexpect screen \"In the dark?\"\n", keys[i]);
        const char *declined = play(format_kept("%skeys <Esc>\n", asked));
        const char *agreed = play(format_kept("%skeys <Enter>\n", asked));
        assert_memory_equal(declined, "snuff\n", strlen("snuff\n"));
        assert_true(strlen(agreed) > strlen(declined));
    }
}

TEST(the_key_for_underfoot_opens_the_menu_that_suits) {
    assert_string_equal(
        play("keys j,\nexpect screen \"for 30 wax\"\nexpect screen \"All about hum. "
             "(Bell)\"\nkeys b\nexpect wax 70\nkeys i\nexpect screen \"All about hum\"\n"
             "expect screen \"All about bread\"\nkeys j<Enter><Esc>\n"),
        "move s\ntake hum\n");
    assert_string_equal(play("keys u<Enter>\nexpect screen \"All about flare\"\nkeys jj<Enter>\n"
                             "expect pack.2 flare\n"),
                        "move ne\nswap stone\n");
    assert_string_equal(play("keys ,\nexpect last \"there is nothing here\"\n"), "");
}

static void assert_shows(const char *script, const char *text) {
    assert_string_equal(play(format_kept("%sexpect screen \"%s\"\n", script, text)), "");
}

TEST(the_screen_shows_gauges_marks_and_all_of_a_preview) {
    static const char *const shown[] = {"#.@.xm",     "#._..x", " 2/8",
                                        "skip 5 wax", "stone",  "will drink wax"};
    for (size_t i = 0; i < COUNT_OF(shown); i++) {
        assert_shows("zoom 1x1\n", shown[i]);
    }
    assert_shows("zoom 1x1\nkeys r\n", "#)@.xmm~.)..?");
    assert_shows("keys r\n", "The moth takes 1 and reels.");
}

static void choose(Settings *settings, const char *section, const char *name, const char *value) {
    assert_true(setting_entry_apply(settings, section, name, value, &(Error){0}));
}

TEST(settings_win_over_new_defaults_and_new_keys_stay_out_of_rules_1) {
    Settings settings;
    settings_init(&settings);
    choose(&settings, "keys", "move n", "w");
    choose(&settings, "keys", "dash", "f");
    choose(&settings, "keys", "snuff", "x");
    choose(&settings, "display", "zoom", "1x1");
    choose(&settings, "display", "minimap", "2");
    assert_string_equal(
        play_with(&settings, "keys wfjx\nexpect cameras.0.tile 1 1\nexpect minimap.scale 2\n"),
        "move n\nskip s\nsnuff\n");
    Keymap keymap;
    keymap_make(&keymap, false, &settings.keys);
    assert_int_equal(keymap_find(&keymap, 'x')->verb, VERB_LOOK);
    assert_int_equal(keymap_find(&keymap, 't')->verb, VERB_USE);
    assert_null(keymap_find(&keymap, PRESS_ENTER));
}

TEST(drawing_changes_nothing) {
    for (uint64_t seed = 0; seed < 6; seed++) {
        Mode mode = seed % 2 ? MODE_WALK : MODE_ROGUE;
        Ui *drawn = start_ui(seed < 2 ? generate_endless(seed) : NULL, mode, seed);
        Ui *unseen = start_ui(seed < 2 ? generate_endless(seed) : NULL, mode, seed);
        Rng rng = {seed};
        for (int32_t i = 1; i <= 400; i++) {
            Key key = random_key(&rng);
            ui_key(drawn, key);
            ui_key(unseen, key);
            const Screen *screen = ui_draw(drawn);
            for (int32_t cell = 0; i % 10 == 0 && cell < screen->size.w * screen->size.h; cell++) {
                const Screen *other = cell == 0 ? ui_draw(unseen) : &unseen->screen;
                assert_true(screen_cell_equal(screen->cells[cell], other->cells[cell]));
            }
        }
        ui_free(drawn);
        ui_free(unseen);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(script_words_come_from_the_catalogue_and_spell_themselves),
        cmocka_unit_test(the_header_chooses_hero_and_hour),
        cmocka_unit_test(a_new_recording_names_its_format_hero_and_hour),
        cmocka_unit_test(the_state_has_the_fields_of_the_candle),
        cmocka_unit_test(each_slot_has_a_key_and_so_has_the_candle),
        cmocka_unit_test(every_keyed_action_may_be_asked_about),
        cmocka_unit_test(the_key_for_underfoot_opens_the_menu_that_suits),
        cmocka_unit_test(the_screen_shows_gauges_marks_and_all_of_a_preview),
        cmocka_unit_test(settings_win_over_new_defaults_and_new_keys_stay_out_of_rules_1),
        cmocka_unit_test(drawing_changes_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
