/* Weft, a software renderer for screens with no GPU. This header includes all the others. */
#ifndef WEFT_WEFT_H
#define WEFT_WEFT_H

#include "camera.h"
#include "content.h"
#include "custom.h"
#include "draw.h"
#include "entity_node.h"
#include "frame.h"
#include "maths.h"
#include "mesh.h"
#include "model.h"
#include "nine_slice.h"
#include "pack.h"
#include "panel.h"
#include "particles.h"
#include "probe.h"
#include "queue.h"
#include "renderer.h"
#include "scene.h"
#include "shapes.h"
#include "surface.h"
#include "text.h"
#include "tilemap.h"
#include "view3.h"

#endif
