#include "format/picture.h"

#include "config.h"

#if HAVE_PNG
#include <png.h>
#include <stdlib.h>

#include "base/file.h"
#include "base/memory.h"
#include "base/output.h"
#include "base/progress.h"

#define QUICK_COMPRESSION 3

Picture picture_read(const char *path) {
    png_image image = {.version = PNG_IMAGE_VERSION};
    Picture picture = {0};
    if (file_refuse_special(path, &(Error){0}) && png_image_begin_read_from_file(&image, path) &&
        (uint64_t)image.width * image.height <= PICTURE_PIXEL_LIMIT) {
        image.format = PNG_FORMAT_RGBA;
        /* libpng would take 16 bits a channel for linear light; no paint program means that. */
        image.flags |= PNG_IMAGE_FLAG_16BIT_sRGB;
        picture = (Picture){{(int32_t)image.width, (int32_t)image.height},
                            memory_new((size_t)image.width * image.height, sizeof(Pixel))};
        if (!png_image_finish_read(&image, NULL, picture.pixels, 0, NULL)) {
            free(picture.pixels);
            picture = (Picture){0};
        }
    }
    png_image_free(&image);
    return picture;
}

/* A failure stays in the stream, where draft_commit finds it. */
static void write_bytes(png_structp png, png_bytep bytes, size_t length) {
    fwrite(bytes, 1, length, png_get_io_ptr(png));
}

bool picture_write(const char *path, Size size, void (*paint)(void *self, int32_t y, Pixel *row),
                   void *self, Error *error) {
    Draft draft;
    if (!draft_open(&draft, path, error)) {
        return false;
    }
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    Pixel *row = memory_new((size_t)size.w, sizeof(Pixel));
    png_set_write_fn(png, draft.stream, write_bytes, NULL);
    png_set_IHDR(png, info, (uint32_t)size.w, (uint32_t)size.h, 8, PNG_COLOR_TYPE_RGB,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_set_filter(png, 0, PNG_FILTER_NONE);
    png_set_compression_level(png, QUICK_COMPRESSION);
    png_write_info(png, info);
    png_set_filler(png, 0, PNG_FILLER_AFTER);
    for (int32_t y = 0; y < size.h; y++) {
        progress_update(path, y, size.h);
        paint(self, y, row);
        png_write_row(png, (png_const_bytep)row);
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    free(row);
    return draft_commit(&draft, error);
}
#else
Picture picture_read(const char *path) {
    (void)path;
    return (Picture){0};
}

bool picture_write(const char *path, Size size, void (*paint)(void *self, int32_t y, Pixel *row),
                   void *self, Error *error) {
    (void)size, (void)paint, (void)self;
    return error_set(error, STATUS_TROUBLE, "cannot write %s: obx was built without libpng", path);
}
#endif
