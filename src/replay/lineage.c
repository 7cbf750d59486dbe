#include "replay/lineage.h"

#include <stdlib.h>

#include "base/memory.h"

/* Steps count from 1, and step 0 is the start of a game. */
typedef struct Step {
    Action action;
    size_t previous;
} Step;

static void note_action(void *self, Ui *ui, Action action) {
    (void)ui;
    Lineage *lineage = self;
    Bookmark *bookmark = &lineage->runner->bookmark;
    lineage->steps =
        memory_reserve(lineage->steps, &lineage->capacity, lineage->count + 1, sizeof(Step));
    lineage->steps[lineage->count++] = (Step){action, bookmark->step};
    bookmark->step = lineage->count;
}

void lineage_follow(void *lineage, Ui *ui) {
    ui->on_action = note_action;
    ui->listener = lineage;
}

bool lineage_retrace(const Lineage *lineage, Timeline *timeline, Error *error) {
    Ui *ui = lineage->runner->ui;
    if (!ui_restart(ui, ui->session->setup.seed, error)) {
        return false;
    }
    timeline_follow(timeline, ui);
    Action *backwards = memory_new(lineage->count, sizeof(Action));
    size_t left = 0;
    for (size_t step = lineage->runner->bookmark.step; step > 0;
         step = lineage->steps[step - 1].previous) {
        backwards[left++] = lineage->steps[step - 1].action;
    }
    while (left > 0 && ui_act(ui, backwards[left - 1])) {
        left--;
    }
    free(backwards);
    return true;
}

void lineage_free(Lineage *lineage) {
    free(lineage->steps);
}
