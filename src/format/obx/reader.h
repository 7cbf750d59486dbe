/* Reads .obx text a row at a time, through a buffer of fixed size. */
#pragma once

#include "base/error.h"
#include "base/text.h"
#include "format/obx/classify.h"

/* All that a valid map holds, after its byte order mark. */
#define OBX_BYTES "01S \r\n"

typedef enum {
    READ_ROW,
    READ_END,
    READ_TOO_WIDE,
    READ_FAILED /* errno says why */
} ReadResult;

typedef struct {
    char *bytes;
    size_t at, end;
    int descriptor; /* -1 once everything is in the buffer */
    int failure;
    int64_t bytes_read;
    Classifier *classify;
} Reader;

/* The descriptor stays the caller's. */
Reader reader_from_descriptor(int descriptor);
Reader reader_from_bytes(const char *bytes, size_t length);
ReadResult reader_next(Reader *reader, Row *row);
/* "UTF-16", "UTF-32" or "binary" if the start of the input says so, else NULL. A reader
 * holds enough of the start only before its first row. */
const char *reader_foreign_kind(const char *bytes, size_t length);
void reader_free(Reader *reader);
