/* No key ends a run of rules 2 unless another agrees. */
#include "support/seat.h"

#include "support/script.h"

#define RATS "place rat 9 5\nplace rat 7 5\nplace rat 8 4\nplace rat 8 6"

static bool lives(const Ui *ui) {
    return ui->session->now.status == GAME_PLAYING;
}

static void hold(Ui *ui, Key key) {
    for (int32_t i = 0; i < 40; i++) {
        ui_key(ui, key);
    }
}

static Ui *at_deaths_door(void) {
    Ui *ui = seat_arena("give knife\n" RATS
                        "\nplace rat 7 4\nplace rat 9 4\nplace rat 7 6\nplace rat 9 6");
    const Percept *percept = session_percept(ui->session);
    for (; percept->danger < percept->health; percept = session_percept(ui->session)) {
        assert_true(ui_act(ui, (Action){.kind = ACTION_WAIT}));
    }
    return ui;
}

TEST(no_key_kills_however_long_it_is_held) {
    static const Key named[] = {PRESS_ENTER, PRESS_TAB,    PRESS_ESCAPE,           PRESS_UP,
                                PRESS_HOME,  PRESS_CENTRE, PRESS_SHIFT + PRESS_END};
    for (size_t i = 0; i < COUNT_OF(named) + '~' - ' '; i++) {
        Ui *ui = at_deaths_door();
        hold(ui, i < COUNT_OF(named) ? named[i] : (Key)('!' + i - COUNT_OF(named)));
        assert_true(lives(ui));
    }
}

TEST(no_click_kills_however_often_it_is_repeated) {
    for (int32_t i = 0; i < 80 + 9; i++) {
        Ui *ui = at_deaths_door();
        Point cell =
            i < 80 ? (Point){i, 23} : seat_tile(ui, (Point){7 + (i - 80) % 3, 4 + (i - 80) / 3});
        for (int32_t clicks = 0; clicks < 8; clicks++) {
            ui_click(ui, cell);
        }
        assert_true(lives(ui));
    }
}

TEST(in_any_run_death_comes_only_straight_after_a_question) {
    int32_t deaths = 0;
    for (uint64_t seed = 0; seed < 30; seed++) {
        Ui *ui = seat_arena("place boar 12 5\nplace archer 3 2\nplace fire 8 7\n" RATS);
        Rng rng = {seed};
        for (int32_t i = 0; i < 400 && lives(ui); i++) {
            bool has_asked = strstr(seat_screen(ui), "kill you") != NULL;
            ui_key(ui, rng_percent(&rng, 50) ? '.' : random_key(&rng));
            assert_true(lives(ui) || has_asked);
        }
        deaths += !lives(ui);
    }
    assert_true(deaths >= 10);
}

TEST(the_question_is_short_and_enter_answers_it) {
    Ui *ui = at_deaths_door();
    assert_shows(ui, "Waiting kills!");
    seat_keys(ui, ".");
    assert_shows(ui, "That would kill you. Do it?   ");
    seat_keys(ui, "y");
    assert_true(lives(ui));
    seat_keys(ui, ".<Enter>");
    assert_false(lives(ui));
}

TEST(when_enter_asked_another_key_must_agree) {
    Ui *ui = at_deaths_door();
    seat_keys(ui, "i<Enter><Enter>");
    assert_shows(ui, "Press y.");
    seat_keys(ui, "y");
    assert_false(lives(ui));
}

TEST(a_step_onto_ground_that_hurts_names_the_ground) {
    Ui *ui = seat_arena("place chasm 9 5");
    seat_keys(ui, "l");
    assert_shows(ui, "chasm: ");
    assert_int_equal(ui->session->now.at.x, 8);
}

TEST(on_a_narrow_screen_the_key_that_agrees_still_shows) {
    Ui *ui = at_deaths_door();
    ui_resize(ui, (Size){40, 12});
    seat_keys(ui, ".");
    assert_shows(ui, "Enter do it");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(no_key_kills_however_long_it_is_held),
        cmocka_unit_test(no_click_kills_however_often_it_is_repeated),
        cmocka_unit_test(in_any_run_death_comes_only_straight_after_a_question),
        cmocka_unit_test(the_question_is_short_and_enter_answers_it),
        cmocka_unit_test(when_enter_asked_another_key_must_agree),
        cmocka_unit_test(a_step_onto_ground_that_hurts_names_the_ground),
        cmocka_unit_test(on_a_narrow_screen_the_key_that_agrees_still_shows),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
