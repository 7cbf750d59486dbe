/* UTF-8 text: a growing buffer, and the one way foreign text is made safe to show. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define UTF8_BOM "\xef\xbb\xbf"
#define NOT_UTF8 UINT32_MAX

/* Starts as {0}. `bytes` ends in a NUL once anything has been appended. */
typedef struct {
    char *bytes;
    size_t length, capacity;
} Text;

/* Files are UTF-8 whatever the user's locale is, so a program that reads or shows text calls this
 * first. It sets the process's locale; a session has no need of it. */
void text_use_utf8(void);

void text_append_bytes(Text *text, const char *bytes, size_t length);
void text_append(Text *text, const char *string);
/* With its first letter as a capital. */
void text_append_capital(Text *text, const char *words);
void text_append_character(Text *text, uint32_t character);
void text_format(Text *text, const char *format, ...) __attribute__((format(printf, 2, 3)));
/* Spells out whatever is not printable: \x1b for a byte, \u202e for a character. The result is
 * valid UTF-8 with no control code in it, fit for a terminal or for json_string. */
void text_append_safe(Text *text, const char *string);
/* "s" unless it is 1. */
static inline const char *text_plural(int64_t count) {
    return count == 1 ? "" : "s";
}
/* Never NULL. */
const char *text_string(const Text *text);
/* Made safe, and as much as fits in `size` bytes with its NUL, cut between characters. */
void text_copy_safe(char *to, size_t size, const char *string);
void text_clear(Text *text);
void text_free(Text *text);

/* printf, made safe as by text_append_safe, and a newline. */
void text_print_line(FILE *stream, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Of the byte order mark that the bytes start with; 0 if they have none. */
size_t text_mark_length(const char *bytes, size_t length);
/* Reads one character from a non-empty buffer and returns how many bytes it took. A byte that
 * starts no character gives NOT_UTF8 and 1. */
size_t text_decode(const char *bytes, size_t length, uint32_t *character);
/* Columns on a terminal: 0, 1 or 2, or -1 if it must not be sent to one. */
int32_t text_character_width(uint32_t character);
