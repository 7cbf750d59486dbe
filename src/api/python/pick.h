/* For the Python package alone: libobx does not have it. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* For each of `count` rows of `width` flags, the place of one that is set, or 0 if none is. Which
 * one goes by that row's luck, from 0 up to 1. */
__attribute__((visibility("default"))) void obx_python_pick(const int8_t *flags, size_t count,
                                                            size_t width, const double *luck,
                                                            int64_t *picks);
