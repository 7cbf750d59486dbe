#include "replay/frame_path.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"

/* False at a link, or on leaving a folder that is not there: writing the frame would make it. */
static bool take_step(Text *path, const char *step) {
    struct stat status;
    if (strcmp(step, "..") == 0 && path->length > 0) {
        bool is_folder = file_is_folder(path->bytes);
        char *slash = strrchr(path->bytes, '/');
        *slash = '\0';
        path->length = (size_t)(slash - path->bytes);
        return is_folder;
    }
    if (!*step || strcmp(step, ".") == 0 || strcmp(step, "..") == 0) {
        return true;
    }
    text_format(path, "/%s", step);
    return lstat(path->bytes, &status) != 0 || !S_ISLNK(status.st_mode);
}

static bool walk(const char *from, const char *name, Text *path) {
    char *steps = *name == '/' ? string_clone(name) : path_join(from, name);
    char *rest = steps;
    bool ok = true;
    while (ok && rest) {
        ok = take_step(path, strsep(&rest, "/"));
    }
    free(steps);
    return ok;
}

static bool is_plainly_below(const char *path, const char *folder) {
    size_t length = strcmp(folder, "/") == 0 ? 0 : strlen(folder);
    return strncmp(path, folder, length) == 0 && path[length] == '/' &&
           !strstr(path + length, "/.");
}

bool frame_path_is_local(const char *script, const char *name) {
    char *beside = path_folder(script);
    char *home = realpath(beside, NULL);
    char *here = realpath(".", NULL);
    Text path = {0};
    bool is_local = home && walk(home, name, &path) &&
                    (is_plainly_below(text_string(&path), home) ||
                     (here && is_plainly_below(text_string(&path), here)));
    text_free(&path);
    free(here);
    free(home);
    free(beside);
    return is_local;
}
