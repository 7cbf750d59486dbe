#include "base/text.h"

#include <ctype.h>
#include <limits.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>

#include "base/memory.h"
#include "base/os.h"

#define LAST_CHARACTER 0x10ffff

void text_use_utf8(void) {
    os_use_utf8();
}

static char *extend(Text *text, size_t length) {
    text->bytes = memory_reserve(text->bytes, &text->capacity, text->length + length + 1, 1);
    char *end = text->bytes + text->length;
    text->length += length;
    end[length] = '\0';
    return end;
}

void text_append_bytes(Text *text, const char *bytes, size_t length) {
    memcpy(extend(text, length), bytes, length);
}

void text_append(Text *text, const char *string) {
    text_append_bytes(text, string, strlen(string));
}

void text_append_capital(Text *text, const char *words) {
    if (*words) {
        text_format(text, "%c%s", toupper((unsigned char)*words), words + 1);
    }
}

void text_append_character(Text *text, uint32_t character) {
    char bytes[MB_LEN_MAX];
    size_t length = wcrtomb(bytes, (wchar_t)character, &(mbstate_t){0});
    if (length <= sizeof bytes) {
        text_append_bytes(text, bytes, length);
    }
}

static void append_formatted(Text *text, const char *format, va_list arguments) {
    char brief[256];
    va_list again;
    va_copy(again, arguments);
    int length = vsnprintf(brief, sizeof brief, format, arguments);
    if (length >= (int)sizeof brief) {
        vsnprintf(extend(text, (size_t)length), (size_t)length + 1, format, again);
    } else if (length >= 0) {
        text_append_bytes(text, brief, (size_t)length);
    }
    va_end(again);
}

void text_format(Text *text, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    append_formatted(text, format, arguments);
    va_end(arguments);
}

void text_append_safe(Text *text, const char *string) {
    for (size_t left = strlen(string); left > 0;) {
        uint32_t character;
        size_t length = text_decode(string, left, &character);
        if (text_character_width(character) >= 0) {
            text_append_bytes(text, string, length);
        } else if (length == 1) {
            text_format(text, "\\x%02x", (unsigned char)*string);
        } else {
            text_format(text, "\\u%04x", character);
        }
        string += length;
        left -= length;
    }
}

const char *text_string(const Text *text) {
    return text->bytes ? text->bytes : "";
}

void text_copy_safe(char *to, size_t size, const char *string) {
    Text safe = {0};
    text_append_safe(&safe, string);
    size_t length = safe.length < size ? safe.length : size - 1;
    while (length < safe.length && (safe.bytes[length] & 0xc0) == 0x80) {
        length--;
    }
    memcpy(to, text_string(&safe), length);
    to[length] = '\0';
    text_free(&safe);
}

void text_clear(Text *text) {
    text->length = 0;
    extend(text, 0);
}

void text_free(Text *text) {
    free(text->bytes);
    *text = (Text){0};
}

void text_print_line(FILE *stream, const char *format, ...) {
    Text raw = {0};
    Text safe = {0};
    va_list arguments;
    va_start(arguments, format);
    append_formatted(&raw, format, arguments);
    va_end(arguments);
    text_append_safe(&safe, text_string(&raw));
    fprintf(stream, "%s\n", text_string(&safe));
    text_free(&raw);
    text_free(&safe);
}

size_t text_mark_length(const char *bytes, size_t length) {
    size_t mark = strlen(UTF8_BOM);
    return length >= mark && memcmp(bytes, UTF8_BOM, mark) == 0 ? mark : 0;
}

size_t text_decode(const char *bytes, size_t length, uint32_t *character) {
    *character = (unsigned char)bytes[0];
    if (*character < 0x80) {
        return 1;
    }
    wchar_t wide = 0;
    size_t used = mbrtowc(&wide, bytes, length, &(mbstate_t){0});
    bool valid = used <= length && wide <= LAST_CHARACTER;
    *character = valid ? (uint32_t)wide : NOT_UTF8;
    return valid ? used : 1;
}

int32_t text_character_width(uint32_t character) {
    if (character >= ' ' && character <= '~') {
        return 1;
    }
    bool reorders_text = (character >= 0x202a && character <= 0x202e) ||
                         (character >= 0x2066 && character <= 0x2069);
    if (character == 0 || character > LAST_CHARACTER || reorders_text) {
        return -1;
    }
    return wcwidth((wchar_t)character);
}
