#include "ui/draw.h"

#include "ui/footer.h"
#include "ui/messages.h"
#include "view/pane.h"
#include "view/scene.h"

static void draw_pane(const Ui *ui, const Canvas *canvas) {
    char names[KEYED_SLOTS][KEY_NAME_SIZE];
    const char *slot_keys[PACK_LIMIT] = {NULL};
    bool has_keys = ui->session->rules->manners.has_pack_keys;
    for (int32_t slot = 0; has_keys && slot < KEYED_SLOTS; slot++) {
        key_spell(keymap_key(&ui->keymap, verb_of_slot(slot), DIR_N, 0), names[slot]);
        slot_keys[slot] = names[slot];
    }
    pane_draw(canvas->screen, canvas->layout, &ui->viewpoint, ui->session,
              has_keys ? slot_keys : NULL);
}

void draw_frame(const Ui *ui, Screen *screen) {
    const OpenScreen *top = stack_top(&ui->stack);
    Layout layout = ui_layout(ui);
    Canvas canvas = {screen, &layout, canvas_area(&layout, ui->viewpoint.size)};
    screen_reset(screen, ui->viewpoint.size);
    scene_draw(screen, &layout, ui->session);
    draw_pane(ui, &canvas);
    footer_draw(ui, &canvas);
    messages_draw(ui, &canvas);
    for (const OpenScreen *open = ui->stack.screens; open <= top; open++) {
        if (open->type->draw) {
            open->type->draw(ui, open->state, &canvas);
        }
    }
}
