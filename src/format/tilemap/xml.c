#include "format/tilemap/xml.h"

#include "config.h"

#if HAVE_EXPAT
#include <expat.h>
#include <stdlib.h>

#include "base/memory.h"
#include "format/excerpt.h"
#include "format/tilemap/elements.h"

typedef struct {
    XML_Parser parser;
    bool has_mark; /* of byte order, which expat counts as a column */
    Elements elements;
    Position stopped; /* where a fault was met that is not one of syntax */
} Parse;

static Position position_now(const Parse *parse) {
    int32_t line = (int32_t)XML_GetCurrentLineNumber(parse->parser);
    int32_t column = (int32_t)XML_GetCurrentColumnNumber(parse->parser) + 1;
    return (Position){line, int_max(1, column - (line == 1 && parse->has_mark))};
}

static void stop(Parse *parse, Position at) {
    parse->stopped = at;
    XML_StopParser(parse->parser, false);
}

static void open_element(void *self, const XML_Char *name, const XML_Char **attributes) {
    Parse *parse = self;
    Position at = position_now(parse);
    if (!elements_open(&parse->elements, name, attributes, at)) {
        stop(parse, at);
    }
}

/* expat may call these two once more after it was stopped. */
static void close_element(void *self, const XML_Char *name) {
    (void)name;
    Parse *parse = self;
    if (!parse->stopped.line) {
        elements_close(&parse->elements);
    }
}

static void add_text(void *self, const XML_Char *bytes, int length) {
    Parse *parse = self;
    if (!parse->stopped.line) {
        elements_add_text(&parse->elements, bytes, (size_t)length, position_now(parse));
    }
}

/* Tiled writes no declarations, and they are the only way for a file to grow or to name another.
 * The DTD that older maps point at is never fetched. */
static void refuse_declarations(void *self, const XML_Char *name, const XML_Char *system_id,
                                const XML_Char *public_id, int has_declarations) {
    (void)name, (void)system_id, (void)public_id;
    Parse *parse = self;
    if (has_declarations) {
        snprintf(parse->elements.fault, sizeof parse->elements.fault,
                 "a DOCTYPE may not declare entities or anything else; delete the part in [ ]");
        stop(parse, position_now(parse));
    }
}

static void report_fault(const XmlFile *file, const Parse *parse, Report *report) {
    Position at = parse->stopped.line ? parse->stopped : position_now(parse);
    enum XML_Error reason = XML_GetErrorCode(parse->parser);
    bool is_cut = reason == XML_ERROR_NO_ELEMENTS && parse->elements.root;
    char *message = parse->stopped.line ? string_clone(parse->elements.fault)
                                        : string_format("not valid XML: %s",
                                                        is_cut ? "the file ends inside an element"
                                                               : XML_ErrorString(reason));
    char *excerpt = excerpt_of_text(&(Excerpter){.text = file->text}, at.line, at.column);
    report_add(report,
               &(Diagnostic){.code = parse->elements.code ? parse->elements.code : file->code,
                             .file = file->path,
                             .line = at.line,
                             .column = at.column,
                             .message = message,
                             .excerpt = excerpt});
    free(excerpt);
    free(message);
}

json_t *xml_parse(const XmlFile *file, Report *report, Error *error) {
    (void)error;
    const Text *text = file->text;
    Parse parse = {.parser = XML_ParserCreate(NULL),
                   .has_mark = text_mark_length(text_string(text), text->length) > 0,
                   .elements = {.root_name = file->root, .is_strict = !file->is_lenient}};
    XML_SetUserData(parse.parser, &parse);
    XML_SetElementHandler(parse.parser, open_element, close_element);
    XML_SetCharacterDataHandler(parse.parser, add_text);
    if (!file->is_lenient) {
        XML_SetStartDoctypeDeclHandler(parse.parser, refuse_declarations);
    }
    if (XML_Parse(parse.parser, text_string(text), (int)text->length, true) != XML_STATUS_OK) {
        report_fault(file, &parse, report);
        json_decref(parse.elements.root);
        parse.elements.root = NULL;
    }
    XML_ParserFree(parse.parser);
    text_free(&parse.elements.data);
    text_free(&parse.elements.value);
    return parse.elements.root;
}
#else
json_t *xml_parse(const XmlFile *file, Report *report, Error *error) {
    (void)report;
    error_set(error, STATUS_TROUBLE,
              "cannot read %s: XML needs expat, and obx was built without it", file->path);
    return NULL;
}
#endif
