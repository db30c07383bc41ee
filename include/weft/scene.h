/* Scenes: a tree of nodes that makes the draw calls for you. docs/scenes.md is the guide, and
 * content.h has what nodes can hold. */
#ifndef WEFT_SCENE_H
#define WEFT_SCENE_H

#include "camera.h"
#include "canvas.h"
#include "memory.h"
#include "probe.h"

#define WEFT_MAX_NODES 1048575

/* It lives in the caller's block and owns nothing else, so there is nothing to free. */
typedef struct weft_scene weft_scene;

/* A handle. Once removed it is never valid again, and only its own scene accepts it. Zero is no
 * node, which as a parent means the top of the tree. */
typedef struct weft_node {
    uint64_t id;
} weft_node;

/* The block, aligned to 8 bytes, that holds this many nodes; 0 past WEFT_MAX_NODES. */
WEFT_API size_t weft_scene_memory_needed(uint32_t nodes);

/* The scene has as many nodes as fit, and draws only on this renderer's canvases. */
WEFT_API weft_status weft_scene_create(weft_renderer *renderer, weft_block memory,
                                       weft_scene **scene);

/* Where a node has ended up on the canvas, through its ancestors and the camera. */
typedef struct weft_pose {
    weft_vec2 at, scale;
    float angle;
    weft_tint tint;
} weft_pose;

/* A point of the node's own space, on the canvas. */
WEFT_API weft_vec2 weft_pose_point(const weft_pose *pose, weft_vec2 point);

typedef struct weft_sort_item {
    weft_node node;
    const weft_pose *pose;
    void *user; /* the node's */
} weft_sort_item;

/* Whether `a` is drawn before `b`. */
typedef bool (*weft_sort_callback)(const weft_sort_item *a, const weft_sort_item *b);

/* A sort callback for a world seen from above: what is lower on the screen is in front. */
WEFT_API bool weft_sort_by_y(const weft_sort_item *a, const weft_sort_item *b);

/* Nodes are drawn by layer, then by order, then by their group's callback, and then in tree order:
 * a parent before its children, and those from the oldest on. */
typedef struct weft_node_desc {
    /* The node's space is scaled, then rotated, then moved to `at` in its parent's. Scales multiply
     * and angles add, so nothing is ever sheared. */
    weft_vec2 at;
    weft_scale scale;
    float angle;
    weft_tint tint; /* multiplies its parent's */
    int16_t layer;  /* adds to its parent's, within a group */
    int16_t order;  /* the same */
    uint8_t tags;   /* bits of your own, added to its parent's, by which a pass picks nodes */
    bool hidden;    /* with all that is below it */
    bool pinned;    /* `at` counts from the viewport's `anchor`, wherever the camera is */
    bool clips;     /* it and all below it, to the upright box around `clip` */
    /* All that is below it is sorted apart, and drawn as one with it, after its own content. */
    bool group;
    weft_anchor anchor;
    weft_rect clip;          /* in its own space */
    weft_sort_callback sort; /* given, the node is a group */
    void *user;
} weft_node_desc;

/* Adds an empty node as the last child. `desc` may be null. On failure, `*node` is refused by every
 * call, also as a parent. */
WEFT_API weft_status weft_node_add(weft_scene *scene, weft_node parent, const weft_node_desc *desc,
                                   weft_node *node);

/* Removes the node and all that is below it. */
WEFT_API weft_status weft_node_remove(weft_scene *scene, weft_node node);

/* Makes it the last child of `parent`, which must not be the node or lie below it. */
WEFT_API weft_status weft_node_set_parent(weft_scene *scene, weft_node node, weft_node parent);

WEFT_API weft_status weft_node_get(const weft_scene *scene, weft_node node, weft_node_desc *desc);
WEFT_API weft_status weft_node_set(weft_scene *scene, weft_node node, const weft_node_desc *desc);

/* These change one field of the description. */
WEFT_API weft_status weft_node_move(weft_scene *scene, weft_node node, weft_vec2 at);
WEFT_API weft_status weft_node_rotate(weft_scene *scene, weft_node node, float angle);
WEFT_API weft_status weft_node_scale(weft_scene *scene, weft_node node, weft_scale scale);
WEFT_API weft_status weft_node_tint(weft_scene *scene, weft_node node, weft_tint tint);
WEFT_API weft_status weft_node_show(weft_scene *scene, weft_node node, bool shown);

/* What hooks and kinds of content are told about the node that is being drawn. */
typedef struct weft_visit {
    weft_canvas *canvas;
    weft_renderer *renderer;
    const struct weft_scene_pass *pass;
    weft_view view;
    /* These are zero in `begin` and `end`. */
    weft_node node;
    void *user; /* the node's */
    weft_pose pose;
    bool pinned; /* it, or a node above it */
} weft_visit;

/* One drawing of a scene. Draw several for a shadow pass, a minimap or a split screen. Hooks may
 * draw, but the scene refuses changes until the pass has ended. */
typedef struct weft_scene_pass {
    const weft_camera *camera; /* left out, the scene is in the canvas's pixels */
    uint32_t time_ms;          /* for animated sprites and tiles */
    uint8_t only_tags;         /* given, a node is drawn only if it has one of them */
    uint8_t skip_tags;
    weft_sort_callback sort; /* for the nodes that are in no group */

    void (*begin)(const weft_visit *visit); /* after the clear, inside the viewport's clip */
    /* May change the pose, for this node's content alone. Returning false leaves it out. With
     * this hook, nodes are culled by their draw calls, since it may move them into sight. */
    bool (*before_node)(weft_visit *visit);
    void (*after_node)(const weft_visit *visit);
    void (*end)(const weft_visit *visit);
    void *user;
} weft_scene_pass;

/* Makes the scene's draw calls, in its order, on a frame or a surface. It needs room for two more
 * clips. Returns the first failure, and draws the other nodes even then. `pass` may be null. */
WEFT_API weft_status weft_draw_scene(weft_canvas *canvas, weft_scene *scene,
                                     const weft_scene_pass *pass);

typedef struct weft_scene_stats {
    uint32_t nodes, capacity;
    /* In the last pass. A node whose clip leaves nothing counts once, for all that is below it. */
    uint32_t drawn, culled;
} weft_scene_stats;

WEFT_API weft_scene_stats weft_scene_query(const weft_scene *scene);

/* From now on, tells `count` how long each node's draw calls took by the renderer's
 * config.clock_ns, under the name of its kind of content. Null ends that. */
WEFT_API weft_status weft_scene_set_profiler(
    weft_scene *scene, void (*count)(void *user, const char *kind, uint32_t ns), void *user);

/* The same, into the probe's profile, and only while that is asked for. */
WEFT_API weft_status weft_scene_set_probe(weft_scene *scene, weft_probe *probe);

#endif
