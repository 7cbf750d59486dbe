#include "term/danger.h"

void danger_assess(Danger *danger, const Percept *percept) {
    *danger = (Danger){.status = percept->status,
                       .depth = percept->depth,
                       .health = percept->health,
                       .damage_here = percept->danger,
                       .is_wax_low = percept->is_wax_low,
                       .menace_count = percept->monster_count};
    for (int32_t i = 0; i < percept->mark_count; i++) {
        if (point_distance(percept->marks[i].at, percept->at) <= 1) {
            danger->damage_near += percept->marks[i].damage;
        }
    }
    for (int32_t i = 0; i < percept->monster_count; i++) {
        const Sighting *monster = &percept->monsters[i];
        danger->menaces[i] =
            (Menace){monster->serial, monster->mood == MOOD_HUNTING, monster->is_winding_up};
    }
}

static bool is_news(const Danger *before, Menace menace) {
    for (int32_t i = 0; i < before->menace_count; i++) {
        Menace known = before->menaces[i];
        if (known.serial == menace.serial) {
            return (menace.is_hunting && !known.is_hunting) ||
                   (menace.is_winding_up && !known.is_winding_up);
        }
    }
    return true;
}

bool danger_is_new(const Danger *before, const Danger *after) {
    for (int32_t i = 0; i < after->menace_count; i++) {
        if (is_news(before, after->menaces[i])) {
            return true;
        }
    }
    return after->status != before->status || after->depth != before->depth ||
           after->health < before->health || after->damage_here > before->damage_here ||
           after->damage_near > before->damage_near || (after->is_wax_low && !before->is_wax_low);
}
