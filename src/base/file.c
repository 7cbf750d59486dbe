#include "base/file.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

#define DIGITS "0123456789"

bool file_read_stream(FILE *stream, const char *path, size_t limit, Text *contents, Error *error) {
    char block[16384];
    size_t total = 0;
    size_t length;
    do {
        length = fread(block, 1, sizeof block, stream);
        text_append_bytes(contents, block, length);
        total += length;
    } while (length == sizeof block && total <= limit);
    bool ok = !ferror(stream) || error_from_errno(error, "read", path);
    return ok && (total <= limit || error_set(error, STATUS_INVALID,
                                              "%s is over the limit of %zu bytes", path, limit));
}

bool file_read(const char *path, size_t limit, Text *contents, Error *error) {
    FILE *stream = fopen(path, "rb");
    if (!stream) {
        return error_from_errno(error, "read", path);
    }
    bool ok = file_read_stream(stream, path, limit, contents, error);
    fclose(stream);
    return ok;
}

bool file_read_regular(const char *path, size_t limit, Text *contents, Error *error) {
    return file_refuse_special(path, error) && file_read(path, limit, contents, error);
}

bool file_refuse_special(const char *path, Error *error) {
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) || S_ISDIR(status.st_mode) ||
           error_set(error, STATUS_TROUBLE, "cannot read %s: not a regular file", path);
}

bool file_exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

bool file_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

static int is_shown(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

static int is_inside(const struct dirent *entry) {
    return strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0;
}

static bool list(const char *folder, int (*is_wanted)(const struct dirent *), Listing *listing,
                 Error *error) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, is_wanted, alphasort);
    *listing = (Listing){0};
    if (count < 0) {
        return error_from_errno(error, "read", folder);
    }
    *listing = (Listing){memory_new((size_t)count, sizeof(char *)), (size_t)count};
    for (int i = 0; i < count; i++) {
        listing->names[i] = string_clone(entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return true;
}

bool listing_read(const char *folder, Listing *listing, Error *error) {
    return list(folder, is_shown, listing, error);
}

bool listing_read_all(const char *folder, Listing *listing, Error *error) {
    return list(folder, is_inside, listing, error);
}

void listing_free(Listing *listing) {
    for (size_t i = 0; i < listing->count; i++) {
        free(listing->names[i]);
    }
    free(listing->names);
    *listing = (Listing){0};
}

static bool make_folder_at_each_slash(char *path, Error *error) {
    for (char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        if (*path && !file_is_folder(path) && mkdir(path, 0777) != 0 && errno != EEXIST) {
            return error_from_errno(error, "create", path);
        }
        *slash = '/';
    }
    return true;
}

bool file_make_folders(const char *path, Error *error) {
    char *partial = path_join(path, "");
    bool ok = make_folder_at_each_slash(partial, error);
    free(partial);
    return ok;
}

bool path_has_extension(const char *path, const char *extension) {
    const char *dot = strrchr(path_name(path), '.');
    return dot && strcasecmp(dot, extension) == 0;
}

int path_compare(const char *a, const char *b) {
    for (;; a++, b++) {
        size_t a_digits = strspn(a, DIGITS);
        size_t b_digits = strspn(b, DIGITS);
        if (a_digits > 0 && b_digits > 0 && a_digits != b_digits) {
            return a_digits < b_digits ? -1 : 1;
        }
        if (*a != *b || *a == '\0') {
            return (unsigned char)*a - (unsigned char)*b;
        }
    }
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

char *path_folder(const char *path) {
    const char *slash = strrchr(path, '/');
    if (!slash) {
        return string_clone(".");
    }
    return string_format("%.*s", slash == path ? 1 : (int)(slash - path), path);
}

char *path_join(const char *folder, const char *name) {
    size_t length = strlen(folder);
    return string_format("%s%s%s", folder, length && folder[length - 1] != '/' ? "/" : "", name);
}

char *path_beside(const char *path, const char *name) {
    int folder_length = name[0] == '/' ? 0 : (int)(path_name(path) - path);
    return string_format("%.*s%s", folder_length, path, name);
}
