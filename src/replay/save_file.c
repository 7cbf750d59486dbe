#include "replay/save_file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <unistd.h>

#include "base/file.h"
#include "base/inputs.h"
#include "base/memory.h"
#include "base/os.h"
#include "replay/runner.h"
#include "ui/xdg.h"

#define NAME_TRIES 1000

static void release(SaveFile *file) {
    if (file->syncer) {
        syncer_stop(file->syncer);
        close(file->descriptor);
    }
    free(file->path);
}

static void hold(SaveFile *file, const char *path, int descriptor) {
    char *name = string_clone(path);
    char *folder = path_beside(path, ".");
    release(file);
    file->path = name;
    file->descriptor = descriptor;
    file->refusal = 0;
    file->syncer = syncer_start(descriptor, folder);
    fstat(descriptor, &file->seen);
    free(folder);
}

static bool start_file(SaveFile *file, const char *path, Error *error) {
    int descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor < 0) {
        return error_from_errno(error, "create", path);
    }
    flock(descriptor, LOCK_EX);
    hold(file, path, descriptor);
    file->written = 0;
    return true;
}

bool save_file_create(SaveFile *file, const char *path, Error *error) {
    *file = (SaveFile){0};
    return start_file(file, path, error);
}

bool save_file_open(SaveFile *file, const char *path, Error *error) {
    *file = (SaveFile){0};
    if (!file_refuse_special(path, error)) {
        return false;
    }
    int descriptor = open(path, O_RDWR | O_CLOEXEC);
    int refusal = descriptor < 0 ? errno : 0;
    descriptor = descriptor < 0 ? open(path, O_RDONLY | O_CLOEXEC) : descriptor;
    if (descriptor < 0) {
        return error_from_errno(error, "read", path);
    }
    if (flock(descriptor, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK) {
        close(descriptor);
        return error_set(error, STATUS_TROUBLE, "%s is in use: another obx is playing it", path);
    }
    hold(file, path, descriptor);
    if (!file_read(path, SCRIPT_BYTE_LIMIT, &file->contents, error)) {
        save_file_close(file);
        return false;
    }
    file->written = file->contents.length;
    file->refusal = refusal;
    return true;
}

static bool is_same_inode(const struct stat *a, const struct stat *b) {
    return file_id_equal(file_id_of_status(a), file_id_of_status(b));
}

/* By the time of the last change of status, which no program can set back. */
static bool is_untouched(const SaveFile *file, const struct stat *now) {
    struct timespec changed = os_changed_time(now);
    struct timespec seen = os_changed_time(&file->seen);
    return is_same_inode(now, &file->seen) && now->st_size == (off_t)file->written &&
           changed.tv_sec == seen.tv_sec && changed.tv_nsec == seen.tv_nsec;
}

static bool is_what_we_wrote(const SaveFile *file, const Text *found) {
    return found->length == file->written && found->length <= file->contents.length &&
           memcmp(text_string(found), text_string(&file->contents), found->length) == 0;
}

/* A file that was only touched, or replaced by a true copy, is still ours. */
static bool keep_if_equal(SaveFile *file, const struct stat *now) {
    Error ignored;
    if (is_same_inode(now, &file->seen)) {
        Text found = {0};
        bool is_equal = file_read(file->path, file->written, &found, &ignored) &&
                        is_what_we_wrote(file, &found);
        text_free(&found);
        return is_equal;
    }
    SaveFile copy;
    if (!save_file_open(&copy, file->path, &ignored)) {
        return false;
    }
    if (copy.refusal || !is_what_we_wrote(file, &copy.contents)) {
        save_file_close(&copy);
        return false;
    }
    text_free(&copy.contents);
    copy.contents = file->contents;
    release(file);
    *file = copy;
    return true;
}

/* In the same folder, since a recording names its maps from there. */
static bool move_aside(SaveFile *file, Error *error) {
    const char *dot = strrchr(path_name(file->path), '.');
    const char *ending = dot ? dot : strchr(file->path, '\0');
    for (int32_t nth = 2; nth <= NAME_TRIES; nth++) {
        char *path =
            string_format("%.*s_%d%s", (int)(ending - file->path), file->path, nth, ending);
        bool ok = start_file(file, path, error);
        bool is_taken = !ok && file_exists(path);
        free(path);
        if (!is_taken) {
            return ok;
        }
    }
    return false;
}

SaveHealth save_file_check(SaveFile *file, Error *error) {
    struct stat now;
    if (stat(file->path, &now) == 0 && (is_untouched(file, &now) || keep_if_equal(file, &now))) {
        return SAVE_INTACT;
    }
    if (file_exists(file->path)) {
        return move_aside(file, error) ? SAVE_MOVED : SAVE_LOST;
    }
    char *folder = path_beside(file->path, ".");
    bool ok = xdg_make_folders(folder, error) && start_file(file, file->path, error);
    free(folder);
    return ok ? SAVE_RESTORED : SAVE_LOST;
}

/* These two give an errno, or 0. */
static int cut(SaveFile *file, size_t length) {
    if (ftruncate(file->descriptor, (off_t)length) != 0) {
        return errno;
    }
    file->written = length;
    return 0;
}

static int write_rest(SaveFile *file) {
    const Text *contents = &file->contents;
    for (size_t done = file->written; done < contents->length;) {
        ssize_t count =
            pwrite(file->descriptor, contents->bytes + done, contents->length - done, (off_t)done);
        if (count < 0 && errno != EINTR) {
            int failure = errno;
            cut(file, file->written);
            return failure;
        }
        done += count > 0 ? (size_t)count : 0;
    }
    file->written = contents->length;
    return 0;
}

bool save_file_flush(SaveFile *file, Error *error) {
    size_t length = file->contents.length;
    int failure = file->refusal;
    if (!failure && length != file->written) {
        failure = length < file->written ? cut(file, length) : write_rest(file);
        syncer_nudge(file->syncer);
    }
    fstat(file->descriptor, &file->seen);
    return !failure || error_set(error, STATUS_TROUBLE, "%s", strerror(failure));
}

void save_file_close(SaveFile *file) {
    release(file);
    text_free(&file->contents);
}
