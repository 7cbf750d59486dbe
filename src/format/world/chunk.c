#include "format/world/chunk.h"

#include "base/file.h"
#include "base/random.h"

#define CHUNK_BYTE_LIMIT (32 << 20)

bool world_chunk_open(const WorldChunk *chunk, Reader *reader, Error *error) {
    Text text = {0};
    bool ok = file_read_regular(chunk->path, CHUNK_BYTE_LIMIT, &text, error);
    *reader = reader_from_bytes(text_string(&text), ok ? text.length : 0);
    text_free(&text);
    return ok;
}

uint64_t world_row_hash(const Row *row, int32_t y) {
    uint64_t sum = 0;
    for (int32_t i = 0; i * WORD_BITS < row->length; i++) {
        if (row->solid[i]) {
            uint64_t place = hash_point(0, (Point){i, y});
            sum += hash_add(hash_add(hash_add(place, row->floor[i]), row->solid[i]), row->odd[i]);
        }
    }
    return sum;
}

static bool has_floor(const Row *row) {
    uint64_t any = 0;
    for (int32_t i = 0; i * WORD_BITS < row->length; i++) {
        any |= row->floor[i];
    }
    return any != 0;
}

static void measure_row(WorldChunk *chunk, const Row *row, int32_t y) {
    int32_t width = row_drawn_length(row);
    chunk->drawn.h = y + 1;
    chunk->floor_on_last[1] = has_floor(row);
    chunk->floor_on_first[1] |= y == 0 && chunk->floor_on_last[1];
    chunk->floor_on_first[0] |= mask_has(row->floor, 0);
    if (width > 0 && width >= chunk->drawn.w) {
        chunk->floor_on_last[0] =
            mask_has(row->floor, width - 1) || (chunk->floor_on_last[0] && width == chunk->drawn.w);
        chunk->drawn.w = width;
    }
}

bool world_chunk_measure(WorldChunk *chunk, Row *row, Error *error) {
    Reader reader;
    bool ok = world_chunk_open(chunk, &reader, error);
    ReadResult result = READ_END;
    bool is_text = !reader_foreign_kind(reader.bytes, reader.end);
    for (int32_t y = 0;
         is_text && y <= OBX_MAX_SIDE && (result = reader_next(&reader, row)) == READ_ROW; y++) {
        if (row->length > 0) {
            measure_row(chunk, row, y);
        }
    }
    if (result == READ_ROW) {
        chunk->drawn.h = OBX_MAX_SIDE + 1;
    } else if (result != READ_END) {
        chunk->drawn.w = OBX_MAX_SIDE + 1;
    }
    reader_free(&reader);
    return ok;
}
