/* Results. A refused call changes nothing, and nothing aborts. */
#ifndef WEFT_STATUS_H
#define WEFT_STATUS_H

#include "api.h"

/* clang-format off */
#define WEFT_STATUSES(X) \
    X(OK, "no error") \
    X(ERROR_NULL, "a required pointer or callback is null") \
    X(ERROR_BAD_ENUM, "a format, mode or option is not one of its listed values") \
    X(ERROR_BAD_CONFIG, "a number in the configuration is outside its documented range") \
    X(ERROR_NO_MEMORY_SOURCE, "the configuration needs either a memory block or an allocator") \
    X(ERROR_OUT_OF_MEMORY, "the memory block is too small, or the allocator failed") \
    X(ERROR_CPU_UNSUPPORTED, "this processor or build lacks the requested instruction set") \
    X(ERROR_ZERO_SIZE, "a texture's width and height must be at least 1") \
    X(ERROR_SIDE_TOO_LONG, "a side is over the limit for textures or surfaces") \
    X(ERROR_SIZE_OVERFLOW, "the size in bytes is too large to address") \
    X(ERROR_TOO_MANY_PIXELS, "the surface has more pixels than limits.surface_pixels") \
    X(ERROR_DATA_LENGTH, "the length of the pixel data does not fit its size, stride and format") \
    X(ERROR_MISALIGNED, "pixels used in place must be aligned to their size, in every row") \
    X(ERROR_PALETTE, "an indexed texture needs a palette of 1 to 256 colours") \
    X(ERROR_TEXTURE_BUDGET, "the textures would take more than limits.texture_bytes") \
    X(ERROR_OUT_OF_HANDLES, "all of limits.textures are in use") \
    X(ERROR_UNKNOWN_TEXTURE, "the texture was freed, never made, or belongs to another renderer") \
    X(ERROR_UNKNOWN_SURFACE, "the surface was freed, never made, or belongs to another renderer") \
    X(ERROR_REGION_OUTSIDE, "the region does not lie inside the texture") \
    X(ERROR_NOT_OWNED, "the texture's pixels belong to the caller or to a surface") \
    X(ERROR_NOT_BORROWED, "only a borrowed texture takes a content version") \
    X(ERROR_TEXTURE_IN_USE, "the open frame has drawn this texture; change or free it afterwards") \
    X(ERROR_TEXTURE_IS_TARGET, "a surface cannot be drawn onto itself") \
    X(ERROR_NOT_FINITE, "a coordinate, texture coordinate, scale or angle is NaN or infinite") \
    X(ERROR_BARE_SCALE, "a scale must be made with weft_scale_by or weft_scale_xy") \
    X(ERROR_INDEX_COUNT, "the number of indices is not a multiple of 3") \
    X(ERROR_INDEX_RANGE, "an index names a vertex that the mesh does not have") \
    X(ERROR_NOT_A_PACK, "the data does not begin as a pack does") \
    X(ERROR_PACK_TRUNCATED, "the pack is cut short") \
    X(ERROR_PACK_CORRUPT, "the pack is corrupt; bake it again") \
    X(ERROR_PACK_TOO_NEW, "the pack was baked by a newer Weft") \
    X(ERROR_PACK_MISALIGNED, "a pack must be aligned to 4 bytes") \
    X(ERROR_UNKNOWN_PACK, "the pack was closed, never opened, or belongs to another renderer") \
    X(ERROR_UNKNOWN_FONT, "the handle is not a font of one of this renderer's open packs") \
    X(ERROR_UNKNOWN_MAP, "the handle is not a map of one of this renderer's open packs") \
    X(ERROR_UNKNOWN_LAYER, "the map does not have that many layers") \
    X(ERROR_UNKNOWN_TILESET, "the tileset was freed, never made, or belongs to another renderer") \
    X(ERROR_BAD_GRID, "the texture holds no cell of that size, or more than 65,535 tiles") \
    X(ERROR_BAD_ANIMATION, "an animation has no frames or no duration, or runs past the last tile") \
    X(ERROR_MAP_TOO_LARGE, "a side of the layer is over WEFT_MAX_MAP_SIDE pixels") \
    X(ERROR_BAD_CAMERA, "the camera's height is negative, or too small for its position") \
    X(ERROR_UNKNOWN_NODE, "the node was removed, never added, or belongs to another scene") \
    X(ERROR_SCENE_FULL, "the scene's memory holds no more nodes") \
    X(ERROR_SCENE_BUSY, "a scene cannot be changed or drawn from one of its own callbacks") \
    X(ERROR_NODE_CYCLE, "a node cannot be put below itself") \
    X(ERROR_CONTENT_TOO_LARGE, "the content is over WEFT_MAX_CONTENT_BYTES or WEFT_MAX_NODE_POINTS") \
    X(ERROR_SHAPE_TOO_LARGE, "a shape's coordinate, radius, width or number of points is over its limit") \
    X(ERROR_STOPS, "a gradient needs 1 to WEFT_MAX_STOPS stops, in order from 0 to 1") \
    X(ERROR_BORDER, "a nine-slice border must leave at least one texel between its sides") \
    X(ERROR_STRIDE, "a stride must be a multiple of 4, and at least the size of an item") \
    X(ERROR_NOT_SPLITTABLE, "a command that cannot be split cannot touch a rounded clip's corner") \
    X(ERROR_CLIP_OVERFLOW, "more than WEFT_MAX_CLIPS clips, or WEFT_MAX_ROUNDED_CLIPS rounded ones, were pushed") \
    X(ERROR_CLIP_UNDERFLOW, "a clip was popped that was never pushed") \
    X(ERROR_NOT_BEGUN, "the canvas is not between a begin and an end") \
    X(ERROR_FRAME_OPEN, "the call is not allowed between weft_frame_begin and weft_frame_end") \
    X(ERROR_NO_DISPLAY, "frames need a display") \
    X(ERROR_BAD_DISPLAY, "the display's size, alignment or number of buffers is not valid") \
    X(ERROR_COMMANDS_DROPPED, "the command buffer is full; raise frame.commands or frame.command_bytes") \
    X(ERROR_NEEDS_WHOLE_FRAMES, "this needs whole frames, and the renderer draws in strips") \
    X(ERROR_NEEDS_SLOW_MEMORY, "in strips, a frame that does not clear, or a command that cannot be split, needs frame.slow_memory to hold a whole frame") \
    X(ERROR_UNKNOWN_PANEL, "no panel preset has this name") \
    X(ERROR_BAD_PANEL, "the panel's glass does not fit its memory or alignment, or its rotation or start-up table is not valid") \
    X(ERROR_PANEL_UNSUPPORTED, "the panel does not take 12-bit pixels or a quad bus, or has no way to dim") \
    X(ERROR_BUS_FAILED, "the panel's bus could not be set up, or failed a command") \
    X(ERROR_NO_SCRATCH, "frame.scratch_bytes is too small for a 3D view: each thread needs WEFT_LEAST_SCRATCH, and a surface WEFT_BATCH3_BYTES for each batch too") \
    X(ERROR_BAD_MESH, "the bytes of the 3D mesh are cut short, damaged or of another version") \
    X(ERROR_MESH_MISALIGNED, "the bytes of a 3D mesh must be aligned to 4") \
    X(ERROR_TOO_MANY_TRIANGLES, "the mesh has more than WEFT_MAX_MESH3_TRIANGLES triangles") \
    X(ERROR_TOO_MANY_LIGHTS, "the view has more than WEFT_MAX_LIGHTS lights") \
    X(ERROR_BAD_CAMERA3, "the camera needs near < far, and either a height above 0 or 0 < near and 0 < fov < pi") \
    X(ERROR_BAD_VIEWPORT, "the viewport reaches more than 65536 pixels from the canvas's origin") \
    X(ERROR_BAD_MIPMAPS, "a sheet of mipmaps must have a height from weft_mipmap_sheet_height") \
    X(ERROR_BLOCK_MISALIGNED, "the memory block must be aligned to 8 bytes") \
    X(ERROR_UNKNOWN_MODEL, "the asset is not a model of one of this renderer's open packs") \
    X(ERROR_NOT_ENTITY_NODE, "the node was removed, or has not been through weft_node_set_entity") \
    X(ERROR_EMPTY_ENTITY, "an entity needs a slot, and each slot a level of detail") \
    X(ERROR_ALREADY_QUEUED, "the entity, or one of its slots, is in a queue already") \
    X(ERROR_NOT_QUEUED, "the entity is not in this queue, or has moved since it was added") \
    X(ERROR_QUEUE_BAKING, "a strategy must not change its queue while it bakes") \
    X(ERROR_NOT_BAKING, "only a strategy that is baking may call this") \
    X(ERROR_DISPLAY_FAILED, "the display failed a transfer; the area is sent with the next frame")
/* clang-format on */

/* WEFT_OK, WEFT_ERROR_NULL and so on, as listed above with their messages. */
typedef enum weft_status {
#define WEFT_STATUS_CONSTANT(name, message) WEFT_##name,
    WEFT_STATUSES(WEFT_STATUS_CONSTANT)
#undef WEFT_STATUS_CONSTANT
} weft_status;

/* The constant's name, such as "WEFT_ERROR_NULL". Never null. */
WEFT_API const char *weft_status_name(weft_status status);

/* The cause, in words. Never null. */
WEFT_API const char *weft_status_message(weft_status status);

#endif
