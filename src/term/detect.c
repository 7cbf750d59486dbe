#include "term/detect.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <unistd.h>

#include "base/memory.h"
#include "term/capability.h"

#define TERM_ADVICE "set TERM to your terminal's type, for example TERM=xterm-256color"

static bool check_presence(Error *error) {
    if (!isatty(STDIN_FILENO) || !isatty(STDOUT_FILENO)) {
        return error_set(error, STATUS_TROUBLE,
                         "standard %s is not a terminal; run this in one, or use 'obx replay' to "
                         "play without",
                         isatty(STDIN_FILENO) ? "output" : "input");
    }
    const char *type = getenv("TERM");
    return (type && *type) || error_set(error, STATUS_TROUBLE, "TERM is not set; " TERM_ADVICE);
}

static bool starts_with(const char *type, const char *family) {
    return strncasecmp(type, family, strlen(family)) == 0;
}

/* NULL if the name says nothing of what the terminal understands. */
static const char *find_stand_in(const char *type) {
    static const char *const like_xterm[] = {
        "xterm", "foot", "alacritty", "kitty",   "ghostty", "wezterm", "contour", "rio",
        "st-",   "vte",  "gnome",     "konsole", "iterm",   "mintty",  "putty",   "ms-terminal"};
    if (starts_with(type, "tmux") || starts_with(type, "screen")) {
        return "screen-256color";
    }
    for (size_t i = 0; i < COUNT_OF(like_xterm); i++) {
        if (starts_with(type, like_xterm[i])) {
            return "xterm-256color";
        }
    }
    return strstr(type, "-256color") || strstr(type, "-direct") ? "xterm-256color" : NULL;
}

static bool check_type(Error *error) {
    char type[65];
    snprintf(type, sizeof type, "%s", getenv("TERM"));
    TypeVerdict verdict = capability_judge_type();
    const char *stand_in = find_stand_in(type);
    if (verdict == TYPE_UNKNOWN && stand_in) {
        setenv("TERM", stand_in, true);
        verdict = capability_judge_type();
    }
    switch (verdict) {
    case TYPE_UNKNOWN:
        return error_set(error, STATUS_TROUBLE, "TERM=%s is not known here; " TERM_ADVICE, type);
    case TYPE_TOO_SIMPLE:
        return error_set(error, STATUS_TROUBLE, "TERM=%s cannot move the cursor; " TERM_ADVICE,
                         type);
    default:
        return true;
    }
}

bool detect_terminal(Error *error) {
    return check_presence(error) && check_type(error);
}
