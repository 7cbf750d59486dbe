/* Object templates: .tx and .tj files. */
#pragma once

#include "format/tilemap/document.h"

/* The template that an object of the file at `beside` names, read if need be; NULL if it names
 * none. One that cannot be read has no object, and gets a warning the first time. Valid until the
 * next call. */
const Template *templates_find(Document *document, const char *beside, const json_t *object);
/* A new reference: the template's object, with whatever the instance says in its place. Without a
 * template it is the instance itself. */
json_t *template_apply(Document *document, const Template *template, json_t *instance);
void templates_free(Document *document);
