#include "format/tilemap/decode.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/os.h"
#include "format/tilemap/base64.h"
#include "format/tilemap/zlib.h"
#include "format/tilemap/zstd.h"

#define NOT_A_GID "a tile is a whole number from 0 (none) to 4294967295"

static bool from_array(Document *document, const json_t *data, uint32_t *gids, size_t count) {
    if (json_array_size(data) != count) {
        return document_fail(document, "data", "bad-data", "has %zu tiles where %zu belong",
                             json_array_size(data), count);
    }
    for (size_t i = 0; i < count; i++) {
        const json_t *item = json_array_get(data, i);
        double gid = json_number_value(item);
        if (!json_is_number(item) || gid < 0 || gid > UINT32_MAX || gid != (uint32_t)gid) {
            Step step = document_enter(document, "data", i, item);
            document_fail(document, NULL, "bad-data", NOT_A_GID);
            document_leave(document, step);
            return false;
        }
        gids[i] = (uint32_t)gid;
    }
    return true;
}

static bool is_blank(char c) {
    return c == ' ' || c == '\n' || c == '\t' || c == '\r';
}

static const char *skip_blanks(const char *at) {
    while (is_blank(*at)) {
        at++;
    }
    return at;
}

static bool fail_in_csv(Document *document, const char *text, const char *fault) {
    Position at = element_data_position(document->at);
    for (; text < fault; text++) {
        at = *text == '\n' ? (Position){at.line + 1, 1} : (Position){at.line, at.column + 1};
    }
    document_tell(document, (Site){.position = at}, (Diagnostic){.code = "bad-data"},
                  "data: " NOT_A_GID ", and a comma follows it");
    return false;
}

/* A comma may be missing at the end of a line, as in files that people paste rows into. */
static bool from_csv(Document *document, const char *text, uint32_t *gids, size_t count) {
    size_t found = 0;
    for (const char *at = skip_blanks(text); *at; found++) {
        const char *first = at;
        uint64_t gid = 0;
        while (*at >= '0' && *at <= '9' && gid <= UINT32_MAX) {
            gid = gid * 10 + (uint64_t)(*at++ - '0');
        }
        if (at == first || gid > UINT32_MAX || (*at && *at != ',' && !is_blank(*at))) {
            return fail_in_csv(document, text, first);
        }
        if (found < count) {
            gids[found] = (uint32_t)gid;
        }
        at = skip_blanks(at);
        at = skip_blanks(at + (*at == ','));
    }
    return found == count || document_fail(document, "data", "bad-data",
                                           "has %zu tiles where %zu belong", found, count);
}

static Unpacked unpack_raw(const Text *packed, uint8_t *bytes, size_t *length) {
    if (packed->length > *length) {
        return UNPACK_TOO_LONG;
    }
    *length = packed->length;
    memcpy(bytes, text_string(packed), *length);
    return UNPACK_DONE;
}

static bool unpack(Document *document, const char *method, const Text *packed, uint32_t *gids,
                   size_t count) {
    static const struct {
        const char *method;
        Unpacker *unpack;
    } methods[] = {
        {"", unpack_raw}, {"zlib", unpack_zlib}, {"gzip", unpack_zlib}, {"zstd", unpack_zstd}};
    size_t i = 0;
    while (i < COUNT_OF(methods) && strcmp(method, methods[i].method) != 0) {
        i++;
    }
    if (i == COUNT_OF(methods)) {
        return document_fail(document, "compression", "bad-field",
                             "'%s' is none of zlib, gzip and zstd", method);
    }
    size_t length = count * sizeof *gids;
    switch (methods[i].unpack(packed, (uint8_t *)gids, &length)) {
    case UNPACK_UNAVAILABLE:
        return document_lack(document, methods[i].unpack == unpack_zstd ? "zstd" : "zlib");
    case UNPACK_CORRUPT:
        return document_fail(document, "data", "bad-data", "is not valid %s data", method);
    case UNPACK_TOO_LONG:
        return document_fail(document, "data", "bad-data",
                             "has more than the %zu tiles that belong", count);
    default:
        return length == count * sizeof *gids ||
               document_fail(document, "data", "bad-data", "has %zu tiles where %zu belong",
                             length / sizeof *gids, count);
    }
}

static bool from_base64(Document *document, const json_t *layer, const char *text, uint32_t *gids,
                        size_t count) {
    Text packed = {0};
    bool ok = base64_decode(text, &packed)
                  ? unpack(document, member_string(layer, "compression"), &packed, gids, count)
                  : document_fail(document, "data", "bad-data", "is not valid base64");
    for (size_t i = 0; i < count; i++) {
        gids[i] = os_little_endian_32(gids[i]);
    }
    text_free(&packed);
    return ok;
}

/* The <tile> elements of XML's own encoding have been gathered as csv. */
static bool from_text(Document *document, const json_t *layer, const char *text, uint32_t *gids,
                      size_t count) {
    const char *encoding = document->is_xml ? member_string(layer, "encoding") : "base64";
    if (strcmp(encoding, "base64") == 0) {
        return from_base64(document, layer, text, gids, count);
    }
    if (*encoding && strcmp(encoding, "csv") != 0) {
        return document_fail(document, "data", "bad-field",
                             "the encoding '%s' is neither csv nor base64", encoding);
    }
    return from_csv(document, text, gids, count);
}

uint32_t *layer_decode(Document *document, const json_t *layer, const json_t *holder,
                       size_t count) {
    const json_t *data = json_object_get(holder, "data");
    uint32_t *gids = memory_new(count, sizeof *gids);
    bool ok =
        json_is_string(data)
            ? from_text(document, layer, json_string_value(data), gids, count)
            : document_array(document, holder, "data") && from_array(document, data, gids, count);
    if (!ok) {
        free(gids);
        return NULL;
    }
    return gids;
}
