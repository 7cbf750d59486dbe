/* Puts a frame together. */
#include "base/memory.h"
#include "game/senses.h"
#include "ui/inner.h"
#include "view/markup.h"
#include "view/pane.h"
#include "view/scene.h"

#define MESSAGES_SHOWN 12
#define HINT(key, what) IN_KEY key IN_FAINT " " what "  "

static void preview_directions(Ui *ui, const Layout *layout, Text *text) {
    for (Direction d = DIR_N; d < DIR_COUNT; d++) {
        Action action = {.kind = ui->pending.kind, .direction = d};
        if (game_check(&ui->game, action) == REFUSAL_NONE) {
            if (action.kind == ACTION_SHOVE) {
                text_format(text, IN_KEY "%s: ", direction_name(d));
            }
            preview_action(ui, layout, action, text);
        }
    }
}

static void ask_about_harm(Ui *ui, const Layout *layout, Text *text) {
    Game future = game_foresee(&ui->game, ui->pending);
    Point to = future.player.at;
    Terrain terrain = senses_spot(&ui->game, to).terrain;
    game_free(&future);
    if (point_equal(to, ui->game.player.at)) {
        text_append(text, IN_BAD "Really stay here and die? ");
    } else if (senses_ground_damage(&ui->game, to) > 0) {
        text_format(text, IN_WARNING "Really step into the %s? ", terrain_lore(terrain)->name);
    } else {
        text_append(text, IN_WARNING "Really step there? ");
    }
    describe_cell(&ui->game, to, text);
    scene_put(&ui->screen, layout, to, (ScreenCell){.ink = INK_CURSOR});
}

/* What a question or a cursor has to say, in place of the messages. */
static void draw_prompt(Ui *ui, const Layout *layout, Text *text) {
    Point cursor = ui->viewpoint.cursor;
    if (ui->prompt == PROMPT_DIRECTION) {
        text_append(text, ui->pending.kind == ACTION_SHOVE ? IN_TITLE "Shove which way? "
                                                           : IN_TITLE "Dash which way? ");
        preview_directions(ui, layout, text);
    } else if (ui->prompt == PROMPT_CONFIRM) {
        ask_about_harm(ui, layout, text);
    } else if (ui->prompt == PROMPT_AIM) {
        ui->pending.target = cursor;
        text_format(text, IN_TITLE "Aim the %s. ", item_lore(ui->pending.item)->name);
        preview_action(ui, layout, ui->pending, text);
    } else {
        describe_cell(&ui->game, cursor, text);
    }
    if (ui->prompt >= PROMPT_LOOK) {
        scene_put(&ui->screen, layout, cursor, (ScreenCell){.ink = INK_CURSOR});
    }
}

static void append_hint(const Ui *ui, Verb verb, const char *what, int32_t width, Text *text) {
    size_t length = text->length;
    text_append(text, IN_KEY);
    ui_append_key(ui, verb, text);
    text_format(text, IN_FAINT " %s  ", what);
    if (markup_measure(text->bytes, INT32_MAX).w - 2 > width) {
        text->length = length;
        text->bytes[length] = '\0';
    }
}

static void append_play_hints(const Ui *ui, int32_t width, Text *text) {
    static const struct {
        Verb verb;
        const char *what;
        bool in_walk, in_rogue;
    } hints[] = {{VERB_HELP, "help", true, true},     {VERB_EXPLORE, "explore", false, true},
                 {VERB_SHOVE, "shove", false, true},  {VERB_DASH, "dash", false, true},
                 {VERB_USE, "items", false, true},    {VERB_LOOK, "look", false, true},
                 {VERB_WAIT, "wait", false, true},    {VERB_GOTO, "travel", true, false},
                 {VERB_ZOOM, "zoom", true, false},    {VERB_MINIMAP, "minimap", true, false},
                 {VERB_OVERVIEW, "map", true, false}, {VERB_PIN, "camera", true, false},
                 {VERB_QUIT, "quit", true, true}};
    if (width >= 80) {
        text_append(text, HINT("Arrows", "move"));
    }
    for (size_t i = 0; i < COUNT_OF(hints); i++) {
        if (ui->game.mode == MODE_WALK ? hints[i].in_walk : hints[i].in_rogue) {
            append_hint(ui, hints[i].verb, hints[i].what, width, text);
        }
    }
}

static void write_footer(const Ui *ui, const Layout *layout, Text *text) {
    static const char *const hints[] = {
        [PROMPT_DIRECTION] = HINT("Arrows", "choose") HINT("Esc", "cancel"),
        [PROMPT_CONFIRM] = HINT("Enter", "do it") HINT("Any other key", "stay"),
        [PROMPT_LOOK] = HINT("Esc", "done") HINT("Arrows", "look") HINT("Tab", "next thing")
            HINT("Enter", "go there"),
        [PROMPT_TRAVEL] = HINT("Enter", "go there") HINT("Esc", "cancel") HINT("Arrows", "choose")
            HINT("Shift", "leap"),
        [PROMPT_PIN] = HINT("Enter", "pin a camera") HINT("Esc", "cancel") HINT("Arrows", "choose")
            HINT("Shift", "leap"),
        [PROMPT_AIM] = HINT("Enter", "do it") HINT("Esc", "cancel") HINT("Arrows", "aim")
            HINT("Tab", "next monster"),
        [PROMPT_ITEMS] = HINT("Letter or Enter", "use") HINT("Esc", "close"),
        [PROMPT_UPGRADE] = HINT("Letter or Enter", "take it and descend") HINT("Esc", "stay"),
        [PROMPT_LAYERS] = HINT("Letter or Enter", "switch") HINT("Esc", "close"),
        [PROMPT_HELP] = HINT("Esc", "close") HINT("Arrows", "scroll"),
        [PROMPT_HISTORY] = HINT("Esc", "close") HINT("Arrows", "scroll"),
        [PROMPT_OVERVIEW] = HINT("Esc", "close"),
        [PROMPT_ENDING] = HINT("Esc", "see the level")};
    int32_t marked = senses_marked_damage(&ui->game, ui->game.player.at);
    if (ui->warning) {
        text_append(text, IN_BAD);
        text_append_safe(text, ui->warning);
        return;
    }
    if (rect_is_empty(layout->pane) || layout->pane.h < MINIMAP_SIDE + 4) {
        pane_summary(&ui->game, text);
        text_append(text, "  ");
    }
    if (ui->prompt != PROMPT_NONE) {
        text_append(text, hints[ui->prompt]);
    } else if (marked > 0 && ui->game.status == GAME_PLAYING) {
        text_format(text, IN_BAD "Move, or take %d!  ", marked);
    }
    if (ui->game.status != GAME_PLAYING) {
        append_hint(ui, VERB_HISTORY, "messages", layout->footer.w, text);
        append_hint(ui, VERB_QUIT, "quit", layout->footer.w, text);
    } else if (ui->prompt == PROMPT_NONE) {
        append_play_hints(ui, layout->footer.w - (marked > 0), text);
    }
}

/* All that are fresh, and as many older ones as fit whole. */
static void write_messages(const Log *log, Rect area, Text *text) {
    for (int32_t count = MESSAGES_SHOWN; count > 0; count--) {
        const Message *oldest = log_get(log, count - 1);
        if (!oldest) {
            continue;
        }
        text_clear(text);
        pane_messages(log, count, text);
        if (oldest->serial > log->fresh ||
            markup_measure(text->bytes, int_max(area.w, 1)).h <= area.h) {
            return;
        }
    }
}

/* A prompt is read from its start, and may cover the foot of the view; messages, from their end. */
static void draw_lines(Ui *ui, const Layout *layout, const char *text, bool is_prompt) {
    Rect area = rect_is_empty(layout->messages) ? layout->footer : layout->messages;
    int32_t excess = markup_measure(text, int_max(area.w, 1)).h - area.h;
    if (is_prompt && excess > 0) {
        int32_t borrowed = int_min(excess, layout->main.h / 3);
        area.y -= borrowed;
        area.h += borrowed;
    }
    screen_fill(&ui->screen, area, screen_cell(' ', ' ', INK_TEXT));
    markup_draw(&ui->screen, area, text, is_prompt ? 0 : int_max(excess, 0));
}

Screen *ui_draw(Ui *ui) {
    Layout layout = ui_layout(ui);
    Screen *screen = &ui->screen;
    Text text = {0};
    screen_reset(screen, ui->viewpoint.size);
    scene_draw(screen, &layout, &ui->game);
    pane_draw(screen, &layout, &ui->viewpoint, &ui->game);
    if (!ui->spectating && !rect_is_empty(layout.footer)) {
        write_footer(ui, &layout, &text);
        markup_print(screen, (Point){layout.footer.x, layout.footer.y}, layout.footer.w, "%s",
                     text_string(&text));
        text_clear(&text);
    }
    bool is_prompt = ui->prompt != PROMPT_NONE && ui->prompt <= PROMPT_AIM;
    if (is_prompt) {
        draw_prompt(ui, &layout, &text);
    } else {
        write_messages(&ui->log, layout.messages, &text);
    }
    bool is_news =
        ui->log.serial > ui->log.fresh && ui->game.turn > 0 && !ui->warning && !ui->spectating;
    if (is_prompt || is_news || !rect_is_empty(layout.messages)) {
        draw_lines(ui, &layout, text_string(&text), is_prompt);
    }
    text_free(&text);
    Rect area = {0, 0, screen->size.w, screen->size.h - layout.footer.h};
    if (ui->prompt >= PROMPT_HELP && !(ui->prompt == PROMPT_ENDING && ui->spectating)) {
        page_draw(ui, &layout, area);
    } else if (ui->prompt >= PROMPT_ITEMS && ui->prompt < PROMPT_HELP) {
        menu_draw(ui,
                  ui->prompt == PROMPT_LAYERS && !rect_is_empty(layout.pane) ? layout.pane : area);
    }
    return screen;
}
