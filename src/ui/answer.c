#include "ui/answer.h"

#include <ctype.h>

#include "base/memory.h"
#include "ui/ending.h"
#include "ui/key_names.h"
#include "view/look.h"

/* Within the margin in which a map loads its chunks ahead. */
#define STEPS_BETWEEN_FOCUS 4

void answer_begin(Ui *ui) {
    ui->log.fresh = ui->log.serial;
}

void answer_require_memory(const Ui *ui) {
    if (ui->session->is_spoilt) {
        memory_give_up();
    }
}

void answer_decline(Ui *ui, const char *reason) {
    snprintf(ui->reason, sizeof ui->reason, "%s", reason);
    ui->last = ui->reason;
    ui_say(ui, INK_TEXT, "%c%s.", toupper((unsigned char)reason[0]), reason + 1);
}

void answer_request(Ui *ui, Request request) {
    if (ui->host == &ui->no_host) {
        text_append(&ui->notice, IN_WARNING "In a script, only 'reset' starts another game.");
    } else {
        ui->request = request;
    }
}

static void give_hint(Ui *ui) {
    Hint hint;
    if (ui->spectating || !session_hint(ui->session, &ui->lessons, &hint)) {
        return;
    }
    Text text = {0};
    text_append(&text, hint.before ? hint.before : "");
    if (hint.verb) {
        key_names_append_for_word(ui, hint.verb, &text);
    }
    text_append(&text, hint.after ? hint.after : "");
    log_add(&ui->log, ui->session->now.turn, INK_KEY, text.bytes);
    text_free(&text);
}

void answer_narrate(Ui *ui) {
    Event events[EVENT_LIMIT];
    int32_t count = session_events(ui->session, events);
    for (int32_t i = 0; i < count; i++) {
        Text text = {0};
        Tone tone = session_narrate(ui->session, i, &text);
        if (text.length > 0) {
            log_add(&ui->log, ui->session->now.turn, look_of_tone(tone), text.bytes);
        }
        text_free(&text);
    }
    give_hint(ui);
}

void answer_leave_level(Ui *ui, int32_t depth) {
    Map *left = ui->session->atlas.maps[depth - 1];
    const Map *entered = session_map(ui->session);
    if (left) {
        map_focus(left, NULL, 0);
    }
    ui->viewpoint.pin_count = 0;
    ui->failures = entered ? entered->failures : 0;
}

static void explain_refusal(Ui *ui, Refusal refusal) {
    answer_require_memory(ui);
    if (ui->session->trouble) {
        ui->last = refusal;
        ui_say(ui, INK_BAD, "You cannot go on: %s.", ui->session->trouble->message);
    } else {
        answer_decline(ui, refusal);
    }
}

static void follow_action(Ui *ui, const Action *action, int32_t depth) {
    Session *session = ui->session;
    const Map *map = session_map(session);
    bool is_new_level = session->now.depth != depth;
    if (is_new_level) {
        answer_leave_level(ui, depth);
    }
    if (ui->viewpoint.is_lookout_hidden && action->kind == ACTION_USE &&
        action->thing.id == session_percept(session)->lookout.item) {
        ui->viewpoint.is_lookout_hidden = false;
    }
    if (session->rules->events || session->rules->hint) {
        answer_narrate(ui);
    }
    if (session->rules->manners.has_menu) {
        chronicle_note(&ui->chronicle, session);
        recap_add(&ui->recap, session, *action);
    }
    if (session->now.status != GAME_PLAYING && !ui->spectating) {
        ending_open(ui);
    }
    if (map && !map->grid &&
        (is_new_level || point_distance(session->now.at, ui->focus) >= STEPS_BETWEEN_FOCUS)) {
        ui_focus(ui);
    }
}

bool answer_perform(Ui *ui, Action action) {
    int32_t depth = ui->session->now.depth;
    Refusal refusal = session_act(ui->session, action);
    if (refusal != REFUSAL_NONE) {
        explain_refusal(ui, refusal);
        return false;
    }
    ui->last = UI_ALL_WELL;
    follow_action(ui, &action, depth);
    if (ui->on_action) {
        answer_require_memory(ui);
        ui->on_action(ui->listener, ui, action);
    }
    return true;
}
