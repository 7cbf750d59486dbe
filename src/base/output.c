#include "base/output.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/file.h"
#include "base/inputs.h"
#include "base/memory.h"
#include "base/words.h"

#define LINK_LIMIT 40

static const struct {
    const char *ending, *format;
    const char *also_fits; /* the ending of a format that is a kind of this one */
} endings[] = {
    {".obx", "an .obx map", ""},
    {".tmj", "a Tiled map", ""},
    {".tmx", "a Tiled map", ""},
    {".tsj", "a tileset", ""},
    {".tsx", "a tileset", ""},
    {".world", "a Tiled world", ""},
    {".json", "JSON", ".cast"},
    {".replay", "a script", ""},
    {".cast", "an asciicast", ""},
    {".png", "a PNG picture", ""},
    {".gif", "a GIF picture", ""},
    {".jpg", "a JPEG picture", ""},
    {".jpeg", "a JPEG picture", ""},
    {".bmp", "a BMP picture", ""},
    {".webp", "a WebP picture", ""},
    {".tif", "a TIFF picture", ""},
    {".tiff", "a TIFF picture", ""},
    {".svg", "an SVG picture", ""},
    {".apng", "an animated PNG", ".png"},
    {".mp4", "a video", ""},
    {".webm", "a video", ""},
    {".mov", "a video", ""},
    {".mkv", "a video", ""},
    {".avi", "a video", ""},
    {".pdf", "a PDF", ""},
    {".html", "a web page", ""},
    {".xml", "XML", ""},
    {".ini", "a settings file", ""},
    {".gz", "an archive", ""},
    {".zip", "an archive", ""},
};

bool output_check_ending(const char *path, const char *ending, Error *error) {
    for (size_t i = 0; i < COUNT_OF(endings); i++) {
        bool fits =
            strcmp(endings[i].ending, ending) == 0 || strcmp(endings[i].also_fits, ending) == 0;
        if (!fits && path_has_extension(path, endings[i].ending)) {
            return error_set(error, STATUS_TROUBLE,
                             "will not write %s: that is the name of %s; end it in %s", path,
                             endings[i].format, ending);
        }
    }
    return true;
}

static bool names_descriptor(const char *path, int32_t *descriptor) {
    char *folder = path_beside(path, ".");
    bool is_descriptor =
        file_is_same(folder, "/dev/fd") && word_to_int(path_name(path), 0, INT32_MAX, descriptor);
    free(folder);
    return is_descriptor;
}

/* Unlike realpath it stops at /dev/fd/N, beyond which lies a file that someone else has open. */
static char *follow_links(const char *path) {
    char *current = string_clone(path);
    for (int32_t i = 0; i < LINK_LIMIT; i++) {
        char target[PATH_MAX] = {0};
        if (names_descriptor(current, &(int32_t){0}) ||
            readlink(current, target, sizeof target - 1) < 0) {
            break;
        }
        char *next = path_beside(current, target);
        free(current);
        current = next;
    }
    return current;
}

/* Unlike mkstemp it leaves the mode to the umask, which cannot be read without changing it. */
static int create_temporary(Draft *draft, mode_t mode) {
    for (uint32_t attempt = 0;; attempt++) {
        char name[64];
        snprintf(name, sizeof name, ".obx-draft-%ld-%u", (long)getpid(), attempt);
        char *path = path_beside(draft->path, name);
        int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
        if (descriptor >= 0) {
            draft->temporary = path;
            return descriptor;
        }
        free(path);
        if (errno != EEXIST) {
            return -1;
        }
    }
}

static int open_descriptor(Draft *draft) {
    int32_t named;
    struct stat old;
    if (names_descriptor(draft->path, &named)) {
        return dup(named);
    }
    if (stat(draft->path, &old) != 0) {
        return errno == ENOENT ? create_temporary(draft, 0666) : -1;
    }
    if (!S_ISREG(old.st_mode)) {
        return open(draft->path, O_WRONLY | O_CLOEXEC);
    }
    int descriptor = create_temporary(draft, 0600);
    if (descriptor >= 0) {
        bool keeps_owner = fchown(descriptor, old.st_uid, old.st_gid) == 0;
        fchmod(descriptor, old.st_mode & (keeps_owner ? 07777 : 0777));
    }
    return descriptor;
}

bool draft_open(Draft *draft, const char *path, Error *error) {
    *draft = (Draft){.path = follow_links(path)};
    int descriptor = open_descriptor(draft);
    if (descriptor >= 0) {
        draft->stream = fdopen(descriptor, "wb");
    }
    if (draft->stream) {
        return true;
    }
    error_from_errno(error, "write", path);
    if (descriptor >= 0) {
        close(descriptor);
    }
    draft_discard(draft);
    return false;
}

static bool refuse_edit(Draft *draft, const char *path, const char *reason, Error *error) {
    draft_discard(draft);
    return error_set(error, STATUS_TROUBLE, "will not change %s: %s", path, reason);
}

bool draft_open_edit(Draft *draft, const char *path, Error *error) {
    struct stat old;
    struct stat new;
    *draft = (Draft){0};
    if (stat(path, &old) != 0) {
        return draft_open(draft, path, error);
    }
    /* To root, access() allows everything. */
    if (!(old.st_mode & 0222) || access(path, W_OK) != 0) {
        return refuse_edit(draft, path, "it is read-only", error);
    }
    if (old.st_nlink > 1) {
        return refuse_edit(draft, path, "it has another hard link, which would be parted", error);
    }
    if (!draft_open(draft, path, error)) {
        return false;
    }
    bool keeps_owner = fstat(fileno(draft->stream), &new) == 0 &&
                       new.st_uid == old.st_uid &&new.st_gid == old.st_gid;
    return keeps_owner || refuse_edit(draft, path, "it would lose its owner or group", error);
}

static bool fail(Draft *draft, Error *error) {
    error_from_errno(error, "write", draft->path);
    draft_discard(draft);
    return false;
}

/* Puts the text on the disk, but replaces nothing yet. After a failure the draft is discarded. */
static bool draft_close(Draft *draft, Error *error) {
    FILE *stream = draft->stream;
    if (fflush(stream) != 0 || ferror(stream) || (draft->temporary && fsync(fileno(stream)) != 0)) {
        return fail(draft, error);
    }
    draft->stream = NULL;
    return fclose(stream) == 0 || fail(draft, error);
}

bool draft_commit(Draft *draft, Error *error) {
    if (!draft_close(draft, error)) {
        return false;
    }
    if (draft->temporary && rename(draft->temporary, draft->path) != 0) {
        return fail(draft, error);
    }
    free(draft->temporary);
    draft->temporary = NULL;
    draft_discard(draft);
    return true;
}

void draft_discard(Draft *draft) {
    if (draft->stream) {
        fclose(draft->stream);
    }
    if (draft->temporary) {
        unlink(draft->temporary);
    }
    free(draft->temporary);
    free(draft->path);
    *draft = (Draft){0};
}

bool file_write(const char *path, const Text *contents, Error *error) {
    Draft draft;
    if (!draft_open(&draft, path, error)) {
        return false;
    }
    fwrite(text_string(contents), 1, contents->length, draft.stream);
    return draft_commit(&draft, error);
}
