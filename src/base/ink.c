#include "base/ink.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

bool ink_is_terminal(FILE *stream) {
    const char *term = getenv("TERM");
    return term && *term && strcmp(term, "dumb") != 0 && isatty(fileno(stream));
}

bool ink_is_wanted(FILE *stream) {
    const char *no_colour = getenv("NO_COLOR");
    return !(no_colour && *no_colour) && ink_is_terminal(stream);
}

void ink_print(FILE *stream, const char *text, bool colour) {
    for (const char *ink; !colour && (ink = strchr(text, '\x1b')); text = strchr(ink, 'm') + 1) {
        fwrite(text, 1, (size_t)(ink - text), stream);
    }
    fputs(text, stream);
}
