#include "replay/run_links.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "ui/xdg.h"

char *run_links_folder(void) {
    char *state = xdg_state_folder();
    char *folder = state ? path_join(state, ".elsewhere") : NULL;
    free(state);
    return folder;
}

static bool leads_to(const char *path, const char *target) {
    char *resolved = realpath(path, NULL);
    bool is_same = resolved && strcmp(resolved, target) == 0;
    free(resolved);
    return is_same;
}

static bool is_in_state_folder(const char *target) {
    char *state = xdg_state_folder();
    char *path = path_join(state, path_name(target));
    bool is_there = path_has_extension(target, ".replay") && leads_to(path, target);
    free(path);
    free(state);
    return is_there;
}

static void add_link(const char *folder, const char *target) {
    bool is_taken = true;
    for (int32_t nth = 1; is_taken; nth++) {
        char *link = string_format("%s/%d", folder, nth);
        is_taken = symlink(target, link) != 0 && errno == EEXIST && !leads_to(link, target);
        free(link);
    }
}

void run_links_add(const char *recording) {
    char *folder = run_links_folder();
    char *target = realpath(recording, NULL);
    if (folder && target && !is_in_state_folder(target) && xdg_make_folders(folder, &(Error){0})) {
        add_link(folder, target);
    }
    free(target);
    free(folder);
}
