#include "term/abilities.h"

#include <curses.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "term/capability.h"

static const char *environment(const char *name) {
    const char *value = getenv(name);
    return value && *value ? value : NULL;
}

/* By name: a locale that ssh passes on describes the terminal even if it is not installed here. */
static const char *locale_name(void) {
    static const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < COUNT_OF(variables); i++) {
        if (environment(variables[i])) {
            return environment(variables[i]);
        }
    }
    return "C";
}

/* There a terminal may give two columns to lines, blocks, arrows and even the middle dot. */
static bool is_east_asian(const char *locale) {
    static const char *const languages[] = {"ja", "ko", "zh", "cmn", "hak", "lzh", "nan", "yue"};
    size_t length = strcspn(locale, "_.@-");
    for (size_t i = 0; i < COUNT_OF(languages); i++) {
        if (strlen(languages[i]) == length && strncasecmp(locale, languages[i], length) == 0) {
            return true;
        }
    }
    return false;
}

static bool has_narrow_unicode(void) {
    const char *locale = locale_name();
    return (strcasestr(locale, "utf-8") || strcasestr(locale, "utf8")) && !is_east_asian(locale);
}

/* It moves as ANSI says, and its last cell can be written without scrolling. */
static bool is_ansi(void) {
    const char *move = capability_find("cup");
    return move && strcmp(move, "\x1b[%i%p1%d;%p2%dH") == 0 && tigetflag("xenl") > 0;
}

static int32_t colours_of_entry(void) {
    int count = tigetnum("colors");
    if (count >= 256) {
        return count > 256 ? TRUE_COLOURS : 256;
    }
    return count >= 16 ? 16 : count >= 8 ? 8 : 0;
}

static int32_t colours_offered(void) {
    const char *claim = environment("COLORTERM");
    if (environment("NO_COLOR") || colours_of_entry() == 0) {
        return 0;
    }
    bool claims_all =
        claim && (strcasecmp(claim, "truecolor") == 0 || strcasecmp(claim, "24bit") == 0);
    return claims_all ? TRUE_COLOURS : colours_of_entry();
}

Palette abilities_choose_palette(const Settings *settings) {
    Palette palette = {.theme = settings->theme,
                       .colours = settings->colours == COLOURS_AUTO ? colours_offered()
                                                                    : settings->colours,
                       .unicode = !settings->ascii && has_narrow_unicode()};
    if (!abilities_suit_brush(&palette)) {
        /* In a direct-colour entry a number past 7 is red, green and blue. */
        int32_t most = colours_of_entry() == TRUE_COLOURS ? 8 : colours_of_entry();
        palette.colours = int_min(palette.colours, most);
    }
    return palette;
}

bool abilities_suit_brush(const Palette *palette) {
    return is_ansi() && palette->colours > 0 &&
           (palette->colours >= 256 || colours_of_entry() == TRUE_COLOURS);
}
