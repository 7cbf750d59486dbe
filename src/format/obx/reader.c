#include "format/obx/reader.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "base/memory.h"

#define LONGEST_LINE (4 * OBX_MAX_SIDE + 1)
/* Small enough to stay in the processor's cache between the kernel's copy and our pass. */
#define READ_SIZE 131072
#define SNIFF_SIZE 512

static void seal(Reader *reader) {
    memset(reader->bytes + reader->end, '\n', CLASSIFY_SLACK + 1);
}

static void refill(Reader *reader) {
    if (reader->at > 0) {
        memmove(reader->bytes, reader->bytes + reader->at, reader->end - reader->at);
        reader->end -= reader->at;
        reader->at = 0;
    }
    ssize_t count = read(reader->descriptor, reader->bytes + reader->end, READ_SIZE);
    if (count > 0) {
        reader->end += (size_t)count;
        reader->bytes_read += count;
    } else if (count == 0 || errno != EINTR) {
        reader->failure = count == 0 ? 0 : errno;
        reader->descriptor = -1;
    }
    seal(reader);
}

static Reader reader_new(size_t capacity, int descriptor) {
    return (Reader){.bytes = memory_resize(NULL, capacity + CLASSIFY_SLACK + 1, 1),
                    .descriptor = descriptor,
                    .classify = classify_best()};
}

Reader reader_from_descriptor(int descriptor) {
    Reader reader = reader_new(LONGEST_LINE + READ_SIZE, descriptor);
    while (reader.descriptor >= 0 && reader.end < SNIFF_SIZE) {
        refill(&reader);
    }
    reader.at = text_mark_length(reader.bytes, reader.end);
    return reader;
}

Reader reader_from_bytes(const char *bytes, size_t length) {
    Reader reader = reader_new(length, -1);
    memcpy(reader.bytes, bytes, length);
    reader.end = length;
    seal(&reader);
    reader.at = text_mark_length(reader.bytes, reader.end);
    return reader;
}

static bool starts_with(const char *bytes, size_t length, const char *mark, size_t mark_length) {
    return length >= mark_length && memcmp(bytes, mark, mark_length) == 0;
}

const char *reader_foreign_kind(const char *bytes, size_t length) {
    if (starts_with(bytes, length, "\xff\xfe\0\0", 4) ||
        starts_with(bytes, length, "\0\0\xfe\xff", 4)) {
        return "UTF-32";
    }
    if (length > SNIFF_SIZE) {
        length = SNIFF_SIZE;
    }
    size_t zeros[2] = {0, 0};
    size_t proper = 0;
    for (size_t i = 0; i < length; i++) {
        zeros[i % 2] += bytes[i] == '\0';
        proper += bytes[i] != '\0' && strchr(OBX_BYTES, bytes[i]);
    }
    bool alternates = length >= 4 && zeros[0] * zeros[1] == 0 && zeros[0] + zeros[1] >= length / 2;
    if (alternates || starts_with(bytes, length, "\xff\xfe", 2) ||
        starts_with(bytes, length, "\xfe\xff", 2)) {
        return "UTF-16";
    }
    return zeros[0] + zeros[1] > 0 && proper < length / 2 ? "binary" : NULL;
}

static void decode_row(const char *bytes, size_t length, Row *row) {
    row_reset(row, length);
    for (size_t at = 0; at < length; row->length++) {
        uint32_t character;
        size_t step = text_decode(bytes + at, length - at, &character);
        uint64_t bit = UINT64_C(1) << (row->length % WORD_BITS);
        if (character == '0' || character == '1') {
            row->solid[row->length / WORD_BITS] |= bit;
            row->floor[row->length / WORD_BITS] |= character == '0' ? bit : 0;
        } else if (character == ' ') {
            row->has_void = true;
        } else {
            row_set_odd(row, row->length,
                        character == NOT_UTF8 ? STRAY_BYTE | (uint8_t)bytes[at] : character);
        }
        at += step;
    }
}

static void drop_last_cell(Row *row) {
    row->length--;
    uint64_t kept = bits_between(0, row->length % WORD_BITS);
    row->solid[row->length / WORD_BITS] &= kept;
    row->odd[row->length / WORD_BITS] &= kept;
}

/* As row_set_odd would, but a word at a time: a file that is no map has nothing but odd cells. */
static void settle_odd_cells(const char *bytes, Row *row) {
    row->characters = memory_reserve(row->characters, &row->character_room, (size_t)row->length + 1,
                                     sizeof(uint32_t));
    bool any = false;
    for (int32_t word = 0; word * WORD_BITS < row->length; word++) {
        uint64_t starts = 0;
        for (uint64_t odd = row->odd[word]; odd; odd &= odd - 1) {
            int32_t x = word * WORD_BITS + __builtin_ctzll(odd);
            if ((uint8_t)bytes[x] >= 0x80) {
                decode_row(bytes, (size_t)row->length, row);
                return;
            }
            row->characters[x] = (uint8_t)bytes[x];
            starts |= bytes[x] == 'S' ? odd & -odd : 0;
        }
        row->solid[word] |= row->odd[word];
        row->floor[word] |= starts;
        any |= row->odd[word] != 0;
    }
    row->has_odd = any;
}

static bool is_too_wide(const Reader *reader) {
    return reader->end - reader->at > LONGEST_LINE &&
           !memchr(reader->bytes + reader->at, '\n', LONGEST_LINE + 1);
}

ReadResult reader_next(Reader *reader, Row *row) {
    for (;; refill(reader)) {
        size_t left = reader->end - reader->at;
        const char *line = reader->bytes + reader->at;
        if (reader->failure) {
            errno = reader->failure;
            return READ_FAILED;
        }
        if (is_too_wide(reader)) {
            return READ_TOO_WIDE;
        }
        row_reset(row, left < LONGEST_LINE ? left : LONGEST_LINE);
        reader->classify(line, row);
        bool has_newline = (size_t)row->length < left;
        if (!has_newline && reader->descriptor >= 0) {
            continue;
        }
        if (left == 0) {
            return READ_END;
        }
        reader->at += (size_t)row->length + has_newline;
        if (has_newline && row->length > 0 && line[row->length - 1] == '\r') {
            drop_last_cell(row);
        }
        if (row->has_odd) {
            settle_odd_cells(line, row);
        }
        return row->length > OBX_MAX_SIDE ? READ_TOO_WIDE : READ_ROW;
    }
}

void reader_free(Reader *reader) {
    free(reader->bytes);
    *reader = (Reader){0};
}
