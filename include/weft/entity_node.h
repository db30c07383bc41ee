/* 3D in a scene's tree: nodes that hold entities, and nodes that show them. */
#ifndef WEFT_ENTITY_NODE_H
#define WEFT_ENTITY_NODE_H

#include "queue.h"
#include "scene.h"

/* Adds the entity to the queue until the node is removed or gets other content, which must happen
 * before the queue is freed. The node then sets its `transform` and `hidden`: it is placed within
 * the nearest such node above it, and hidden with any node above it. 2D poses do not move it.
 * With no entity and no queue, the node only places those below it. */
WEFT_API weft_status weft_node_set_entity(weft_scene *scene, weft_node node, weft_queue *queue,
                                          weft_entity *entity);

/* For a node that has been through weft_node_set_entity. At first it changes nothing. */
WEFT_API weft_status weft_node_place3(weft_scene *scene, weft_node node,
                                      const weft_transform3 *transform);

/* Draws the queue in the node's turn among the 2D ones. `view` must last, and may change between
 * passes. Its viewport moves and scales with the node; left out, it is the pass's. */
WEFT_API weft_status weft_node_set_view3(weft_scene *scene, weft_node node, weft_queue *queue,
                                         const weft_view3 *view);

#endif
