#include "replay/shipped_folder.h"

#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/os.h"
#include "config.h"

char *shipped_folder(void) {
    static const char *const places[] = {OBX_DATA_FROM_BIN "/maps", OBX_SOURCE_FROM_BIN "/maps"};
    char *program = os_program_path();
    char *folder = NULL;
    for (size_t i = 0; program && !folder && i < COUNT_OF(places); i++) {
        char *place = path_beside(program, places[i]);
        folder = realpath(place, NULL);
        free(place);
    }
    free(program);
    return folder ? folder : string_clone(OBX_DATA_DIR "/maps");
}

char *shipped_folder_path(const char *name) {
    char *folder = shipped_folder();
    char *path = path_join(folder, name);
    free(folder);
    return path;
}
