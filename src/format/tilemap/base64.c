#include "format/tilemap/base64.h"

#include <string.h>

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

bool base64_decode(const char *text, Text *bytes) {
    uint32_t bits = 0;
    uint32_t count = 0;
    for (; *text && *text != '='; text++) {
        const char *digit = strchr(digits, *text);
        if (!digit && !strchr(" \t\r\n", *text)) {
            return false;
        }
        if (digit) {
            bits = bits << 6 | (uint32_t)(digit - digits);
            count += 6;
        }
        if (count >= 8) {
            count -= 8;
            text_append_bytes(bytes, &(char){(char)(bits >> count)}, 1);
        }
    }
    return text[strspn(text, "= \t\r\n")] == '\0';
}

void base64_encode(const Text *bytes, Text *text) {
    for (size_t at = 0; at < bytes->length; at += 3) {
        uint32_t bits = 0;
        char four[] = "====";
        for (size_t i = 0; i < 3; i++) {
            bits = bits << 8 | (at + i < bytes->length ? (uint8_t)bytes->bytes[at + i] : 0);
        }
        for (size_t i = 0; i < 4 && at + i <= bytes->length; i++) {
            four[i] = digits[bits >> (18 - 6 * i) & 63];
        }
        text_append(text, four);
    }
}
