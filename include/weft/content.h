/* What a node of a scene holds. Each call replaces the node's content with a copy of a descriptor,
 * whose coordinates are in the node's own space. What the descriptor points to is not copied: it
 * must last while the node holds it, and may change between passes. A descriptor that its draw call
 * refuses is reported when the scene is drawn. */
#ifndef WEFT_CONTENT_H
#define WEFT_CONTENT_H

#include "custom.h"
#include "nine_slice.h"
#include "particles.h"
#include "scene.h"
#include "shapes.h"
#include "text.h"
#include "tilemap.h"

/* The sprite's `source` is frame 0, and the others follow it along the rows of the texture. With no
 * source, the frames are those of weft_sheet_frame. */
typedef struct weft_animation {
    uint32_t start_ms; /* the pass's time at which it shows its first frame */
    uint16_t first, frames, frame_ms;
    bool once; /* it stays on its last frame */
} weft_animation;

/* The frame to show at a time. It is the first before the start, or with no frames or duration. */
WEFT_API uint32_t weft_animation_frame(const weft_animation *animation, uint32_t time_ms);

WEFT_API weft_status weft_node_set_sprite(weft_scene *scene, weft_node node,
                                          const weft_sprite *sprite);
WEFT_API weft_status weft_node_set_animation(weft_scene *scene, weft_node node,
                                             const weft_sprite *sprite,
                                             const weft_animation *animation);

/* Text stays upright, and its scale is rounded to a whole number. */
WEFT_API weft_status weft_node_set_text(weft_scene *scene, weft_node node, const weft_text *text);

/* Tiles stay upright, and take the pass's time. The camera adds to their scroll, so their parallax
 * applies to it. */
WEFT_API weft_status weft_node_set_tiles(weft_scene *scene, weft_node node,
                                         const weft_tiles *tiles);
WEFT_API weft_status weft_node_set_map(weft_scene *scene, weft_node node,
                                       const weft_map_layers *layers);

/* A panel stays upright about its centre. */
WEFT_API weft_status weft_node_set_nine_slice(weft_scene *scene, weft_node node,
                                              const weft_nine_slice *panel);

/* Its particles are in the node's space. Stepping it is left to you. */
WEFT_API weft_status weft_node_set_emitter(weft_scene *scene, weft_node node,
                                           const weft_emitter *emitter, weft_blend blend);

#define WEFT_MAX_NODE_POINTS 64 /* of a polyline or a polygon */

/* Rectangles, shadows, ellipses and patterns stay upright about their centres. Radii and widths
 * take the larger of the node's two scales. */
WEFT_API weft_status weft_node_set_rectangle(weft_scene *scene, weft_node node,
                                             const weft_rectangle *shape);
WEFT_API weft_status weft_node_set_shadow(weft_scene *scene, weft_node node,
                                          const weft_shadow *shape);
WEFT_API weft_status weft_node_set_circle(weft_scene *scene, weft_node node,
                                          const weft_circle *shape);
WEFT_API weft_status weft_node_set_ellipse(weft_scene *scene, weft_node node,
                                           const weft_ellipse *shape);
WEFT_API weft_status weft_node_set_arc(weft_scene *scene, weft_node node, const weft_arc *shape);
WEFT_API weft_status weft_node_set_line(weft_scene *scene, weft_node node, const weft_line *shape);
WEFT_API weft_status weft_node_set_polyline(weft_scene *scene, weft_node node,
                                            const weft_polyline *shape);
WEFT_API weft_status weft_node_set_polygon(weft_scene *scene, weft_node node,
                                           const weft_polygon *shape);

/* A command of your own, whose `bounds` move and scale with the node. Set it again with a new
 * version when its pixels change. */
WEFT_API weft_status weft_node_set_custom(weft_scene *scene, weft_node node,
                                          const weft_custom *custom);

#define WEFT_MAX_CONTENT_BYTES (80 + 4 * sizeof(void *))

/* A kind of content. Those above are made in the same way as yours. */
typedef struct weft_content_kind {
    const char *name; /* in profiles */
    /* Makes the draw calls, at visit->pose. */
    weft_status (*draw)(const weft_visit *visit, const void *content);
    /* Optional; called when the content is replaced or its node removed. */
    void (*release)(void *content);
} weft_content_kind;

typedef struct weft_content {
    const weft_content_kind *kind; /* it must last; left out, the node is emptied */
    const void *data;              /* copied, and then aligned to 8 bytes */
    size_t size;                   /* up to WEFT_MAX_CONTENT_BYTES */
    /* Nothing that it draws is farther than this from the node's origin, in the node's units. Left
     * out, it is culled only with its clip. */
    float reach;
} weft_content;

WEFT_API weft_status weft_node_set_content(weft_scene *scene, weft_node node,
                                           const weft_content *content);

/* The node's copy of its content, or null unless that is of this kind. */
WEFT_API void *weft_node_content(weft_scene *scene, weft_node node, const weft_content_kind *kind);

#endif
