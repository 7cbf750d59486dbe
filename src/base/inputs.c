#include "base/inputs.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/memory.h"

FileId file_id_of_status(const struct stat *status) {
    return (FileId){(uint64_t)status->st_dev, (uint64_t)status->st_ino};
}

bool file_id(const char *path, FileId *id) {
    struct stat status = {0};
    bool exists = stat(path, &status) == 0;
    *id = file_id_of_status(&status);
    return exists;
}

bool file_is_same(const char *a, const char *b) {
    FileId first;
    FileId second;
    return file_id(a, &first) && file_id(b, &second) && file_id_equal(first, second);
}

static void append(Inputs *inputs, FileId id) {
    inputs->files = memory_reserve(inputs->files, &inputs->capacity, inputs->count + 1, sizeof id);
    inputs->files[inputs->count++] = id;
}

void inputs_add(Inputs *inputs, const char *path) {
    struct stat status;
    text_append_bytes(&inputs->names, path, strlen(path) + 1);
    int result = strcmp(path, "-") == 0 ? fstat(STDIN_FILENO, &status) : stat(path, &status);
    if (result == 0 && (S_ISREG(status.st_mode) || S_ISDIR(status.st_mode))) {
        append(inputs, file_id_of_status(&status));
    }
}

void inputs_add_all(Inputs *inputs, const Inputs *more) {
    text_append_bytes(&inputs->names, text_string(&more->names), more->names.length);
    for (size_t i = 0; i < more->count; i++) {
        append(inputs, more->files[i]);
    }
}

bool inputs_have(const Inputs *inputs, const char *path) {
    FileId id;
    if (!file_id(path, &id)) {
        return false;
    }
    for (size_t i = 0; i < inputs->count; i++) {
        if (file_id_equal(inputs->files[i], id)) {
            return true;
        }
    }
    return false;
}

bool inputs_refuse_output(const Inputs *inputs, const char *output, Error *error) {
    return !inputs_have(inputs, output) ||
           error_set(error, STATUS_TROUBLE,
                     "will not write %s: this command reads it; name another output", output);
}

void inputs_free(Inputs *inputs) {
    free(inputs->files);
    text_free(&inputs->names);
    *inputs = (Inputs){0};
}
