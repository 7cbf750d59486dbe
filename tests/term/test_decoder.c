/* Bytes to input, with a silence wherever one could fall. */
#include "support/support.h"

#include "base/random.h"
#include "term/decoder.h"

#define EVERYWHERE (~UINT64_C(0))

/* A terminal with keys of no standard form: a VT52's Up, and a Wyse's F1. */
static Match find(const char *bytes, Key *key) {
    *key = strcmp(bytes, "\033A") == 0 ? PRESS_UP : PRESS_NONE;
    if (*key || strcmp(bytes, "\001@\r") == 0) {
        return MATCH_WHOLE;
    }
    return strcmp(bytes, "\001") == 0 || strcmp(bytes, "\001@") == 0 ? MATCH_BEGUN : MATCH_NONE;
}

/* A word for each input, with what is taken back gone. */
typedef struct {
    Text words;
    size_t before_escape;
} Heard;

static void hear(Heard *heard, Decoder *decoder) {
    static const char *const kinds[] = {[INPUT_KEY] = "",
                                        [INPUT_ALT_KEY] = "alt:",
                                        [INPUT_CLICK] = "click:",
                                        [INPUT_HOVER] = "hover:",
                                        [INPUT_WHEEL] = "wheel:",
                                        [INPUT_PASTE] = "paste:",
                                        [INPUT_BACKGROUND] = "background:"};
    for (Input input; (input = decoder_next(decoder)).kind != INPUT_NONE;) {
        char name[KEY_NAME_SIZE];
        if (input.kind == INPUT_TAKE_BACK) {
            heard->words.length = heard->before_escape;
            text_append(&heard->words, "");
            continue;
        }
        if (input.is_tentative && input.key == PRESS_ESCAPE) {
            heard->before_escape = heard->words.length;
        }
        key_spell(input.key, name);
        text_format(&heard->words, "%s%s%s", kinds[input.kind], name, input.text ? input.text : "");
        if (input.kind == INPUT_CLICK || input.kind == INPUT_HOVER) {
            text_format(&heard->words, "%d,%d", input.cell.x, input.cell.y);
        }
        text_append(&heard->words, " ");
    }
}

/* A long silence comes before each byte whose bit is set in `silences`, and at the end. */
static const char *decode(const char *bytes, uint64_t silences) {
    static char result[4 * PASTE_LIMIT];
    Decoder decoder = {.find = find};
    Heard heard = {0};
    for (size_t i = 0; bytes[i]; i++) {
        bool is_late = (silences >> (i % 64)) & 1;
        if (is_late) {
            decoder_release(&decoder);
            hear(&heard, &decoder);
        }
        decoder_feed(&decoder, (uint8_t)bytes[i], is_late);
        hear(&heard, &decoder);
    }
    decoder_release(&decoder);
    hear(&heard, &decoder);
    snprintf(result, sizeof result, "%s", text_string(&heard.words));
    text_free(&heard.words);
    return result;
}

TEST(a_sequence_means_the_same_however_it_is_split) {
    static const char *const cases[][2] = {
        {"\033[B", "Down "},
        {"\033OD", "Left "},
        {"\033Oy", "9 "},
        {"\033[1;2C", "Shift-Right "},
        {"\033[7$", "Shift-Home "},
        {"\033[5~", "PgUp "},
        {"\033[<0;300;9M\033[<0;300;9m", "click:299,8 "},
        {"\033[<35;2;3M", "hover:1,2 "},
        {"\033[<64;1;1M\033[<65;1;1M", "wheel:Up wheel:Down "},
        {"\033[<2;1;1M", "Esc "},
        {"\033[M l\xff", "click:75,222 "},
        {"\033]11;rgb:1b1b/2b2b/3b3b\a", "background:rgb:1b1b/2b2b/3b3b "},
        {"\033]11;rgb:bb/bb/bb\033\\", "background:rgb:bb/bb/bb "},
        {"\033[200~hjkl\033[A\033[201\033\033[201~", "paste:hjkl\033[A\033[201\033 "},
        {"д€😀", "д € 😀 "},
        {"\033[1;5B", ""},
        {"\033[I", ""},
        {"\033[[B", ""},
        {"\033O2P", ""},
        {"\033[?62;4;22c", ""},
        {"\033[?2026;2$y", ""},
        {"\033[108;5u", ""},
        {"\033[<0;0;0M\033[<0;99999999999;1M\033[<0;1M", ""},
        {"\033]52;c;aGprbA==\a", ""},
        {"\033P>|kitty(0.26.5)\033\\", ""},
        {"\033P1+r6b=6c\033\\", ""},
        {"\033_Gi=1;OK\033\\", ""},
        {"\001@\r", ""},
        {"\xe2\x82", ""},
        {"\x80\xff", ""}};
    Rng rng = {1};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *bytes = format_kept("h%sl", cases[i][0]);
        const char *meaning = format_kept("h %sl ", cases[i][1]);
        assert_string_equal(decode(bytes, 0), meaning);
        assert_string_equal(decode(bytes, EVERYWHERE), meaning);
        for (int32_t round = 0; round < 300; round++) {
            assert_string_equal(decode(bytes, rng_next(&rng)), meaning);
        }
    }
}

TEST(keys_typed_after_escape_are_kept) {
    assert_string_equal(decode("\033", 0), "Esc ");
    assert_string_equal(decode("\033l", EVERYWHERE), "Esc l ");
    assert_string_equal(decode("\033\033\033", 0), "Esc Esc Esc ");
    assert_string_equal(decode("\033P2j", EVERYWHERE), "Esc P 2 j ");
    assert_string_equal(decode("\033]l\033\\", EVERYWHERE), "Esc ] l Esc \\ ");
    assert_string_equal(decode("\033\033[A", 1 << 1), "Esc Up ");
    assert_string_equal(decode("\033\033[<35;1;1M", 0), "Esc hover:0,0 ");
    assert_string_equal(decode("\033\003", 0), "Esc Ctrl-C ");
}

TEST(alt_and_a_key_is_not_that_key) {
    assert_string_equal(decode("\033l\033\r\033д\033\033[A", 0), "alt:l alt:Enter alt:д alt:Up ");
    assert_string_equal(decode("\033Pl", 1 << 2), "l ");
    assert_string_equal(decode("\033A", 0), "Up ");
}

TEST(a_sequence_that_is_cut_off_does_not_keep_the_keyboard) {
    assert_string_equal(decode("\033]11;rgb:fl", 1 << 10), "l ");
    assert_string_equal(decode("\033[1;\033[A", 0), "Up ");
    assert_string_equal(decode("\033P>|x\033[A", 0), "Up ");
    assert_string_equal(decode("\033]2;x\r", 0), "Enter ");
    assert_string_equal(decode("\033[200~\003\003", 1 << 7), "Ctrl-C ");
}

TEST(a_long_paste_is_cut_and_none_of_it_is_played) {
    const char *heard = decode(format_kept("\033[200~%0100000d\033[201~l", 0), 0);
    assert_string_equal(heard, format_kept("paste:%0*d l ", PASTE_LIMIT, 0));
}

TEST(after_any_noise_ctrl_c_is_heard) {
    static const char pieces[] = "\033\033\033\033[[[O]P_\\\a<M;$~0112l\001\xd0\xb4";
    Rng rng = {2};
    for (int32_t round = 0; round < 20000; round++) {
        char noise[40] = "";
        for (size_t i = 0; i < 30; i++) {
            noise[i] = pieces[rng_below(&rng, sizeof pieces - 1)];
        }
        /* An old mouse report takes any three bytes. */
        memset(noise + 30, PRESS_CONTROL('C'), 4);
        assert_contains(decode(noise, rng_next(&rng) | (EVERYWHERE << 30)), "Ctrl-C");
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sequence_means_the_same_however_it_is_split),
        cmocka_unit_test(keys_typed_after_escape_are_kept),
        cmocka_unit_test(alt_and_a_key_is_not_that_key),
        cmocka_unit_test(a_sequence_that_is_cut_off_does_not_keep_the_keyboard),
        cmocka_unit_test(a_long_paste_is_cut_and_none_of_it_is_played),
        cmocka_unit_test(after_any_noise_ctrl_c_is_heard),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
