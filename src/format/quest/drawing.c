#include "format/quest/drawing.h"

#include <stdlib.h>
#include <string.h>

#include "format/quest/sketch.h"

bool drawing_read(const char *text, const QuestCatalogue *catalogue, int32_t rules, Report *report,
                  Drawing *drawing) {
    Line line; /* large, and so not cleared */
    Source source = source_new("drawing", text, strlen(text), &line, report);
    source.catalogue = catalogue;
    source.rules = rules;
    Sketch sketch = {0};
    for (LineKind kind; (kind = source_next(&source)) != SOURCE_END;) {
        if (kind == SOURCE_ROW) {
            sketch_add_row(&sketch, &source);
        } else if (line_accept(&line, "legend")) {
            sketch_add_legend(&sketch, &source);
        } else {
            source_reject(&source, 0, "syntax", "each row begins with |",
                          "a drawing has only rows and legends");
        }
    }
    sketch_draw(&sketch, &source);
    *drawing = sketch.drawing;
    sketch.drawing = (Drawing){0};
    sketch_free(&sketch);
    source_free(&source);
    return source.errors == 0;
}

void drawing_free(Drawing *drawing) {
    for (size_t i = 0; i < drawing->argument_count; i++) {
        free(drawing->arguments[i]);
    }
    free(drawing->arguments);
    free(drawing->placements);
    free(drawing->tiles);
    *drawing = (Drawing){0};
}
