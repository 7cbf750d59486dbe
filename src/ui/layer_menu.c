#include "ui/layer_menu.h"

#include "ui/answer.h"
#include "ui/menu.h"

static bool layer_row(const Ui *ui, int32_t nth, MenuRow *row, Text *text) {
    const Layers *layers = session_layers(ui->session);
    if (nth >= layers_count(layers)) {
        return false;
    }
    *row = (MenuRow){.id = nth, .key = menu_letter(nth)};
    text_format(text, IN_TEXT "[%c] ", layers_is_shown(layers, nth) ? 'x' : ' ');
    text_append_safe(text, layers_name(layers, nth));
    return true;
}

static void switch_layer(Ui *ui, int32_t layer) {
    Layers *layers = session_layers(ui->session);
    layers_show(layers, layer, !layers_is_shown(layers, layer));
}

void layer_menu_open(Ui *ui) {
    static const Menu menu = {.title = "Layers",
                              .keys =
                                  KEY_HINT("Enter", "or letter: switch") KEY_HINT("Esc", "close"),
                              .row = layer_row,
                              .pick = switch_layer,
                              .stays_open = true,
                              .spares_map = true};
    if (session_layers(ui->session)) {
        menu_open(ui, &menu);
    } else {
        answer_decline(ui, "this map has no layers");
    }
}
