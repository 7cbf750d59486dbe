#include "format/survey.h"

#include "base/file.h"
#include "format/obx/file.h"
#include "format/world/world.h"

bool survey_path(const char *path, Survey *survey, Error *error) {
    if (!file_is_folder(path)) {
        return obx_survey_file(path, survey, error);
    }
    WorldIndex index;
    bool ok = world_index_read(path, &index, survey->report, error) &&
              world_survey(path, &index, survey, error);
    world_index_free(&index);
    return ok;
}
