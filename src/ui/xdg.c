#include "ui/xdg.h"

#include <stdlib.h>
#include <sys/stat.h>

#include "base/file.h"
#include "base/memory.h"

static const char *absolute_value(const char *variable) {
    const char *value = getenv(variable);
    return value && *value == '/' ? value : NULL;
}

static char *user_folder(const char *variable, const char *in_home) {
    const char *base = absolute_value(variable);
    const char *home = getenv("HOME");
    if (base) {
        return path_join(base, "obx");
    }
    return home && *home ? string_format("%s/%s/obx", home, in_home) : NULL;
}

char *xdg_cache_folder(void) {
    return user_folder("XDG_CACHE_HOME", ".cache");
}

char *xdg_config_folder(void) {
    return user_folder("XDG_CONFIG_HOME", ".config");
}

char *xdg_state_folder(void) {
    return user_folder("XDG_STATE_HOME", ".local/state");
}

char *xdg_data_folder(void) {
    return user_folder("XDG_DATA_HOME", ".local/share");
}

bool xdg_is_data_moved(void) {
    return absolute_value("XDG_DATA_HOME") != NULL;
}

bool xdg_make_folders(const char *path, Error *error) {
    mode_t mask = umask(077);
    bool ok = file_make_folders(path, error);
    umask(mask);
    return ok;
}
