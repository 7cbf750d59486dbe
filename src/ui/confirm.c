#include "ui/confirm.h"

#include "ui/answer.h"
#include "ui/wording.h"
#include "view/describe.h"
#include "view/scene.h"

#define AGREEING_WIDTH 12

typedef struct {
    Action action;
    Key agreement;
    Point clicked; /* to ask for the action */
} Question;

static void take_key(Ui *ui, void *state, Key key) {
    Question question = *(const Question *)state;
    stack_pop(&ui->stack);
    if (key == question.agreement) {
        answer_perform(ui, question.action);
    }
}

/* The button that agrees is never where the click that asked was. */
static void write_footer(const Ui *ui, const void *state, int32_t width, Text *text) {
    (void)width;
    const Question *question = state;
    Rect footer = ui_layout(ui).footer;
    int32_t start = footer.x + markup_width(text_string(text));
    bool is_in_the_way =
        rect_contains((Rect){start - 2, footer.y, AGREEING_WIDTH + 4, footer.h}, question->clicked);
    const char *agree =
        question->agreement == PRESS_ENTER ? KEY_HINT("Enter", "do it") : KEY_HINT("y", "do it");
    const char *stay = KEY_HINT("Esc", "or any other key: stay");
    text_format(text, "%s%s", is_in_the_way ? stay : agree, is_in_the_way ? agree : stay);
}

/* Where the pane lists each attack, only the ground is left to tell of. */
static void explain(const Ui *ui, const Preview *preview, Text *text) {
    const RuleSet *rules = ui->session->rules;
    Thing ground = {THING_GROUND, session_cell(ui->session, preview->hero_at).ground};
    if (!rules->manners.has_light) {
        describe_cell(ui->session, preview->hero_at, text);
    } else if (rules->lore(ground)->flags & LORE_HARMFUL) {
        text_append(text, "\n");
        wording_entry(rules, ground, 0, text);
    }
}

static void ask(const Ui *ui, const void *state, const Canvas *canvas, Text *text) {
    const Question *question = state;
    Preview preview;
    if (!session_preview(ui->session, question->action, &preview)) {
        return;
    }
    bool is_grave = point_equal(preview.hero_at, ui->session->now.at) ||
                    preview.harm >= session_percept(ui->session)->health;
    text_append(text, is_grave ? IN_BAD : IN_WARNING);
    session_needs_confirming(ui->session, question->action, text);
    if (question->agreement != PRESS_ENTER) {
        text_append(text, IN_TITLE " Press y.");
    }
    text_append(text, " ");
    explain(ui, &preview, text);
    scene_put(canvas->screen, canvas->layout, preview.hero_at, (ScreenCell){.ink = INK_CURSOR});
}

/* Enter agrees, since every letter that might mean yes is also a step. But the key that asked may
 * still be held, so it never does. */
void confirm_or_perform(Ui *ui, Action action) {
    static const ScreenType type = {.key = take_key, .footer = write_footer, .prompt = ask};
    bool is_enter_held = ui->pressed == PRESS_ENTER && ui->session->rules->manners.has_menu;
    Question question = {action, is_enter_held ? 'y' : PRESS_ENTER, ui->clicked};
    Text words = {0};
    if (session_needs_confirming(ui->session, action, &words)) {
        stack_push(&ui->stack, &type, &question, sizeof question);
    } else {
        answer_perform(ui, action);
    }
    text_free(&words);
}
