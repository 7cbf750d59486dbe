/* obx_count, obx_name and obx_find. */
#pragma once

#include "api/obx.h"

/* OBX_OK if the list has that id. */
ObxResult lists_check_id(const ObxGame *game, ObxList list, int32_t id);
