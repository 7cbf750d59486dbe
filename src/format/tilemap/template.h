/* Object templates: .tx and .tj files. */
#pragma once

#include "format/tilemap/document.h"

/* The template that an object names, read if need be; NULL if it names none. One that cannot be
 * read has no object, and gets a warning the first time. Valid until the next call. */
const Template *templates_find(Document *document, const json_t *object);
/* A new object: the template's, with whatever the instance says in its place. */
json_t *template_apply(const Template *template, const json_t *instance);
void templates_free(Document *document);
