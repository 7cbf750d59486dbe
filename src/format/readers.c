#include "format/readers.h"

#include "base/file.h"
#include "base/memory.h"
#include "format/obx/file.h"
#include "format/obx/fix.h"
#include "format/quest/quest.h"
#include "format/tilemap/tilemap.h"
#include "format/txt.h"
#include "format/world/fix.h"
#include "format/world/open.h"

static const MapReader readers[] = {
    [FORMAT_OBX] = {.format = FORMAT_OBX,
                    .endings = {".obx"},
                    .is_map = obx_is_map,
                    .open = obx_open,
                    .survey = obx_survey_file,
                    .fix = obx_fix},
    [FORMAT_TILEMAP] = {.format = FORMAT_TILEMAP,
                        .endings = {".json", ".tmj", ".tmx"},
                        .is_map = tilemap_is_map,
                        .open = tilemap_open,
                        .doubt = tilemap_doubt},
    [FORMAT_TXT] = {.format = FORMAT_TXT,
                    .endings = {".txt"},
                    .is_map = txt_is_map,
                    .open = txt_open},
    [FORMAT_QUEST] = {.format = FORMAT_QUEST,
                      .endings = {".quest"},
                      .is_map = quest_is_quest,
                      .open = quest_open_first_map},
    [FORMAT_WORLD] = {.format = FORMAT_WORLD,
                      .is_map = world_is_world,
                      .open = world_open,
                      .survey = world_survey_folder,
                      .fix = world_fix},
};

const MapReader *map_reader_for(const char *path) {
    if (file_is_folder(path)) {
        return &readers[FORMAT_WORLD];
    }
    for (size_t i = 0; i < COUNT_OF(readers); i++) {
        for (const char *const *ending = readers[i].endings; *ending; ending++) {
            if (path_has_extension(path, *ending)) {
                return &readers[i];
            }
        }
    }
    return &readers[FORMAT_OBX];
}
