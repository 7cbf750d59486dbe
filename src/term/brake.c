#include "term/brake.h"

void brake_apply(Brake *brake, Key key, int64_t now_ms) {
    *brake = (Brake){.is_unseen = true, .key = key, .key_ms = now_ms};
}

BrakeVerdict brake_judge(Brake *brake, Key key, int64_t now_ms) {
    int64_t gap = now_ms - brake->key_ms;
    brake->key_ms = now_ms;
    if (brake->is_unseen) {
        brake->key = key; /* only the last key pressed repeats */
        return BRAKE_DROP;
    }
    if (key == PRESS_NONE || key != brake->key || gap > BRAKE_FIRST_REPEAT_MS) {
        brake->key = PRESS_NONE;
        return BRAKE_PASS;
    }
    return gap < BRAKE_REPEAT_MS ? BRAKE_DROP : BRAKE_DOUBT;
}
