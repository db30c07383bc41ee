/* A 3D view: one draw call among the 2D ones, with a depth buffer of its own. */
#ifndef WEFT_VIEW3_H
#define WEFT_VIEW3_H

#include "mesh3.h"

#define WEFT_MAX_LIGHTS 8

/* The least frame.scratch_bytes for each thread. docs/3d.md says how much is fast. */
#define WEFT_LEAST_SCRATCH 6144

/* The most that a batch takes: of frame.command_bytes in a frame, where a view takes 256 more and
 * each light and copied transform 48, or of the scratch on a surface. */
#define WEFT_BATCH3_BYTES 88

typedef struct weft_camera3 {
    weft_vec3 position;
    weft_vec3 target; /* what it looks at; where that is its position, it looks along -z */
    weft_vec3 up;     /* default +y */
    float fov;        /* vertical, in radians below pi; default 60 degrees */
    float height;     /* not 0: an orthographic camera that sees so many units from top to bottom */
    float near_plane; /* default 0.1 */
    float far_plane;  /* default 1000 */
} weft_camera3;

typedef enum weft_light_kind { WEFT_LIGHT_DIRECTIONAL, WEFT_LIGHT_POINT } weft_light_kind;

typedef struct weft_light {
    weft_light_kind kind;
    weft_color color;
    weft_vec3 direction; /* in which a directional light shines */
    weft_vec3 position;  /* of a point light */
    float range;         /* where a point light has faded out; left out, it does not fade */
} weft_light;

/* Linear in the distance along the camera's axis. There is none unless `end` is past `start`. */
typedef struct weft_fog {
    weft_color color;
    float start, end;
} weft_fog;

/* Instances of one mesh in one material. */
typedef struct weft_batch3 {
    const weft_mesh3 *mesh;
    const weft_material3 *material;    /* optional */
    const weft_transform3 *transforms; /* left out: one instance, where the mesh is */
    uint32_t count;                    /* of the transforms */
} weft_batch3;

typedef struct weft_view3_stats {
    uint64_t triangles_submitted;
    /* Sides that face the camera and reach a pixel's row and column, in the area that is redrawn.
     */
    uint64_t triangles_drawn;
    /* Some found no room in the scratch, and were culled again for each band. */
    bool short_of_scratch;
} weft_view3_stats;

typedef struct weft_view3 {
    weft_box viewport; /* left out, the whole canvas; it may reach outside */
    weft_camera3 camera;
    weft_color ambient;
    const weft_light *lights; /* with none and no ambient, a light shines from the camera */
    uint32_t light_count;
    weft_fog fog;
    const weft_batch3 *batches; /* drawn in order */
    size_t batch_count;
    bool lasting;            /* the transforms last until the frame ends, and are not copied */
    weft_view3_stats *stats; /* optional; must last the frame, and is complete when that ends */
} weft_view3;

/* Draws over what is there, so clear first or draw a sky. In a memory block it needs
 * frame.scratch_bytes. weft_last_failure has the position of a refused batch. */
WEFT_API weft_status weft_draw_view3(weft_canvas *canvas, const weft_view3 *view);

/* Where a point of the world lands in a viewport, with its distance along the camera's axis as z.
 * False if it is not between the near and far planes, or the camera is not valid. */
WEFT_API bool weft_project3(const weft_camera3 *camera, weft_box viewport, weft_vec3 point,
                            weft_vec3 *on_screen);

#endif
