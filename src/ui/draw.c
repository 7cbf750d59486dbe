#include "ui/draw.h"

#include "ui/footer.h"
#include "ui/messages.h"
#include "view/animation.h"
#include "view/pane.h"
#include "view/scene.h"

static void draw_pane(const Ui *ui, const Canvas *canvas) {
    char names[KEYED_SLOTS][KEY_NAME_SIZE];
    char move_names[HERO_MOVES][KEY_NAME_SIZE];
    PaneKeys keys = {0};
    bool has_keys = ui->session->rules->manners.has_pack_keys;
    for (int32_t slot = 0; has_keys && slot < KEYED_SLOTS; slot++) {
        key_spell(keymap_key(&ui->keymap, verb_of_slot(slot), DIR_N, 0), names[slot]);
        keys.slots[slot] = names[slot];
    }
    for (int32_t i = 0; i < HERO_MOVES; i++) {
        key_spell(keymap_key(&ui->keymap, i == 0 ? VERB_FIRST_MOVE : VERB_SECOND_MOVE, DIR_N, 0),
                  move_names[i]);
        keys.moves[i] = move_names[i];
    }
    pane_draw(canvas->screen, canvas->layout, ui->session, &keys);
}

void draw_frame(const Ui *ui, Screen *screen) {
    const OpenScreen *top = stack_top(&ui->stack);
    Layout layout = ui_layout(ui);
    Canvas canvas = {screen, &layout, canvas_area(&layout, ui->viewpoint.size)};
    screen_reset(screen, ui->viewpoint.size);
    scene_draw(screen, &layout, ui->session);
    if (ui->animation_frame > 0) {
        animation_draw(screen, &layout, ui->session, ui->animation_frame);
    }
    draw_pane(ui, &canvas);
    footer_draw(ui, &canvas);
    messages_draw(ui, &canvas);
    for (const OpenScreen *open = ui->stack.screens; open <= top; open++) {
        if (open->type->draw) {
            open->type->draw(ui, open->state, &canvas);
        }
    }
}
