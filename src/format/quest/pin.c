#include "format/quest/pin.h"

#include <inttypes.h>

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

int32_t quest_fingerprint(const Quest *quest) {
    Span whole = {quest->text.bytes, quest->text.length};
    uint64_t hash = 0;
    size_t at = 0;
    for (int32_t number = 1; at < whole.length; number++) {
        Span line = span_next_line(whole, &at);
        size_t length = level_with_map_at(quest, number) ? 0 : line.length;
        for (size_t i = 0; i < length; i++) {
            hash = line.bytes[i] == ' ' ? hash : hash_add(hash, (uint8_t)line.bytes[i]);
        }
    }
    return (int32_t)(hash & INT32_MAX);
}
