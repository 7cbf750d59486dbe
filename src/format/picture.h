/* PNG files, where the build has libpng. */
#pragma once

#include <stdio.h>

#include "base/error.h"
#include "base/geometry.h"

#define PICTURE_PIXEL_LIMIT (1 << 25)

typedef struct {
    uint8_t red, green, blue, alpha;
} Pixel;

typedef struct {
    Size size;
    Pixel *pixels; /* row by row; the caller frees them */
} Picture;

static inline Pixel pixel_from_rgb(uint32_t rgb) {
    return (Pixel){(uint8_t)(rgb >> 16), (uint8_t)(rgb >> 8), (uint8_t)rgb, UINT8_MAX};
}

/* Has no pixels if the file is missing, broken or too large. */
Picture picture_read(const char *path);
/* Asks `paint` for each row in turn, so that a picture of any size takes little memory. */
bool picture_write(const char *path, Size size, void (*paint)(void *self, int32_t y, Pixel *row),
                   void *self, Error *error);
