/* Tiled's files as trees. Reading an attribute that is not valid reports it, marks the document as
 * failed and gives the default, so that a reader need only check once. */
#ifndef TOOLS_BAKE_TILED_XML_H
#define TOOLS_BAKE_TILED_XML_H

#include "bake/importer.h"

typedef struct xml_document xml_document;

typedef struct xml_node {
    xml_document *document;
    struct xml_node *parent, *first, *last, *next;
    const struct xml_node *defaults; /* an object's template */
    char *name, **attributes;
    GString *text; /* of `data` and `chunk`; their `tile` elements are in it as a list of gids */
    unsigned long line;
} xml_node;

struct xml_document {
    char *path;
    xml_node *root;
    GPtrArray *nodes;
    bool *failed;
};

/* Null, with `*failed` set, unless its root has this name. */
xml_document *xml_read(input *file, const char *root, bool *failed);
void xml_free(void *document);

#define XML_EACH(child, node) \
    for (xml_node * (child) = (node)->first; (child); (child) = (child)->next)

bool xml_is(const xml_node *node, const char *name);
xml_node *xml_child(const xml_node *node, const char *name);

const char *xml_text(const xml_node *node, const char *attribute, const char *fallback);
int64_t xml_int(const xml_node *node, const char *attribute, int64_t low, int64_t high,
                int64_t fallback);
float xml_float(const xml_node *node, const char *attribute, float fallback);

/* The position of its value in a list such as "a|b|c"; the first if it is left out. */
uint32_t xml_choice(const xml_node *node, const char *attribute, const char *choices);

/* Straight r | g << 8 | b << 16 | a << 24, from #RRGGBB or #AARRGGBB. */
uint32_t xml_color(const xml_node *node, const char *attribute, uint32_t fallback);

/* A path in the document, from the current folder. */
char *xml_path(const xml_node *node, const char *relative);

/* These name the file and the line. xml_fail reports only the first failure, and returns false. */
__attribute__((format(printf, 2, 3))) bool xml_fail(const xml_node *node, const char *format, ...);
__attribute__((format(printf, 2, 3))) void xml_note(const xml_node *node, const char *format, ...);

#endif
