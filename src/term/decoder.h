/* Bytes from a terminal in, input out. It has no clock, and a sequence that has begun never times
 * out, so no part of one is taken for the keys that spell it. What is not understood is skipped.
 *
 * Escape is both a key and the start of a sequence. When nothing follows it, it is released as a
 * tentative key, and taken back if the rest of a sequence does come. */
#pragma once

#include "term/input.h"
#include "term/paste.h"

/* Of a longer sequence, only the start is kept. */
#define SEQUENCE_LIMIT 63

typedef enum {
    MATCH_NONE,
    MATCH_BEGUN, /* a longer sequence starts so */
    MATCH_WHOLE
} Match;

typedef enum {
    DECODING_KEYS,
    DECODING_CHARACTER,
    DECODING_ESCAPE,
    DECODING_PARAMETERS, /* of CSI or SS3 */
    DECODING_LISTED,     /* a sequence of no standard form, that `find` knows */
    DECODING_OLD_MOUSE,
    DECODING_HEADER, /* of a string: OSC, DCS, APC, PM or SOS */
    DECODING_STRING,
    DECODING_PASTE
} Decoding;

/* Starts as {.find = ...}. */
typedef struct {
    /* Looks up this terminal's own sequences. The key of a whole one may be PRESS_NONE. */
    Match (*find)(const char *bytes, Key *key);

    Decoding state;
    char bytes[SEQUENCE_LIMIT + 1]; /* of the sequence so far */
    size_t length;
    size_t released;     /* how many of them have gone out as tentative keys */
    bool has_alt;        /* an Escape came in one breath with this sequence */
    bool is_slow;        /* a silence came after its Escape */
    bool follows_string; /* so this Escape may be half of its terminator */
    char answer[SEQUENCE_LIMIT + 1];
    Paste paste;
    Input ready[4];
    size_t ready_count;
} Decoder;

/* Call it only when decoder_next has nothing. `is_late`: a silence came before this byte. */
void decoder_feed(Decoder *decoder, uint8_t byte, bool is_late);
/* INPUT_NONE when more bytes are needed. */
Input decoder_next(Decoder *decoder);
/* The last byte, if it may have been a key and has not been released; else PRESS_NONE. */
Key decoder_held_key(const Decoder *decoder);
/* Nothing has followed the held key, so it goes out. */
void decoder_release(Decoder *decoder);
