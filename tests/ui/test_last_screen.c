/* The end of a run. */
#include "support/seat.h"

#define WINNABLE "quest 1\nlevel \"Hall\"\n|############\n|#@.......$.#\n|############\n"
#define STAIRWELL "|####\n|#@>#\n|####\n"

static Ui *die(void) {
    Ui *ui = seat_arena("give brand\nplace rat 9 5");
    for (int32_t i = 0; i < 100 && ui->session->now.status == GAME_PLAYING; i++) {
        seat_keys(ui, strstr(seat_screen(ui), "kill you") ? "<Enter>" : ".");
    }
    assert_shows(ui, "You die");
    return ui;
}

static const char *turn_label(const Ui *ui, int32_t ago) {
    return format_kept("Turn %d  Life", (int)ui->session->now.turn - ago);
}

TEST(it_tells_of_the_harm_the_route_and_the_build) {
    Ui *ui = die();
    int32_t life = session_percept(ui->session)->full_health;
    assert_shows(ui, "Slain by a rat");
    assert_shows(ui, format_kept("r rat%19d%8d", life, life));
    assert_shows(ui, "Route");
    assert_shows(ui, "Flame   brand");
}

TEST(the_harm_of_all_sources_and_floors_adds_up) {
    Ui *ui = die();
    Chronicle *chronicle = &ui->chronicle;
    int32_t life = session_percept(ui->session)->full_health;
    assert_shows(ui, format_kept("  total%17d%8d", life, life));
    while (chronicle->harm_count < 4) {
        chronicle->harms[chronicle->harm_count++] = (Wound){chronicle->harms[0].source, 5, 1};
    }
    assert_hides(ui, "others");
    assert_shows(ui, format_kept("  total%17d%8d", life + 3, life + 15));
    chronicle->harms[chronicle->harm_count++] = (Wound){chronicle->harms[0].source, 2, 0};
    assert_shows(ui, format_kept("  others%16d%8d", 1, 7));
    assert_shows(ui, format_kept("  total%17d%8d", life + 3, life + 17));
}

TEST(a_quests_route_has_titles_and_else_biomes) {
    Ui *ui = seat_quest("quest 1\nlevel \"Porch\"\n" STAIRWELL "level\nbiome ossuary\n" STAIRWELL
                        "level \"Loft\"\n" STAIRWELL,
                        "repeat 3\nmove e\ndescend\nend");
    assert_shows(ui, "Route   Porch > ossuary > Loft");
}

TEST(the_last_turns_play_once_and_then_nothing_wakes) {
    Ui *ui = die();
    int32_t ticks = 0;
    for (; ui_delay(ui) != UI_STILL; ticks++) {
        ui_tick(ui);
        assert_shows(ui, turn_label(ui, 6 - ticks));
    }
    assert_int_equal(ticks, 7);
    assert_shows(ui, "Life 0");
}

TEST(the_arrows_step_through_the_turns_and_leave_the_game_as_it_ended) {
    Ui *ui = die();
    seat_keys(ui, "<Left><Left><Left><Right>");
    assert_shows(ui, turn_label(ui, 2));
    assert_shows(ui, "The rat hits you");
    assert_int_equal(ui_delay(ui), UI_STILL);
    assert_int_equal(ui->session->now.status, GAME_DEAD);
}

TEST(one_key_starts_again_and_another_practises) {
    Ui *ui = die();
    seat_keys(ui, "a");
    assert_int_equal(ui->request.kind, REQUEST_AGAIN);
    ui_click(ui, seat_find(ui, "practise"));
    assert_int_equal(ui->request.kind, REQUEST_PRACTICE);
}

TEST(the_level_can_be_seen_and_enter_comes_back) {
    Ui *ui = die();
    seat_keys(ui, "x");
    assert_hides(ui, "Slain by");
    seat_keys(ui, "<Enter>");
    assert_shows(ui, "Slain by");
}

TEST(a_finished_game_that_is_restored_still_has_its_last_turns) {
    Ui *ui = seat_arena("place rat 9 5\nwait 100\nsave dead\nreset 5\nwait\nrestore dead");
    seat_keys(ui, "<Left><Left>");
    assert_shows(ui, turn_label(ui, 2));
    assert_shows(ui, "The rat hits you");
}

static int32_t count_dark_cells(Ui *ui) {
    const Screen *screen = ui_draw(ui);
    int32_t count = 0;
    for (int32_t i = 0; i < screen->size.w * screen->size.h; i++) {
        count += screen->cells[i].paper && screen->cells[i].light == 0;
    }
    return count;
}

TEST(a_win_lights_all_that_is_known) {
    Ui *ui = seat_quest(WINNABLE, "move e 8");
    assert_shows(ui, "Dawn");
    assert_int_equal(count_dark_cells(ui), 0);
    seat_keys(ui, "<Left>");
    assert_true(count_dark_cells(ui) > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_tells_of_the_harm_the_route_and_the_build),
        cmocka_unit_test(the_harm_of_all_sources_and_floors_adds_up),
        cmocka_unit_test(a_quests_route_has_titles_and_else_biomes),
        cmocka_unit_test(the_last_turns_play_once_and_then_nothing_wakes),
        cmocka_unit_test(the_arrows_step_through_the_turns_and_leave_the_game_as_it_ended),
        cmocka_unit_test(one_key_starts_again_and_another_practises),
        cmocka_unit_test(the_level_can_be_seen_and_enter_comes_back),
        cmocka_unit_test(a_finished_game_that_is_restored_still_has_its_last_turns),
        cmocka_unit_test(a_win_lights_all_that_is_known),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
