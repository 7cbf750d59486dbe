/* One object of an object layer, with what its template and its tile add to it. */
#pragma once

#include "format/tilemap/document.h"

typedef struct {
    json_t *json; /* owned; with its template applied */
    const Branch *layer;
    uint32_t tile; /* in document->types; 0 unless it is a tile object */
    uint32_t flips;
    uint32_t meanings; /* its own and its tile's, not its layer's */
} Object;

Object object_read(Document *document, const Branch *layer, size_t index);
void object_free(Object *object);
/* The cell that holds its centre. False if that is beyond any map. */
bool object_cell(const Document *document, const Object *object, Point *cell);
/* Its outline, or its tile's collision shapes, or else all of its tile. */
void object_draw(const Document *document, const Object *object, Canvas *canvas);
/* Appends "object 7 'gate' of layer 'Things'". */
void object_label(const Object *object, Text *text);
