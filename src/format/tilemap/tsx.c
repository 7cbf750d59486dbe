#include "format/tilemap/tsx.h"

#include "config.h"

#if HAVE_EXPAT
#include <expat.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    json_t *tileset;
    json_t *tile; /* the latest, while its element is open */
    int32_t depth;
    bool in_properties;
} Builder;

/* Every attribute becomes a member: a number if it reads as one, unless `as_text`. */
static json_t *object_of(const XML_Char **attributes, bool as_text) {
    json_t *object = json_object();
    for (; *attributes; attributes += 2) {
        char *end;
        long long number = strtoll(attributes[1], &end, 10);
        bool is_number = !as_text && *attributes[1] && !*end;
        json_object_set_new(object, attributes[0],
                            is_number ? json_integer(number) : json_string(attributes[1]));
    }
    return object;
}

static void take_image(json_t *owner, const XML_Char **attributes) {
    json_t *image = object_of(attributes, true);
    json_object_set(owner, "image", json_object_get(image, "source"));
    json_object_set(owner, "transparentcolor", json_object_get(image, "trans"));
    json_decref(image);
}

static void open_element(void *self, const XML_Char *name, const XML_Char **attributes) {
    Builder *builder = self;
    int32_t depth = builder->depth++;
    if (depth == 0 && strcmp(name, "tileset") == 0) {
        builder->tileset = object_of(attributes, false);
        json_object_set_new(builder->tileset, "tiles", json_array());
    } else if (!builder->tileset) {
        return;
    } else if (depth == 1 && strcmp(name, "tile") == 0) {
        builder->tile = object_of(attributes, false);
        json_object_set_new(builder->tile, "properties", json_array());
        json_array_append_new(json_object_get(builder->tileset, "tiles"), builder->tile);
    } else if (depth == (builder->tile ? 2 : 1) && strcmp(name, "image") == 0) {
        take_image(builder->tile ? builder->tile : builder->tileset, attributes);
    } else if (depth == 3 && builder->in_properties) {
        json_array_append_new(json_object_get(builder->tile, "properties"),
                              object_of(attributes, true));
    }
    if (depth == 2) {
        builder->in_properties = builder->tile && strcmp(name, "properties") == 0;
    }
}

static void close_element(void *self, const XML_Char *name) {
    (void)name;
    Builder *builder = self;
    if (--builder->depth == 1) {
        builder->tile = NULL;
    }
}

json_t *tsx_parse(Document *document, const char *path, const Text *text) {
    Builder builder = {0};
    XML_Parser parser = XML_ParserCreate(NULL);
    XML_SetUserData(parser, &builder);
    XML_SetElementHandler(parser, open_element, close_element);
    if (XML_Parse(parser, text_string(text), (int)text->length, true) != XML_STATUS_OK) {
        document_fail(document, "source", "tileset", "%s, line %lu: %s", path,
                      (unsigned long)XML_GetCurrentLineNumber(parser),
                      XML_ErrorString(XML_GetErrorCode(parser)));
        json_decref(builder.tileset);
        builder.tileset = NULL;
    } else if (!builder.tileset) {
        document_fail(document, "source", "tileset", "%s has no <tileset>", path);
    }
    XML_ParserFree(parser);
    return builder.tileset;
}
#else
json_t *tsx_parse(Document *document, const char *path, const Text *text) {
    (void)path, (void)text;
    document_lack(document, "expat");
    return NULL;
}
#endif
