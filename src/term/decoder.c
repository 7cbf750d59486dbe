#include "term/decoder.h"

#include <string.h>

#include "base/text.h"
#include "term/background.h"
#include "term/sequence.h"

#define DIGITS "0123456789"

static bool is_among(uint8_t byte, const char *set) {
    return byte && strchr(set, byte);
}

static void emit(Decoder *decoder, Input input) {
    if (input.kind != INPUT_NONE) {
        decoder->ready[decoder->ready_count++] = input;
    }
}

static Input key_input(Key key) {
    return (Input){.kind = key == PRESS_NONE ? INPUT_NONE : INPUT_KEY, .key = key};
}

static void keep(Decoder *decoder, uint8_t byte) {
    if (decoder->length < SEQUENCE_LIMIT) {
        decoder->bytes[decoder->length++] = (char)byte;
        decoder->bytes[decoder->length] = '\0';
    }
}

static void forget(Decoder *decoder) {
    decoder->state = DECODING_KEYS;
    decoder->bytes[0] = '\0';
    decoder->length = decoder->released = 0;
    decoder->has_alt = decoder->is_slow = decoder->follows_string = false;
}

/* The sequence is whole, and means this. */
static void finish(Decoder *decoder, Input input) {
    if (decoder->released > 0) {
        emit(decoder, (Input){.kind = INPUT_TAKE_BACK});
    }
    if (decoder->has_alt && input.kind == INPUT_KEY) {
        input.kind = INPUT_ALT_KEY;
    } else if (decoder->has_alt) {
        emit(decoder, key_input(PRESS_ESCAPE));
    }
    emit(decoder, input);
    forget(decoder);
}

/* It was no sequence after all. */
static void abandon(Decoder *decoder) {
    decoder_release(decoder);
    forget(decoder);
}

/* True if the terminal's own list knows the bytes so far. */
static bool follow_listing(Decoder *decoder) {
    Key key = PRESS_NONE;
    Match match = decoder->find(decoder->bytes, &key);
    if (match == MATCH_WHOLE) {
        finish(decoder, key_input(key));
    } else if (match == MATCH_BEGUN) {
        decoder->state = DECODING_LISTED;
    }
    return match != MATCH_NONE;
}

static void begin(Decoder *decoder, uint8_t byte) {
    keep(decoder, byte);
    if (byte == PRESS_ESCAPE) {
        decoder->state = DECODING_ESCAPE;
    } else if (byte >= 0xc0) {
        decoder->state = DECODING_CHARACTER;
    } else if (!follow_listing(decoder)) {
        finish(decoder, key_input(byte < 0x80 ? key_from_character(byte) : PRESS_NONE));
    }
}

/* Each of these returns false if the byte is not its own, and so begins something new. */

static bool continue_character(Decoder *decoder, uint8_t byte) {
    uint32_t character;
    if ((byte & 0xc0) != 0x80) {
        return false;
    }
    keep(decoder, byte);
    text_decode(decoder->bytes, decoder->length, &character);
    if (character != NOT_UTF8) {
        finish(decoder, key_input(character));
    }
    return true;
}

static bool continue_escape(Decoder *decoder, uint8_t byte, bool is_late) {
    bool is_alone = is_late || decoder->released > 0;
    decoder->is_slow = is_alone;
    if (byte == '\\' && decoder->follows_string) {
        finish(decoder, (Input){0});
    } else if (is_among(byte, "[O")) {
        keep(decoder, byte);
        decoder->state = DECODING_PARAMETERS;
    } else if (is_among(byte, "]P_^X")) {
        keep(decoder, byte);
        decoder->state = DECODING_HEADER;
    } else if (is_alone || byte == PRESS_CONTROL('C') || byte == PRESS_CONTROL('Z')) {
        return false;
    } else if (byte == PRESS_ESCAPE) {
        if (decoder->has_alt) {
            emit(decoder, key_input(PRESS_ESCAPE));
        }
        decoder->has_alt = true;
    } else {
        keep(decoder, byte);
        if (!follow_listing(decoder)) {
            forget(decoder);
            decoder->has_alt = true;
            begin(decoder, byte);
        }
    }
    return true;
}

static void finish_parameters(Decoder *decoder) {
    const char *tail = decoder->bytes + 1;
    Input input = sequence_meaning(tail);
    bool starts_paste = strcmp(decoder->bytes, PASTE_START) == 0;
    /* After "[[" the Linux console's function keys have a letter yet to come. */
    if (input.kind == INPUT_NONE && !starts_paste &&
        (strcmp(tail, "[[") == 0 || follow_listing(decoder))) {
        return;
    }
    if (strcmp(tail, "[M") == 0) {
        decoder->state = DECODING_OLD_MOUSE;
        return;
    }
    finish(decoder, input);
    if (starts_paste) {
        decoder->paste = (Paste){0};
        decoder->state = DECODING_PASTE;
    }
}

static bool continue_parameters(Decoder *decoder, uint8_t byte) {
    if (byte < ' ' || byte > '~') {
        return false;
    }
    /* rxvt ends a shifted key with a '$'; elsewhere that has a letter after it. */
    bool is_last =
        byte >= '@' || (byte == '$' && strspn(decoder->bytes + 2, DIGITS) == decoder->length - 2);
    keep(decoder, byte);
    if (is_last) {
        finish_parameters(decoder);
    }
    return true;
}

static bool continue_old_mouse(Decoder *decoder, uint8_t byte) {
    keep(decoder, byte);
    if (decoder->length == strlen("\x1b[Mbxy")) {
        finish(decoder, sequence_old_mouse(decoder->bytes + strlen("\x1b[M")));
    }
    return true;
}

/* A string takes all that follows, and Escape and P may also be two keys. So one that comes slowly
 * must begin as terminals' answers do. */
static bool continue_header(Decoder *decoder, uint8_t byte, bool is_late) {
    char kind = decoder->bytes[1];
    bool is_first = decoder->length == 2;
    bool goes_on = is_among(byte, kind == ']' ? DIGITS : kind == 'P' ? "01>!" : "");
    bool ends = is_among(byte, kind == '_' ? "G" : is_first ? "=@" : ";$+|~");
    if (byte < ' ' || (is_late && !goes_on && !ends)) {
        return false;
    }
    keep(decoder, byte);
    decoder->state = goes_on ? DECODING_HEADER : DECODING_STRING;
    return true;
}

/* It ends in a bell, or in Escape and a backslash. One that was cut off ends at a control key, or
 * at a key that no colour has in it. */
static bool continue_string(Decoder *decoder, uint8_t byte, bool is_late) {
    size_t start = strlen(BACKGROUND_ANSWER);
    bool is_colour = strncmp(decoder->bytes, BACKGROUND_ANSWER, start) == 0;
    if (byte == '\a' || byte == PRESS_ESCAPE) {
        Input answer = {.kind = INPUT_BACKGROUND, .text = decoder->answer + start};
        memcpy(decoder->answer, decoder->bytes, sizeof decoder->answer);
        finish(decoder, is_colour ? answer : (Input){0});
        decoder->follows_string = byte == PRESS_ESCAPE;
        if (decoder->follows_string) {
            begin(decoder, byte);
        }
        return true;
    }
    if (byte < ' ' || (is_colour && is_late && !is_among(byte, DIGITS "abcdefABCDEFrg:/#"))) {
        return false;
    }
    keep(decoder, byte);
    return true;
}

/* A Ctrl-C on its own is the way out of a paste whose end never comes. */
static bool continue_paste(Decoder *decoder, uint8_t byte, bool is_late) {
    if (is_late && byte == PRESS_CONTROL('C')) {
        return false;
    }
    if (paste_feed(&decoder->paste, byte)) {
        finish(decoder, (Input){.kind = INPUT_PASTE, .text = decoder->paste.text});
    }
    return true;
}

static bool take(Decoder *decoder, uint8_t byte, bool is_late) {
    switch (decoder->state) {
    case DECODING_CHARACTER:
        return continue_character(decoder, byte);
    case DECODING_ESCAPE:
        return continue_escape(decoder, byte, is_late);
    case DECODING_PARAMETERS:
        return continue_parameters(decoder, byte);
    case DECODING_LISTED:
        keep(decoder, byte);
        return follow_listing(decoder);
    case DECODING_OLD_MOUSE:
        return continue_old_mouse(decoder, byte);
    case DECODING_HEADER:
        return continue_header(decoder, byte, is_late);
    case DECODING_STRING:
        return continue_string(decoder, byte, is_late);
    case DECODING_PASTE:
        return continue_paste(decoder, byte, is_late);
    default:
        return false;
    }
}

void decoder_feed(Decoder *decoder, uint8_t byte, bool is_late) {
    if (!take(decoder, byte, is_late)) {
        abandon(decoder);
        begin(decoder, byte);
    }
}

Input decoder_next(Decoder *decoder) {
    if (decoder->ready_count == 0) {
        return (Input){0};
    }
    Input input = decoder->ready[0];
    memmove(decoder->ready, decoder->ready + 1, --decoder->ready_count * sizeof input);
    return input;
}

Key decoder_held_key(const Decoder *decoder) {
    bool is_introduced = decoder->state == DECODING_PARAMETERS || decoder->state == DECODING_HEADER;
    bool may_be_keys = decoder->state == DECODING_ESCAPE ||
                       (is_introduced && decoder->length == 2 && decoder->is_slow);
    return may_be_keys && decoder->released < decoder->length
               ? (Key)decoder->bytes[decoder->length - 1]
               : PRESS_NONE;
}

void decoder_release(Decoder *decoder) {
    if (decoder_held_key(decoder) == PRESS_NONE) {
        return;
    }
    if (decoder->has_alt) {
        emit(decoder, key_input(PRESS_ESCAPE));
        decoder->has_alt = false;
    }
    while (decoder->released < decoder->length) {
        Key key = (Key)decoder->bytes[decoder->released++];
        emit(decoder, (Input){.kind = INPUT_KEY, .key = key, .is_tentative = true});
    }
}
