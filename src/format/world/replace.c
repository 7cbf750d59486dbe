/* The new world is written to a draft folder, which takes the old folder's name in one step. The
 * old folder, now out of sight, is refilled and swapped back: it may be someone's working folder,
 * and it has the owner and permissions that the user gave it. */
#include "format/world/replace.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/os.h"
#include "format/obx/file.h"
#include "format/world/index.h"

/* Does something to a file, given its path and that of its namesake in another folder. */
typedef bool FileStep(const char *path, const char *twin);

typedef enum {
    WORLD_FILES,
    OTHER_FILES
} Selection;

static bool is_world_file(const char *name) {
    return obx_parse_chunk_name(name, &(Point){0}) || strcmp(name, WORLD_SETTINGS) == 0;
}

/* Tries every file, and says whether all went well. */
static bool for_each(Selection selection, const char *folder, const char *other, FileStep *step) {
    Listing listing;
    bool ok = listing_read_all(folder, &listing, &(Error){0});
    for (size_t i = 0; i < listing.count; i++) {
        if (is_world_file(listing.names[i]) == (selection == WORLD_FILES)) {
            char *path = path_join(folder, listing.names[i]);
            char *twin = path_join(other, listing.names[i]);
            ok &= step(path, twin);
            free(path);
            free(twin);
        }
    }
    listing_free(&listing);
    return ok;
}

static bool link_file(const char *path, const char *twin) {
    return linkat(AT_FDCWD, path, AT_FDCWD, twin, 0) == 0;
}

static bool move_file(const char *path, const char *twin) {
    return rename(path, twin) == 0;
}

static bool move_if_no_twin(const char *path, const char *twin) {
    return file_exists(twin) || move_file(path, twin);
}

static bool remove_file(const char *path, const char *twin) {
    (void)twin;
    return unlink(path) == 0;
}

static bool remove_if_no_twin(const char *path, const char *twin) {
    return file_exists(twin) || unlink(path) == 0;
}

static bool remove_if_linked(const char *path, const char *twin) {
    struct stat own;
    struct stat other;
    return lstat(path, &own) == 0 && lstat(twin, &other) == 0 && own.st_ino == other.st_ino &&
           unlink(path) == 0;
}

/* Anything of the user's that is nowhere else keeps the spare folder alive. */
static void remove_spare(const char *spare, const char *folder) {
    for_each(WORLD_FILES, spare, folder, remove_file);
    for_each(OTHER_FILES, spare, folder, remove_if_linked);
    rmdir(spare);
}

/* Where it takes more than one step, both worlds stay whole, but for an instant neither has the
 * name. */
static bool swap_folders(const char *folder, const char *spare) {
    if (os_swap_names(folder, spare)) {
        return true;
    }
    char *aside = string_format("%s-old", spare);
    bool is_aside = move_file(folder, aside);
    bool is_swapped = is_aside && move_file(spare, folder);
    if (is_aside) {
        move_file(aside, is_swapped ? spare : folder);
    }
    free(aside);
    return is_swapped;
}

/* False if the folders cannot be swapped; nothing has changed then. */
static bool replace_by_swapping(const char *folder, const char *spare) {
    /* What cannot be linked, such as a folder, follows the name at once. */
    for_each(OTHER_FILES, folder, spare, link_file);
    if (!swap_folders(folder, spare)) {
        return false;
    }
    for_each(OTHER_FILES, spare, folder, move_if_no_twin);
    if (for_each(WORLD_FILES, spare, folder, remove_file) &&
        for_each(WORLD_FILES, folder, spare, link_file)) {
        for_each(OTHER_FILES, folder, spare, move_if_no_twin);
        swap_folders(folder, spare);
        for_each(OTHER_FILES, spare, folder, move_if_no_twin);
    }
    return true;
}

/* For a mount point, or a folder whose parent cannot be written. */
static bool replace_file_by_file(const char *folder, const char *draft, Error *error) {
    return (for_each(WORLD_FILES, folder, draft, remove_if_no_twin) &&
            for_each(WORLD_FILES, draft, folder, move_file)) ||
           error_set(error, STATUS_TROUBLE,
                     "cannot replace the chunks of %s; the rest of the new world is in %s", folder,
                     draft);
}

static bool install(const char *folder, const char *draft, Error *error) {
    char *beside = path_beside(folder, path_name(draft));
    struct stat status;
    bool is_beside = stat(folder, &status) == 0 && chmod(draft, status.st_mode & 07777) == 0 &&
                     rename(draft, beside) == 0;
    const char *spare = is_beside ? beside : draft;
    bool ok = (is_beside && replace_by_swapping(folder, spare)) ||
              replace_file_by_file(folder, spare, error);
    if (ok) {
        remove_spare(spare, folder);
    }
    free(beside);
    return ok;
}

static bool install_uninterrupted(const char *folder, const char *draft, Error *error) {
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_BLOCK, &all, &before);
    bool ok = install(folder, draft, error);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    return ok;
}

static bool may_replace_file(const char *folder, const char *name, const Inputs *inputs,
                             Error *error) {
    char *path = path_join(folder, name);
    bool ok = inputs_refuse_output(inputs, path, error) &&
              (!file_is_folder(path) ||
               error_set(error, STATUS_TROUBLE, "cannot replace %s: it is a folder", path));
    free(path);
    return ok;
}

static bool may_replace(const char *folder, const Inputs *inputs, Error *error) {
    Listing listing;
    if (!listing_read(folder, &listing, error)) {
        return false;
    }
    for (size_t i = 0; i < listing.count; i++) {
        const char *name = listing.names[i];
        if (is_world_file(name) && !may_replace_file(folder, name, inputs, error)) {
            listing_free(&listing);
            return false;
        }
    }
    listing_free(&listing);
    return true;
}

static bool write_and_install(const char *folder, const WorldPlan *plan, Error *error) {
    char *draft = path_join(folder, ".obx-draft-XXXXXX");
    bool ok = false;
    if (!mkdtemp(draft)) {
        error_from_errno(error, "write in", folder);
    } else if (world_write(draft, plan, error)) {
        ok = install_uninterrupted(folder, draft, error);
    } else {
        remove_spare(draft, folder);
    }
    free(draft);
    return ok;
}

bool world_replace(const char *folder, const WorldPlan *plan, const Inputs *inputs, Error *error) {
    if (!file_make_folders(folder, error) || !may_replace(folder, inputs, error)) {
        return false;
    }
    char *real = realpath(folder, NULL);
    bool ok =
        real ? write_and_install(real, plan, error) : error_from_errno(error, "write in", folder);
    free(real);
    return ok;
}
