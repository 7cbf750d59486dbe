#include "format/tilemap/pictures.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "base/inputs.h"
#include "base/memory.h"

/* Once this many are held, further pictures are ignored, like one that is too large. */
#define HELD_PIXEL_LIMIT (INT64_C(4) * PICTURE_PIXEL_LIMIT)

typedef struct KnownPicture {
    char *path;
    Picture picture; /* keeps its size when its pixels are let go */
    int32_t decodings;
    Rect area; /* the latest question, and its answer */
    uint32_t transparent;
    Look mean;
} KnownPicture;

int32_t pictures_find(Pictures *pictures, const char *path) {
    FileId id;
    if (!file_id(path, &id)) {
        return NO_PICTURE;
    }
    char key[48];
    snprintf(key, sizeof key, "%" PRIx64 ":%" PRIx64, id.device, id.inode);
    const json_t *number = json_object_get(pictures->numbers, key);
    if (number) {
        return (int32_t)json_integer_value(number);
    }
    if (!pictures->numbers) {
        pictures->numbers = json_object();
    }
    json_object_set_new(pictures->numbers, key, json_integer((json_int_t)pictures->count));
    pictures->known = memory_reserve(pictures->known, &pictures->capacity, pictures->count + 1,
                                     sizeof(KnownPicture));
    pictures->known[pictures->count] = (KnownPicture){.path = string_clone(path)};
    return (int32_t)pictures->count++;
}

static int64_t pixel_count(const Picture *picture) {
    return (int64_t)picture->size.w * picture->size.h;
}

static void decode(Pictures *pictures, KnownPicture *known) {
    known->decodings++;
    known->picture =
        pictures->pixels_held < HELD_PIXEL_LIMIT ? picture_read(known->path) : (Picture){0};
    pictures->pixels_held += pixel_count(&known->picture);
}

Size pictures_size(Pictures *pictures, int32_t number) {
    if (number == NO_PICTURE) {
        return (Size){0, 0};
    }
    KnownPicture *known = &pictures->known[number];
    if (known->decodings == 0) {
        decode(pictures, known);
    }
    return known->picture.size;
}

static Look mean_of(const Picture *picture, Rect area, uint32_t transparent) {
    if (!picture->pixels) {
        return (Look){0};
    }
    area = rect_intersect(area, (Rect){0, 0, picture->size.w, picture->size.h});
    uint64_t red = 0;
    uint64_t green = 0;
    uint64_t blue = 0;
    uint64_t total = 0;
    for (int32_t y = area.y; y < area.y + area.h; y++) {
        for (int32_t x = area.x; x < area.x + area.w; x++) {
            Pixel pixel = picture->pixels[y * picture->size.w + x];
            uint32_t rgb = (uint32_t)(pixel.red << 16 | pixel.green << 8 | pixel.blue);
            uint64_t weight = rgb == transparent ? 0 : pixel.alpha;
            red += pixel.red * weight;
            green += pixel.green * weight;
            blue += pixel.blue * weight;
            total += weight;
        }
    }
    if (total == 0) {
        return (Look){0};
    }
    return (Look){.rgb = (uint32_t)(red / total << 16 | green / total << 8 | blue / total),
                  .cover = (uint8_t)int_max(1, (int32_t)(total / (uint64_t)(area.w * area.h)))};
}

Look pictures_mean(Pictures *pictures, int32_t number, const Rect *area, uint32_t transparent) {
    Size size = pictures_size(pictures, number);
    if (size.w == 0) {
        return (Look){0};
    }
    KnownPicture *known = &pictures->known[number];
    Rect wanted = area ? *area : (Rect){0, 0, size.w, size.h};
    if (memcmp(&wanted, &known->area, sizeof wanted) == 0 && transparent == known->transparent) {
        return known->mean;
    }
    if (!known->picture.pixels) {
        decode(pictures, known);
    }
    known->area = wanted;
    known->transparent = transparent;
    known->mean = mean_of(&known->picture, wanted, transparent);
    /* Of a tile's own picture the mean is all that is needed, unless it proves to be a sheet too.
     */
    if (!area && known->decodings == 1) {
        pictures->pixels_held -= pixel_count(&known->picture);
        free(known->picture.pixels);
        known->picture.pixels = NULL;
    }
    return known->mean;
}

void pictures_free(Pictures *pictures) {
    for (size_t i = 0; i < pictures->count; i++) {
        free(pictures->known[i].path);
        free(pictures->known[i].picture.pixels);
    }
    free(pictures->known);
    json_decref(pictures->numbers);
    *pictures = (Pictures){0};
}
