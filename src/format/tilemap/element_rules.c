#include "format/tilemap/element_rules.h"

#include <string.h>

#include "base/memory.h"
#include "format/tilemap/attributes.h"

/* Any other element is passed over, as Tiled's documentation asks. */
static const ElementRule rules[] = {
    {"tile", " data chunk ", BECOMES_GID, NULL, NULL, NULL},
    {"object", " objectgroup ", BECOMES_ITEM, "objects", NULL, NULL},
    {"property", " properties ", BECOMES_ITEM, "properties", NULL, NULL},
    {"properties", " layer objectgroup group object tile property ", BECOMES_NOTHING, NULL, NULL,
     NULL},
    {"polygon", " object ", BECOMES_POINTS, "polygon", NULL, NULL},
    {"polyline", " object ", BECOMES_POINTS, "polyline", NULL, NULL},
    {"ellipse", " object ", BECOMES_FLAG, "ellipse", NULL, NULL},
    {"capsule", " object ", BECOMES_FLAG, "capsule", NULL, NULL},
    {"point", " object ", BECOMES_FLAG, "point", NULL, NULL},
    {"text", " object ", BECOMES_MEMBER, "text", NULL, NULL},
    {"tile", " tileset ", BECOMES_ITEM, "tiles", NULL, NULL},
    {"objectgroup", " tile ", BECOMES_MEMBER, "objectgroup", NULL, NULL},
    {"image", " tileset tile ", BECOMES_IMAGE, NULL, NULL, NULL},
    {"tileoffset", " tileset ", BECOMES_MEMBER, "tileoffset", NULL, NULL},
    {"tileset", " map ", BECOMES_ITEM, "tilesets", NULL, NULL},
    {"layer", " map group ", BECOMES_ITEM, "layers", "tilelayer", NULL},
    {"objectgroup", " map group ", BECOMES_ITEM, "layers", "objectgroup", "objects"},
    {"group", " map group ", BECOMES_ITEM, "layers", "group", "layers"},
    {"data", " layer ", BECOMES_DATA, NULL, NULL, NULL},
    {"chunk", " data ", BECOMES_ITEM, "chunks", NULL, NULL},
    {"tileset", " template ", BECOMES_MEMBER, "tileset", NULL, NULL},
    {"object", " template ", BECOMES_MEMBER, "object", NULL, NULL},
    {"map", "", BECOMES_MEMBER, NULL, NULL, "layers"},
    {"template", "", BECOMES_MEMBER, NULL, NULL, NULL},
};

const ElementRule *element_rule_find(const char *name, const char *parent) {
    for (size_t i = 0; i < COUNT_OF(rules); i++) {
        if (strcmp(rules[i].name, name) == 0 &&
            (!parent || word_is_listed(parent, rules[i].parents))) {
            return &rules[i];
        }
    }
    return NULL;
}
