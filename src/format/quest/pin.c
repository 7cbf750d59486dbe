#include "format/quest/pin.h"

#include <inttypes.h>
#include <string.h>

#include "base/random.h"
#include "format/quest/source.h"

static const QuestLevel *level_with_map_at(const Quest *quest, int32_t line) {
    for (int32_t i = 0; i < quest->level_count; i++) {
        if (quest->levels[i].map_line == line) {
            return &quest->levels[i];
        }
    }
    return NULL;
}

void quest_pin(const Quest *quest, const char *margin, PathWriter *write_path, const void *self,
               Text *text) {
    Span whole = {quest->text.bytes, quest->text.length};
    size_t at = 0;
    for (int32_t number = 1; at < whole.length; number++) {
        Span line = span_next_line(whole, &at);
        const QuestLevel *level = level_with_map_at(quest, number);
        text_append(text, margin);
        if (level) {
            text_append(text, "map ");
            write_path(self, level->map_path, text);
            text_format(text, " sum %016" PRIx64, level->map->checksum);
        } else {
            text_append_bytes(text, line.bytes, line.length);
        }
        text_append(text, "\n");
    }
}

static uint64_t hash_line(uint64_t hash, Span line) {
    while (line.length > 0 && line.bytes[line.length - 1] == ' ') {
        line.length--;
    }
    for (size_t i = 0; i < line.length; i++) {
        hash = hash_add(hash, (uint8_t)line.bytes[i]);
    }
    return line.length > 0 ? hash_add(hash, '\n') : hash;
}

/* Pinning changes the rest of the path. */
static Span name_of_map(const QuestLevel *level) {
    const char *path = level->map_path ? level->map_path : "";
    size_t end = strlen(path);
    while (end > 0 && path[end - 1] == '/') {
        end--;
    }
    size_t start = end;
    while (start > 0 && path[start - 1] != '/') {
        start--;
    }
    return (Span){path + start, end - start};
}

int32_t quest_fingerprint(const Quest *quest) {
    Span whole = {quest->text.bytes, quest->text.length};
    uint64_t hash = 0;
    size_t at = 0;
    for (int32_t number = 1; at < whole.length; number++) {
        Span line = span_next_line(whole, &at);
        const QuestLevel *level = level_with_map_at(quest, number);
        hash = hash_line(hash, level ? name_of_map(level) : line);
    }
    return (int32_t)(hash & INT32_MAX);
}
