#include "ui/confirm.h"

#include "ui/answer.h"
#include "view/describe.h"
#include "view/scene.h"

/* Only Enter agrees, since every letter that might mean yes is also a step. */
static void take_key(Ui *ui, void *state, Key key) {
    Action action = *(const Action *)state;
    stack_pop(&ui->stack);
    if (key == PRESS_ENTER) {
        answer_perform(ui, action);
    }
}

static void ask(const Ui *ui, const void *state, const Canvas *canvas, Text *text) {
    const Action *action = state;
    Preview preview;
    if (!session_preview(ui->session, *action, &preview)) {
        return;
    }
    text_append(text, point_equal(preview.hero_at, ui->session->now.at) ? IN_BAD : IN_WARNING);
    session_needs_confirming(ui->session, *action, text);
    text_append(text, " ");
    describe_cell(ui->session, preview.hero_at, text);
    scene_put(canvas->screen, canvas->layout, preview.hero_at, (ScreenCell){.ink = INK_CURSOR});
}

void confirm_or_perform(Ui *ui, Action action) {
    static const ScreenType type = {.key = take_key,
                                    .keys = KEY_HINT("Enter", "do it")
                                        KEY_HINT("Any other key", "stay"),
                                    .prompt = ask};
    Text question = {0};
    if (session_needs_confirming(ui->session, action, &question)) {
        stack_push(&ui->stack, &type, &action, sizeof action);
    } else {
        answer_perform(ui, action);
    }
    text_free(&question);
}
