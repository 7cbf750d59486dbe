/* The pictures that one map names, each decoded once however often it is named. */
#pragma once

#include <jansson.h>

#include "format/picture.h"
#include "map/layers.h"

#define NO_PICTURE (-1)
#define NO_TRANSPARENT_COLOUR UINT32_MAX

/* Starts as {0}. */
typedef struct {
    struct KnownPicture *known;
    size_t count, capacity;
    json_t *numbers; /* by device and inode */
    int64_t pixels_held;
} Pictures;

/* The number of the picture in that file, or NO_PICTURE if there is no such file. */
int32_t pictures_find(Pictures *pictures, const char *path);
/* 0 by 0 if it cannot be decoded. */
Size pictures_size(Pictures *pictures, int32_t number);
/* The mean colour of `area`, or of the whole picture if that is NULL. It has no cover where there
 * are no pixels. */
Look pictures_mean(Pictures *pictures, int32_t number, const Rect *area, uint32_t transparent);
void pictures_free(Pictures *pictures);
