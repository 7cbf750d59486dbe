#include "term/take_back.h"

void take_back_follow(TakeBack *earlier, Ui *ui, Input input) {
    if (input.is_tentative && input.key == PRESS_ESCAPE) {
        stack_copy(&earlier->screens, &ui->stack);
        earlier->log = ui->log;
        earlier->turn = ui->session->now.turn;
        return;
    }
    /* A turn that has been played stays played. */
    if (input.kind == INPUT_TAKE_BACK && earlier->screens.count > 0 &&
        earlier->turn == ui->session->now.turn) {
        stack_copy(&ui->stack, &earlier->screens);
        ui->log = earlier->log;
        text_clear(&ui->notice);
        ui_focus(ui);
    }
    if (!input.is_tentative && input.kind != INPUT_RESIZE && input.kind != INPUT_NONE) {
        take_back_free(earlier);
    }
}

void take_back_free(TakeBack *earlier) {
    stack_free(&earlier->screens);
}
