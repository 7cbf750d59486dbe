#include "support/support.h"

#include <sys/stat.h>

#include "base/point_table.h"
#include "base/random.h"
#include "base/words.h"

TEST(division_floors) {
    assert_int_equal(floor_div(-65, 64), -2);
    assert_int_equal(floor_div(-64, 64), -1);
    assert_int_equal(floor_div(-1, 64), -1);
    assert_int_equal(floor_div(63, 64), 0);
    assert_int_equal(floor_mod(-1, 64), 63);
    assert_true(rect_equal(rect_blocks((Rect){-1, 0, 2, 33}, (Size){64, 32}), (Rect){-1, 0, 2, 2}));
}

TEST(each_step_points_its_own_way) {
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        assert_int_equal(direction_towards((Point){4, -9}, point_step((Point){4, -9}, d)), d);
    }
    assert_int_equal(direction_towards((Point){0, 0}, (Point){30, -2}), DIR_E);
}

TEST(random_numbers_are_splitmix64) {
    Rng rng = {0};
    assert_true(rng_next(&rng) == UINT64_C(0xe220a8397b1dcdaf));
}

TEST(foreign_text_loses_its_control_codes) {
    Text text = {0};
    text_append_safe(&text, "a\x1b[2J\n\xff\xc2\x9b caf\xc3\xa9");
    assert_string_equal(text.bytes, "a\\x1b[2J\\x0a\\xff\\u009b caf\xc3\xa9");
    text_free(&text);
}

TEST(numbers_are_whole_words_in_range) {
    uint64_t seed;
    int32_t value;
    Size size;
    assert_true(word_to_seed("18446744073709551615", &seed) && seed == UINT64_MAX);
    assert_false(word_to_seed("18446744073709551616", &seed));
    assert_false(word_to_seed("-1", &seed));
    assert_true(word_to_int("-7", -7, 7, &value) && value == -7);
    assert_false(word_to_int("7x", 0, 9, &value));
    assert_true(word_to_size("80X24", 100, &size) && size.w == 80 && size.h == 24);
    assert_false(word_to_size("0x24", 100, &size));
}

TEST(the_nearest_word_is_suggested) {
    Suggestion swapped = {.typed = "MVOE"};
    Suggestion unlike = {.typed = "xyzzy"};
    const char *const known[] = {"mode", "move", "wait"};
    for (size_t i = 0; i < COUNT_OF(known); i++) {
        suggestion_offer(&swapped, known[i]);
        suggestion_offer(&unlike, known[i]);
    }
    assert_string_equal(swapped.nearest, "move");
    assert_null(unlike.nearest);
}

TEST(a_point_table_keeps_everything_as_it_grows) {
    PointTable table = {0};
    for (int32_t i = 0; i < 5000; i++) {
        point_table_set(&table, (Point){i % 71 - 35, i / 71 - 35}, i);
    }
    for (int32_t i = 0; i < 5000; i++) {
        assert_int_equal(point_table_get(&table, (Point){i % 71 - 35, i / 71 - 35}), i);
    }
    assert_int_equal(point_table_get(&table, (Point){99, 99}), POINT_ABSENT);
    point_table_free(&table);
}

TEST(numbers_in_paths_sort_by_size) {
    const char *sorted[] = {"",
                            "9",
                            "10",
                            "12.replay",
                            "12_2.replay",
                            "12_9.replay",
                            "12_10.replay",
                            "12_11.replay",
                            "13.replay",
                            "a"};
    for (size_t i = 0; i < COUNT_OF(sorted); i++) {
        for (size_t k = 0; k < COUNT_OF(sorted); k++) {
            int order = path_compare(sorted[i], sorted[k]);
            assert_int_equal(order < 0, i < k);
            assert_int_equal(order > 0, i > k);
        }
    }
}

TEST(a_draft_replaces_a_file_whole_and_keeps_its_mode) {
    const char *path = scratch_write("kept.txt", "old");
    chmod(path, 0640);
    Draft draft;
    Error error = {0};
    assert_true(draft_open(&draft, path, &error));
    fputs("new", draft.stream);
    fflush(draft.stream);
    assert_string_equal(read_whole(path), "old");
    assert_true(draft_commit(&draft, &error));
    assert_string_equal(shell("cat kept.txt; stat -c %%a kept.txt").out, "new640\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(division_floors),
        cmocka_unit_test(each_step_points_its_own_way),
        cmocka_unit_test(random_numbers_are_splitmix64),
        cmocka_unit_test(foreign_text_loses_its_control_codes),
        cmocka_unit_test(numbers_are_whole_words_in_range),
        cmocka_unit_test(the_nearest_word_is_suggested),
        cmocka_unit_test(a_point_table_keeps_everything_as_it_grows),
        cmocka_unit_test(numbers_in_paths_sort_by_size),
        cmocka_unit_test(a_draft_replaces_a_file_whole_and_keeps_its_mode),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
