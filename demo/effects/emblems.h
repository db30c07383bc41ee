/* The pictures of the effects scene. All are one colour, so that a tint gives each its own. */
#ifndef DEMO_EFFECTS_EMBLEMS_H
#define DEMO_EFFECTS_EMBLEMS_H

#include "art.h"

/* Ink functions for art_stencil. */
float emblem_star(float x, float y);
float emblem_gem(float x, float y);
float emblem_flower(float x, float y);

/* A pane of glass with a bright rim, to be cut in nine at EMBLEM_PANE_CORNER of its side. */
float emblem_pane(float x, float y);
#define EMBLEM_PANE_CORNER 0.46F

#endif
