#include "cli/script_list.h"

#include <stdlib.h>
#include <string.h>

#include "base/file.h"
#include "base/inputs.h"
#include "base/memory.h"

static void append(ScriptList *list, const char *path) {
    list->paths = memory_reserve(list->paths, &list->capacity, list->count + 1, sizeof(char *));
    list->paths[list->count++] = string_clone(path);
}

/* A folder that links lead to more than once is walked once. */
static bool walk(ScriptList *list, const char *folder, Inputs *walked, Error *error) {
    if (inputs_have(walked, folder)) {
        return true;
    }
    inputs_add(walked, folder);
    Listing listing;
    bool ok = listing_read(folder, &listing, error);
    for (size_t i = 0; ok && i < listing.count; i++) {
        char *path = path_join(folder, listing.names[i]);
        if (file_is_folder(path)) {
            ok = walk(list, path, walked, error);
        } else if (path_has_extension(path, ".replay")) {
            ok = file_refuse_special(path, error);
            append(list, path);
        }
        free(path);
    }
    listing_free(&listing);
    return ok;
}

bool script_list_add(ScriptList *list, const char *operand, Error *error) {
    if (strcmp(operand, "-") == 0 || !file_is_folder(operand)) {
        append(list, operand);
        return true;
    }
    size_t before = list->count;
    Inputs walked = {0};
    bool ok = walk(list, operand, &walked, error);
    inputs_free(&walked);
    return ok &&
           (list->count > before ||
            error_set(error, STATUS_TROUBLE, "%s is a folder with no scripts in it", operand));
}

void script_list_free(ScriptList *list) {
    for (size_t i = 0; i < list->count; i++) {
        free(list->paths[i]);
    }
    free(list->paths);
    *list = (ScriptList){0};
}
