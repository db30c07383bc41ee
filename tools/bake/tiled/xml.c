#include "xml.h"

#include "base/report.h"

#include <base/fixed.h>
#include <expat.h>

#define DEEPEST 200

typedef struct builder {
    XML_Parser parser;
    xml_document *document;
    xml_node *open;
    int depth, skipped;
} builder;

static void free_node(void *data) {
    xml_node *node = data;
    g_free(node->name);
    g_strfreev(node->attributes);
    if (node->text) g_string_free(node->text, true);
    g_free(node);
}

void xml_free(void *document) {
    xml_document *d = document;
    g_free(d->path);
    g_ptr_array_unref(d->nodes);
    g_free(d);
}

static const char *value_in(const char *const *attributes, const char *name) {
    for (; *attributes; attributes += 2)
        if (strcmp(*attributes, name) == 0) return attributes[1];
    return NULL;
}

static void on_start(void *data, const char *name, const char **attributes) {
    builder *b = data;
    if (++b->depth > DEEPEST) XML_StopParser(b->parser, XML_FALSE);
    if (b->skipped || (b->open && b->open->text && strcmp(name, "tile") == 0)) {
        const char *gid = value_in(attributes, "gid");
        if (!b->skipped++) g_string_append_printf(b->open->text, "%s,", gid ? gid : "0");
        return;
    }
    xml_node *node = g_new(xml_node, 1), *parent = b->open;
    *node = (xml_node){b->document, parent, .name = g_strdup(name),
                       .attributes = g_strdupv((char **)attributes),
                       .line = XML_GetCurrentLineNumber(b->parser)};
    if (xml_is(node, "data") || xml_is(node, "chunk")) node->text = g_string_new("");
    g_ptr_array_add(b->document->nodes, node);
    *(!parent ? &b->document->root : parent->last ? &parent->last->next : &parent->first) = node;
    if (parent) parent->last = node;
    b->open = node;
}

static void on_end(void *data, const char *name) {
    (void)name;
    builder *b = data;
    b->depth--;
    if (b->skipped)
        b->skipped--;
    else
        b->open = b->open->parent;
}

static void on_text(void *data, const char *text, int length) {
    builder *b = data;
    if (b->open->text) g_string_append_len(b->open->text, text, length);
}

static bool parse(builder *b, input *file) {
    XML_SetUserData(b->parser, b);
    XML_SetElementHandler(b->parser, on_start, on_end);
    XML_SetCharacterDataHandler(b->parser, on_text);
    g_autoptr(GByteArray) bytes = read_whole(file);
    if (!bytes) return false;
    if (XML_Parse(b->parser, (const char *)bytes->data, (int)bytes->len, true)) return true;
    enum XML_Error error = XML_GetErrorCode(b->parser);
    bool cut = error == XML_ERROR_NO_ELEMENTS || error == XML_ERROR_UNCLOSED_TOKEN ||
               error == XML_ERROR_PARTIAL_CHAR;
    return FAIL("%s:%lu: %s%s", file->path, XML_GetCurrentLineNumber(b->parser),
                cut ? "the file is cut off" : "not valid XML: ",
                cut                          ? ""
                : error == XML_ERROR_ABORTED ? "elements are nested too deeply"
                                             : XML_ErrorString(error));
}

xml_document *xml_read(input *file, const char *root, bool *failed) {
    xml_document *document = g_new(xml_document, 1);
    *document = (xml_document){g_strdup(file->path), NULL,
                               g_ptr_array_new_with_free_func(free_node), failed};
    builder b = {.parser = XML_ParserCreate(NULL), .document = document};
    bool done = parse(&b, file);
    XML_ParserFree(b.parser);
    if (done && !xml_is(document->root, root))
        done = xml_fail(document->root, "this is a <%s>, where a Tiled <%s> is needed",
                        document->root->name, root);
    if (done) return document;
    *failed = true;
    xml_free(document);
    return NULL;
}

static void say(const xml_node *node, const char *format, va_list arguments) {
    g_autofree char *message = g_strdup_vprintf(format, arguments);
    report("%s:%lu: %s", node->document->path, node->line, message);
}

bool xml_fail(const xml_node *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    if (!*node->document->failed) say(node, format, arguments);
    va_end(arguments);
    *node->document->failed = true;
    return false;
}

void xml_note(const xml_node *node, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    say(node, format, arguments);
    va_end(arguments);
}

bool xml_is(const xml_node *node, const char *name) {
    return strcmp(node->name, name) == 0;
}

xml_node *xml_child(const xml_node *node, const char *name) {
    XML_EACH(child, node) if (xml_is(child, name)) return child;
    return NULL;
}

const char *xml_text(const xml_node *node, const char *attribute, const char *fallback) {
    for (; node; node = node->defaults) {
        const char *value = value_in((const char *const *)node->attributes, attribute);
        if (value) return value;
    }
    return fallback;
}

int64_t xml_int(const xml_node *node, const char *attribute, int64_t low, int64_t high,
                int64_t fallback) {
    const char *text = xml_text(node, attribute, NULL);
    gint64 value = fallback;
    if (!text && (fallback < low || fallback > high))
        xml_fail(node, "<%s> has no %s", node->name, attribute);
    else if (text && !g_ascii_string_to_signed(text, 10, low, high, &value, NULL))
        xml_fail(node,
                 "%s=\"%.40s\" is not a whole number from %" G_GINT64_FORMAT
                 " to %" G_GINT64_FORMAT,
                 attribute, text, low, high);
    return CLAMP(value, low, high);
}

float xml_float(const xml_node *node, const char *attribute, float fallback) {
    const char *text = xml_text(node, attribute, NULL);
    if (!text) return fallback;
    char *end;
    double value = g_ascii_strtod(text, &end);
    if (end != text && !*end && ABS(value) <= WEFT_NEAR_LIMIT) return (float)value;
    xml_fail(node, "%s=\"%.40s\" is not a number within +-%.0f", attribute, text, WEFT_NEAR_LIMIT);
    return fallback;
}

uint32_t xml_choice(const xml_node *node, const char *attribute, const char *choices) {
    const char *text = xml_text(node, attribute, "");
    uint32_t choice = 0;
    if (!*text || cli_find_choice(choices, text, &choice)) return choice;
    return xml_fail(node, "%s=\"%.40s\" is not one of %s", attribute, text, choices);
}

uint32_t xml_color(const xml_node *node, const char *attribute, uint32_t fallback) {
    const char *text = xml_text(node, attribute, ""), *digits = text + (*text == '#');
    guint64 value = 0;
    size_t length = strlen(digits);
    if (!*text) return fallback;
    if ((length != 6 && length != 8) ||
        !g_ascii_string_to_unsigned(digits, 16, 0, UINT32_MAX, &value, NULL))
        xml_fail(node, "%s=\"%.40s\" is not a colour", attribute, text);
    uint32_t argb = (uint32_t)value | (length == 6 ? WEFT_OPAQUE : 0);
    return WEFT_SWAP_RED_BLUE(argb);
}

char *xml_path(const xml_node *node, const char *relative) {
    g_autofree char *folder = g_path_get_dirname(node->document->path);
    g_autofree char *path = g_strdelimit(g_strdup(relative), "\\", '/');
    bool as_it_is = g_path_is_absolute(path) || strcmp(folder, ".") == 0;
    return as_it_is ? g_steal_pointer(&path) : g_build_filename(folder, path, NULL);
}
