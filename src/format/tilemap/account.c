#include "format/tilemap/account.h"

#include <inttypes.h>

#include "format/tilemap/marks.h"
#include "format/tilemap/shape.h"
#include "format/tilemap/tiles.h"

#define THIN_HELP "a cell is wall only if its centre is inside; widen or move the shape"

static Diagnostic note_of(const char *code) {
    return (Diagnostic){.severity = SEVERITY_NOTE, .code = code};
}

static Diagnostic thin_shape(const char *help) {
    return (Diagnostic){.severity = SEVERITY_WARNING, .code = "thin-shape", .help = help};
}

static void append_count(Text *text, int64_t count, const char *noun) {
    text_format(text, "%" PRId64 " %s%s", count, noun, text_plural(count));
}

static void append_walls(Text *text, int64_t walls) {
    text_append(text, " makes ");
    append_count(text, walls, "cell");
    text_append(text, " wall");
}

/* Takes the message over. */
static void tell(Document *document, Site site, Diagnostic kind, Text *message) {
    document_tell(document, site, kind, "%s", message->bytes);
    text_free(message);
}

void account_for_object(Document *document, const Object *object, int64_t walls) {
    const TileType *type = object->tile ? &document->types[object->tile] : NULL;
    Text message = {0};
    object_label(object, &message);
    append_walls(&message, walls);
    text_append(&message, ", by ");
    if (type && type->has_shapes) {
        text_append(&message, "the collision shapes of ");
        tile_label(document, type, &message);
    } else if (!marks_explain(object->json, MEANS_OBJECT_MARK, &message) && type) {
        marks_explain(type->json, MEANS_OBJECT_MARK, &message);
        text_append(&message, " of ");
        tile_label(document, type, &message);
    }
    tell(document, document_site(document), note_of("wall-object"), &message);
}

void account_for_thin_object(Document *document, const Object *object) {
    bool is_line = !object->tile && shape_kind(object->json) == SHAPE_LINE;
    Text message = {0};
    object_label(object, &message);
    text_append(&message, is_line ? " is an open polyline, so it makes no wall"
                                  : " covers the centre of no cell, so it makes no wall");
    tell(document, document_site(document),
         thin_shape(is_line ? "close it, or draw a polygon or a rectangle" : THIN_HELP), &message);
}

static void append_layer_reason(const Document *document, const Branch *layer, uint32_t meanings,
                                Text *text) {
    if (document->solid_layer) {
        text_append(text, "--solid-layer");
        return;
    }
    const Branch *marked = layer;
    while (!marks_explain(marked->json, meanings, text) && marked->parent != NONE) {
        marked = &document->branches[marked->parent];
    }
    text_append(text, marked == layer ? "" : " of its group");
}

static void account_for_layer(Document *document, int32_t branch, const WallRule *rule) {
    const Branch *layer = &document->branches[branch];
    uint32_t solid = layer->objects ? rule->object_layers : rule->tile_layers;
    Text message = {0};
    text_format(&message, "%s layer '%.80s'", layer->objects ? "object" : "tile",
                member_string(layer->json, "name"));
    if (layer->shift.x || layer->shift.y) {
        text_format(&message, ", moved by %d,%d,", layer->shift.x, layer->shift.y);
    }
    if (layer->meanings & solid) {
        append_walls(&message, layer->walls);
        if (layer->objects) {
            text_append(&message, " with ");
            append_count(&message, layer->shapes, "object");
        }
        text_append(&message, ", by ");
        append_layer_reason(document, layer, solid, &message);
    } else if (document->solid_layer) {
        text_append(&message, " is not the --solid-layer");
    } else if (layer->meanings & MEANS_WALL) {
        text_append(&message,
                    " is not solid, as a collision layer or a tile's property marks the walls");
    } else {
        text_append(&message, " is not marked as solid");
    }
    Step step = document_enter_branch(document, branch);
    tell(document, document_site(document),
         note_of(layer->meanings & solid ? "wall-layer" : "plain-layer"), &message);
    document_leave(document, step);
}

static void account_for_tile(Document *document, const TileType *type, const WallRule *rule) {
    Text message = {0};
    tile_label(document, type, &message);
    text_append(&message, type->flips ? ", flipped," : "");
    if (type->walls == 0) {
        text_append(&message, " has collision shapes, but they cover the centre of no cell");
        tell(document, tile_site(document, type), note_of("plain-tile"), &message);
        return;
    }
    append_walls(&message, type->walls);
    text_append(&message, ", by ");
    if (!marks_explain(type->json, type->meanings & rule->tiles, &message)) {
        text_append(&message, "its collision shapes");
    }
    tell(document, tile_site(document, type), note_of("wall-tile"), &message);
}

static bool has_thin_shapes(const TileType *type) {
    return type->is_traced && type->span_count == 0;
}

void account_for_walls(Document *document, const WallRule *rule) {
    for (size_t i = 0; i < document->branch_count; i++) {
        if (document->branches[i].objects || document->branches[i].tiles != NONE) {
            account_for_layer(document, (int32_t)i, rule);
        }
    }
    for (size_t i = 1; i < document->type_count; i++) {
        if (document->types[i].walls > 0 || has_thin_shapes(&document->types[i])) {
            account_for_tile(document, &document->types[i], rule);
        }
    }
}

void account_for_no_walls(Document *document) {
    for (size_t i = 1; i < document->type_count; i++) {
        const TileType *type = &document->types[i];
        if (has_thin_shapes(type)) {
            Text message = {0};
            text_append(&message, "the collision shapes of ");
            tile_label(document, type, &message);
            text_append(&message, " cover the centre of no cell, so they make no wall");
            tell(document, tile_site(document, type), thin_shape(THIN_HELP), &message);
        }
    }
    if (!report_has(document->report, "thin-shape")) {
        document_tell(document, (Site){0},
                      (Diagnostic){.severity = SEVERITY_WARNING,
                                   .code = "no-collision",
                                   .help = "name a layer 'collision', give tiles a true 'collides' "
                                           "or collision shapes, or pass --solid-layer"},
                      "nothing marks the walls, so every tile is floor");
    }
}
