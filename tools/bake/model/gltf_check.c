/* Assimp recurses through a glTF's JSON and its nodes with no limit, and copies a node for each
 * parent. So their shape is checked first. */
#include "model.h"

#include "base/report.h"

#include <jansson.h>

enum { GLB_JSON_LENGTH = 12, GLB_JSON_START = 20, MOST_NODE_DEPTH = 1000 };

/* Parents count from 1, which leaves 0 for none. */
static bool find_parents(const char *path, const json_t *nodes, size_t *parents) {
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        const json_t *children = json_object_get(json_array_get(nodes, i), "children");
        for (size_t j = 0; j < json_array_size(children); j++) {
            double child = json_number_value(json_array_get(children, j));
            if (child < 0 || child >= (double)json_array_size(nodes))
                return FAIL("%s: not a valid model: a child of node %zu is not there", path, i);
            if (parents[(size_t)child])
                return FAIL("%s: not a valid model: node %.0f has two parents", path, child);
            parents[(size_t)child] = i + 1;
        }
    }
    return true;
}

static bool check_nodes(const char *path, const json_t *nodes) {
    g_autofree size_t *parents = g_new0(size_t, json_array_size(nodes) + 1);
    if (!find_parents(path, nodes, parents)) return false;
    for (size_t i = 0; i < json_array_size(nodes); i++) {
        size_t above = parents[i];
        for (int depth = 1; above && depth < MOST_NODE_DEPTH; depth++) above = parents[above - 1];
        if (above)
            return FAIL("%s: not a valid model: its nodes form a loop, or nest over %d deep", path,
                        MOST_NODE_DEPTH);
    }
    return true;
}

bool model_check_gltf(const model_import *job, const GByteArray *bytes) {
    size_t start = 0, length = bytes->len;
    if (job->kind == MODEL_GLB) {
        uint32_t stated = UINT32_MAX;
        start = GLB_JSON_START;
        if (length >= start) memcpy(&stated, bytes->data + GLB_JSON_LENGTH, sizeof stated);
        if (length < start || GUINT32_FROM_LE(stated) > length - start)
            return FAIL("%s: not a valid model: the file is cut off", job->path);
        length = GUINT32_FROM_LE(stated);
    }
    /* Some exporters write names in other encodings, which Assimp takes. */
    g_autofree char *text = g_utf8_make_valid((const char *)bytes->data + start, (gssize)length);
    json_error_t error;
    json_t *root =
        json_loads(text, JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &error);
    bool sound =
        root ? check_nodes(job->path, json_object_get(root, "nodes"))
             : FAIL("%s: not a valid model: line %d: %s", job->path, error.line, error.text);
    json_decref(root);
    return sound;
}
