#include "ui/stray_key.h"

#include "base/memory.h"
#include "ui/key_names.h"

static const struct {
    Key first, last;
    const char *name;
} alphabets[] = {{0x370, 0x3ff, "Greek"},      {0x400, 0x52f, "Russian or other Cyrillic"},
                 {0x530, 0x58f, "Armenian"},   {0x590, 0x5ff, "Hebrew"},
                 {0x600, 0x6ff, "Arabic"},     {0x900, 0xdff, "Indic"},
                 {0xe00, 0xe7f, "Thai"},       {0x10a0, 0x10ff, "Georgian"},
                 {0x3040, 0x30ff, "Japanese"}, {0x3100, 0x312f, "Chinese"},
                 {0x3130, 0x318f, "Korean"},   {0x4e00, 0x9fff, "Chinese or Japanese"},
                 {0xac00, 0xd7af, "Korean"},   {0xff00, 0xff5f, "full-width"}};

static const char *alphabet_of(Key key) {
    for (size_t i = 0; i < COUNT_OF(alphabets); i++) {
        if (key >= alphabets[i].first && key <= alphabets[i].last) {
            return alphabets[i].name;
        }
    }
    return NULL;
}

static bool is_capital(Key key) {
    return key >= 'A' && key <= 'Z';
}

bool stray_key_has_cause(const Keymap *keymap, Key key) {
    return !keymap_find(keymap, key) && (is_capital(key) || alphabet_of(key));
}

void stray_key_explain(const Ui *ui, Key key, Text *text) {
    char name[KEY_NAME_SIZE];
    key_spell(key, name);
    if (alphabet_of(key)) {
        text_format(text, "The keyboard's layout is %s; switch to a Latin one.", alphabet_of(key));
    } else if (is_capital(key)) {
        text_format(text, "%s does nothing. Is Caps Lock on?", name);
    } else {
        text_format(text, "%s does nothing. ", *name ? name : "That key");
        key_names_append(ui, VERB_HELP, text);
        text_append(text, " shows the keys.");
    }
}
