/* The scenes of shapes, gradients, nine-slice panels and particles. */
#ifndef BENCH_FIGURES_H
#define BENCH_FIGURES_H

#include "scene.h"

enum { DOT_SIDE = 8, PANEL_BORDER = 8, STAR_POINTS = 10, GRADIENT_STOPS = 3, SLICES = 9 };

/* What an item's `sprite` means in the scene of shapes. Each fits the item's box. */
enum { FIGURE_DISC, FIGURE_CARD, FIGURE_RING, FIGURE_LINE, FIGURE_STAR, FIGURE_KINDS };
enum { CARD_RADIUS = 6, STROKE_WIDTH = 3 };

void make_particles(scope *owner, scene *work);
void make_shapes(scope *owner, scene *work);
void make_gradients(scope *owner, scene *work);
void make_panels(scope *owner, scene *work);

float item_radius(const item *shape);

/* A line joins points 0 and 4. */
weft_vec2 star_point(const item *shape, int32_t index);

/* The gradient points into `stops`. */
weft_gradient item_gradient(const item *shape, weft_stop stops[GRADIENT_STOPS]);

/* One of the nine pieces of a panel, or of its picture. */
weft_box slice_of(weft_box whole, int32_t index);

#endif
