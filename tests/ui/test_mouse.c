/* The mouse can do all that the keys can, and pointing tells what a thing is. */
#include "support/seat.h"

#include "session/things.h"
#include "support/script.h"

#define STAIRS                                                                                     \
    "quest 1\nlevel \"Top\"\n|######\n|#@..>#\n|######\noffer brand peal\n"                        \
    "level \"Foot\"\n|######\n|#@..>#\n|######\n"

static void click_on(Ui *ui, const char *words) {
    ui_click(ui, seat_find(ui, words));
}

static const char *first_words(const Ui *ui, ThingKind kind, const char *name) {
    const RuleSet *rules = ui->session->rules;
    Text text = {0};
    things_describe(rules, (Thing){kind, things_find(rules, kind, name)}, &text);
    const char *kept = format_kept("%.8s", text.bytes);
    text_free(&text);
    return kept;
}

TEST(a_click_travels_steps_strikes_or_waits) {
    Ui *ui = seat_arena("");
    ui_click(ui, seat_tile(ui, (Point){11, 5}));
    assert_int_equal(ui->session->now.at.x, 11);
    ui_click(ui, seat_tile(ui, (Point){11, 5}));
    assert_int_equal(ui->session->now.turn, 4);
    ui = seat_arena("place rat 9 5");
    ui_click(ui, seat_tile(ui, (Point){9, 5}));
    assert_shows(ui, "You hit the rat");
}

TEST(moves_items_and_the_candle_need_no_key) {
    Ui *ui = seat_arena("give knife\nplace rat 12 5 asleep");
    click_on(ui, "knife");
    ui_click(ui, seat_tile(ui, (Point){12, 5}));
    assert_int_equal(session_percept(ui->session)->kills, 1);
    click_on(ui, "dash");
    ui_click(ui, seat_tile(ui, (Point){6, 5}));
    assert_true(ui->session->now.at.x < 7);
    click_on(ui, "snuff  i");
    assert_int_equal(session_percept(ui->session)->light, 0);
}

TEST(stairs_and_gifts_need_no_key) {
    Ui *ui = seat_quest(STAIRS, "");
    ui_click(ui, seat_tile(ui, (Point){4, 1}));
    ui_click(ui, seat_tile(ui, (Point){4, 1}));
    click_on(ui, "peal");
    assert_int_equal(ui->session->now.depth, 2);
    assert_shows(ui, "Gifts peal");
}

TEST(a_new_run_needs_no_key) {
    Ui *ui = seat_arena("");
    click_on(ui, "Esc menu");
    click_on(ui, "New run");
    click_on(ui, "Ringer");
    click_on(ui, "plain game");
    click_on(ui, "Begin");
    assert_int_equal(ui->request.kind, REQUEST_NEW_RUN);
    assert_string_equal(things_name(ui->session->rules, THING_HERO, ui->request.hero), "chandler");
    assert_int_equal(ui->request.hour, 1);
}

TEST(pointing_at_the_map_or_at_any_name_in_the_pane_describes_it) {
    static const struct {
        const char *words, *name;
        ThingKind kind;
    } cases[] = {{"rz", "rat", THING_MONSTER},        {"rat ", "rat", THING_MONSTER},
                 {"is asleep", "rat", THING_MONSTER}, {"shove", "shove", THING_MOVE},
                 {"salve", "salve", THING_ITEM},      {"brand  ", "brand", THING_GIFT},
                 {"oil", "oil", THING_GROUND},        {"knife", "knife", THING_ITEM}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Ui *ui = seat_arena("give salve\ngive brand\nplace rat 11 5 asleep\nplace oil 6 5\n"
                            "place knife 6 6");
        ui->log.count = 0;
        const char *words = first_words(ui, cases[i].kind, cases[i].name);
        assert_hides(ui, words);
        ui_hover(ui, seat_find(ui, cases[i].words));
        assert_shows(ui, words);
    }
}

TEST(pointing_shows_the_way_that_a_click_would_take) {
    Ui *ui = seat_arena("");
    ui_hover(ui, seat_tile(ui, (Point){12, 5}));
    assert_shows(ui, "@ * * * .");
}

TEST(pointing_never_plays_and_any_click_on_any_screen_is_safe) {
    for (uint64_t seed = 0; seed < 20; seed++) {
        Rng rng = {seed};
        Ui *ui = seat_arena("give knife\ngive brand\nplace rat 11 5\nplace oil 6 5");
        Size size = {rng_between(&rng, 1, 140), 0};
        size.h = rng_between(&rng, 1, 50);
        ui_resize(ui, size);
        for (int32_t i = 0; i < 150; i++) {
            Point cell = {rng_between(&rng, 0, size.w - 1), 0};
            cell.y = rng_between(&rng, 0, size.h - 1);
            int64_t turn = ui->session->now.turn;
            ui_hover(ui, cell);
            ui_draw(ui);
            assert_int_equal(ui->session->now.turn, turn);
            if (rng_percent(&rng, 50)) {
                ui_click(ui, cell);
            } else {
                ui_key(ui, random_key(&rng));
            }
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_click_travels_steps_strikes_or_waits),
        cmocka_unit_test(moves_items_and_the_candle_need_no_key),
        cmocka_unit_test(stairs_and_gifts_need_no_key),
        cmocka_unit_test(a_new_run_needs_no_key),
        cmocka_unit_test(pointing_at_the_map_or_at_any_name_in_the_pane_describes_it),
        cmocka_unit_test(pointing_shows_the_way_that_a_click_would_take),
        cmocka_unit_test(pointing_never_plays_and_any_click_on_any_screen_is_safe),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
