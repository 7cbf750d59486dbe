#include "cli/shipped.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/words.h"
#include "format/map_file.h"
#include "replay/shipped_folder.h"

typedef struct {
    char *name, *path;
} ShippedMap;

typedef struct {
    ShippedMap *maps;
    size_t count, capacity;
} Shelf;

static void shelf_offer(Shelf *shelf, const char *folder, const char *file) {
    char *path = path_join(folder, file);
    if (!map_file_is_map(path)) {
        free(path);
        return;
    }
    shelf->maps =
        memory_reserve(shelf->maps, &shelf->capacity, shelf->count + 1, sizeof(ShippedMap));
    shelf->maps[shelf->count++] =
        (ShippedMap){string_format("%.*s", (int)strcspn(file, "."), file), path};
}

/* Takes the folder over. */
static void shelf_fill(Shelf *shelf, char *folder) {
    Listing listing;
    listing_read(folder, &listing, &(Error){0});
    for (size_t i = 0; i < listing.count; i++) {
        shelf_offer(shelf, folder, listing.names[i]);
    }
    listing_free(&listing);
    free(folder);
}

static Shelf shelf_read(void) {
    Shelf shelf = {0};
    shelf_fill(&shelf, shipped_folder());
    shelf_fill(&shelf, shipped_folder_path(SHIPPED_QUESTS));
    return shelf;
}

static void shelf_free(Shelf *shelf) {
    for (size_t i = 0; i < shelf->count; i++) {
        free(shelf->maps[i].name);
        free(shelf->maps[i].path);
    }
    free(shelf->maps);
}

char *shipped_map_path(const char *operand) {
    struct stat status;
    if (lstat(operand, &status) == 0 || errno != ENOENT) {
        return string_clone(operand);
    }
    Shelf shelf = shelf_read();
    char *path = NULL;
    for (size_t i = 0; !path && i < shelf.count; i++) {
        const ShippedMap *map = &shelf.maps[i];
        if (strcasecmp(operand, map->name) == 0 || strcasecmp(operand, path_name(map->path)) == 0) {
            path = string_clone(map->path);
        }
    }
    shelf_free(&shelf);
    return path;
}

char *shipped_map_resolve(const char *operand) {
    char *path = shipped_map_path(operand);
    return path ? path : string_clone(operand);
}

char *shipped_map_nearest(const char *operand) {
    Shelf shelf = shelf_read();
    Suggestion suggestion = {.typed = operand};
    for (size_t i = 0; i < shelf.count; i++) {
        suggestion_offer(&suggestion, shelf.maps[i].name);
    }
    char *nearest = suggestion.nearest ? string_clone(suggestion.nearest) : NULL;
    shelf_free(&shelf);
    return nearest;
}

bool shipped_map_refuse_misspelt(const char *operand, Error *error) {
    char *path = shipped_map_path(operand);
    char *stem = string_format("%.*s", (int)strcspn(operand, "."), operand);
    char *nearest = path || strchr(operand, '/') ? NULL : shipped_map_nearest(stem);
    bool ok = !nearest || error_set(error, STATUS_TROUBLE,
                                    "no file or map '%s'; did you mean '%s'?", operand, nearest);
    free(nearest);
    free(stem);
    free(path);
    return ok;
}

void shipped_map_names(Text *names, const char *separator) {
    Shelf shelf = shelf_read();
    for (size_t i = 0; i < shelf.count; i++) {
        text_format(names, "%s%s", i ? separator : "", shelf.maps[i].name);
    }
    shelf_free(&shelf);
}
