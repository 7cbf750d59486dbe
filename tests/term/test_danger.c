/* Keys that are typed ahead or held stop at new danger in rules 2, and nowhere else. */
#include "support/hall.h"

#include "support/script.h"
#include "term/brake.h"
#include "term/danger.h"

#define RULES_2 "rules 2\nmode arena"
#define RAT "place rat 22 1 asleep"
#define FLOOD "llllllllllllllllllllllllllllll"
#define REPEAT_SECONDS 0.01

/* The steps east after which the rat is in sight. */
static int32_t steps_to_sight(void) {
    pty_free(hall_start("", RULES_2, RAT));
    for (int32_t steps = 1; steps < 20; steps++) {
        Outcome outcome = script_run(
            "obx 2\n" RULES_2 "\nmap hall.obx\n" RAT "\nmove e %d\nprint state\n", steps);
        if (strcmp(json_member(outcome.out, "monsters"), "[]") != 0) {
            return steps;
        }
    }
    fail();
    return 0;
}

TEST(a_flood_stops_where_a_monster_comes_into_sight_and_the_next_key_counts) {
    int32_t steps = steps_to_sight();
    Pty *pty = hall_start("", RULES_2, RAT);
    pty_send(pty, FLOOD "jl");
    pty_wait_for(pty, "Danger!");
    pty_type(pty, "k");
    assert_string_equal(hall_finish(pty, "pos"), format_kept("[%d,1]", 2 + steps));
}

TEST(a_flood_still_quits) {
    Pty *pty = hall_start("", RULES_2, RAT);
    pty_send(pty, FLOOD "q");
    assert_int_equal(pty_wait_exit(pty), 0);
    pty_free(pty);
}

/* False if this program was kept waiting for so long that it was as if the key had been let go. */
static bool hold(Pty *pty, const char *key, int32_t repeats) {
    for (int32_t i = 0; i < repeats; i++) {
        double start = clock_seconds();
        pty_send(pty, key);
        hall_pause(pty, REPEAT_SECONDS);
        if (clock_seconds() - start > BRAKE_REPEAT_MS / 2000.0) {
            return false;
        }
    }
    return true;
}

/* The press itself shows the rat, so the first repeat comes long after the frame. */
TEST(a_held_key_stops_and_the_same_key_pressed_anew_counts) {
    int32_t steps = steps_to_sight();
    for (int32_t attempt = 0; attempt < 20; attempt++) {
        Pty *pty = hall_start("", RULES_2, format_kept(RAT "\nmove e %d", steps - 1));
        double start = clock_seconds();
        pty_type(pty, "l");
        hall_pause(pty, 0.25);
        if (clock_seconds() - start > BRAKE_FIRST_REPEAT_MS / 2000.0 || !hold(pty, "l", 20)) {
            pty_free(pty);
            continue;
        }
        pty_settle(pty);
        hall_pause(pty, 0.25);
        pty_type(pty, "l");
        assert_string_equal(hall_finish(pty, "pos"), format_kept("[%d,2]", 2 + steps + 1));
        return;
    }
    skip();
}

TEST(every_key_of_a_flood_is_kept_with_no_danger_or_under_other_rules) {
    Pty *pty = hall_start("", RULES_2, "");
    pty_type(pty, FLOOD);
    assert_string_equal(hall_finish(pty, "pos"), "[32,2]");
    pty = hall_start("", "rules 1\nmode arena", RAT);
    pty_type(pty, FLOOD);
    assert_string_equal(hall_finish(pty, "turn"), "30");
    pty = pty_start((Size){80, 24}, "obx play --walk hall.obx");
    pty_wait_for(pty, "Turn 0");
    for (int32_t i = 0; i < 500; i++) {
        pty_send(pty, "l\033[D");
    }
    pty_wait_for(pty, "Turn 1000");
    pty_quit(pty, 0);
}

TEST(a_key_is_judged_by_its_pace) {
    Brake brake = {0};
    assert_int_equal(brake_judge(&brake, 'l', 0), BRAKE_PASS);
    assert_int_equal(brake_judge(&brake, 'l', 30), BRAKE_PASS);
    brake_apply(&brake, 'l', 30);
    assert_int_equal(brake_judge(&brake, 'j', 31), BRAKE_DROP);
    brake.is_unseen = false;
    assert_int_equal(brake_judge(&brake, 'j', 500), BRAKE_DOUBT);
    assert_int_equal(brake_judge(&brake, 'j', 590), BRAKE_DROP);
    assert_int_equal(brake_judge(&brake, 'j', 680), BRAKE_DROP);
    assert_int_equal(brake_judge(&brake, 'h', 690), BRAKE_PASS);
    assert_int_equal(brake_judge(&brake, 'h', 720), BRAKE_PASS);
    brake_apply(&brake, 'h', 720);
    brake.is_unseen = false;
    assert_int_equal(brake_judge(&brake, 'h', 2000), BRAKE_PASS);
}

static bool is_new(const Percept *from, const Percept *to) {
    Danger before;
    Danger after;
    danger_assess(&before, from);
    danger_assess(&after, to);
    return danger_is_new(&before, &after);
}

TEST(danger_is_new_when_it_grows_and_not_when_it_stays_or_goes) {
    static const Percept calm = {.health = 5, .monster_count = 1, .monsters = {{.serial = 1}}};
    static Percept worse[7];
    for (size_t i = 0; i < COUNT_OF(worse); i++) {
        worse[i] = calm;
    }
    worse[0].health--;
    worse[1].danger++;
    worse[2].monsters[worse[2].monster_count++].serial = 2;
    worse[3].monsters[0].mood = MOOD_HUNTING;
    worse[4].monsters[0].is_winding_up = true;
    worse[5].marks[worse[5].mark_count++] = (Mark){.at = {1, 1}, .damage = 1};
    worse[6].is_wax_low = true;
    for (size_t i = 0; i < COUNT_OF(worse); i++) {
        assert_true(is_new(&calm, &worse[i]));
        assert_false(is_new(&worse[i], &worse[i]));
        assert_false(is_new(&worse[i], &calm));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_flood_stops_where_a_monster_comes_into_sight_and_the_next_key_counts),
        cmocka_unit_test(a_flood_still_quits),
        cmocka_unit_test(a_held_key_stops_and_the_same_key_pressed_anew_counts),
        cmocka_unit_test(every_key_of_a_flood_is_kept_with_no_danger_or_under_other_rules),
        cmocka_unit_test(a_key_is_judged_by_its_pace),
        cmocka_unit_test(danger_is_new_when_it_grows_and_not_when_it_stays_or_goes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
