/* Tilesets made at run time. */
#include "asset/pack.h"
#include "asset/texture.h"
#include "asset/tiling.h"

#define MOST_TILES 65535
#define LARGEST_TILE 32767

/* How many tiles fit along one side of the texture. */
static uint32_t tiles_along(int32_t side, const weft_tileset_desc *desc, int32_t tile_side) {
    return (uint32_t)weft_max((side - desc->margin + desc->spacing) / (tile_side + desc->spacing),
                              0);
}

static bool count_frames(const weft_tileset_desc *desc, uint32_t tiles, uint32_t *frames) {
    for (uint32_t i = 0; i < desc->animation_count; i++) {
        weft_tile_animation a = desc->animations[i];
        *frames += a.frames;
        if (!a.frames || !a.frame_ms || a.tile - 1 >= tiles || a.tile - 1 + a.frames > tiles ||
            *frames > UINT16_MAX)
            return false;
    }
    return true;
}

static weft_tile_record *tiles_of(weft_tileset_state *state) {
    return (weft_tile_record *)(state + 1);
}

static void write_animations(weft_tile_record *tiles, weft_frame_record *frames,
                             const weft_tileset_desc *desc) {
    uint32_t next = 0;
    for (uint32_t i = 0; i < desc->animation_count; i++) {
        weft_tile_animation a = desc->animations[i];
        tiles[a.tile - 1].frame_count = a.frames;
        tiles[a.tile - 1].first_frame = weft_to_le16(next);
        for (uint32_t frame = 0; frame < a.frames; frame++)
            frames[next++] = (weft_frame_record){weft_to_le32(a.tile - 1 + frame),
                                                 weft_to_le32((int64_t)(frame + 1) * a.frame_ms)};
    }
}

static void write_tiling(weft_tileset_state *state, const weft_tileset_desc *desc, uint32_t columns,
                         uint32_t count) {
    int32_t width = desc->tile_width, height = desc->tile_height;
    uint32_t tiles_at = sizeof *state - offsetof(weft_tileset_state, tiling);
    state->tiling = (weft_tiling_record){
        .lattice = {weft_to_le16(width), weft_to_le16(height), weft_to_le16(width), weft_to_le16(0),
                    weft_to_le16((int64_t)height * 2), WEFT_ROWS_STRAIGHT, 0},
        /* Flipped about its diagonal, a tile that is not square leaves its cell. */
        .reach = {{0},
                  weft_to_le16(weft_max(width - height, 0)),
                  weft_to_le16(weft_max(height - width, 0)),
                  {0}},
        .tiles = {weft_to_le32(tiles_at), weft_to_le32(count)},
        .frames.offset = weft_to_le32(tiles_at + count * (uint32_t)sizeof(weft_tile_record))};
    weft_tile_record *tiles = tiles_of(state);
    for (uint32_t i = 0; i < count; i++) {
        int32_t u = desc->margin + (int32_t)(i % columns) * (width + desc->spacing);
        int32_t v = desc->margin + (int32_t)(i / columns) * (height + desc->spacing);
        tiles[i] = (weft_tile_record){weft_to_le16(u), weft_to_le16(v), WEFT_TILE_BLENDED, 0, {0}};
        state->extent = (weft_box){0, 0, u + width, v + height};
    }
    write_animations(tiles, (weft_frame_record *)(tiles + count), desc);
}

void weft_survey_tiles(weft_tileset_state *state, const weft_slot *texture,
                       const weft_texels *texels) {
    /* Pixels that may change in any frame are not worth a look, nor safe to trust. */
    bool restless = texture->unversioned || texture->kind == WEFT_SLOT_SURFACE;
    uint64_t content = restless ? 0 : texture->content;
    if (state->content == content) return;
    state->content = content;
    weft_tiling tiling = weft_tiling_in(&state->tiling);
    for (uint32_t i = 0; i < tiling.count; i++)
        tiles_of(state)[i].kind = restless && !texels->opaque
                                      ? WEFT_TILE_BLENDED
                                      : weft_tile_kind(texels, weft_tile_source(&tiling, i));
}

weft_status weft_tileset_create(weft_renderer *renderer, const weft_tileset_desc *desc,
                                weft_tileset *tileset) {
    if (!renderer || !desc || !tileset || (desc->animation_count && !desc->animations))
        return WEFT_ERROR_NULL;
    weft_texels texels;
    const weft_slot *texture = weft_find_texels(renderer, desc->texture, &texels);
    if (!texture) return WEFT_ERROR_UNKNOWN_TEXTURE;
    if (desc->tile_width - 1u >= LARGEST_TILE || desc->tile_height - 1u >= LARGEST_TILE)
        return WEFT_ERROR_BAD_GRID;
    uint32_t columns = tiles_along(texels.width, desc, desc->tile_width), frames = 0;
    uint64_t count = (uint64_t)columns * tiles_along(texels.height, desc, desc->tile_height);
    if (count == 0 || count > MOST_TILES) return WEFT_ERROR_BAD_GRID;
    if (!count_frames(desc, (uint32_t)count, &frames)) return WEFT_ERROR_BAD_ANIMATION;

    size_t size = sizeof(weft_tileset_state) + (size_t)count * sizeof(weft_tile_record) +
                  frames * sizeof(weft_frame_record);
    weft_tileset_state *state = weft_allocate(&renderer->heap, size);
    if (!state) return WEFT_ERROR_OUT_OF_MEMORY;
    weft_slot *slot = weft_take_slot_for(renderer, WEFT_SLOT_TILESET, 1);
    if (!slot) {
        weft_release(&renderer->heap, state, size);
        return WEFT_ERROR_OUT_OF_HANDLES;
    }
    *state = (weft_tileset_state){.size = size, .texture = desc->texture, .content = UINT64_MAX};
    write_tiling(state, desc, columns, (uint32_t)count);
    weft_survey_tiles(state, texture, &texels);
    slot->tileset = state;
    tileset->id = slot->id + WEFT_GENERATION_STEP;
    return WEFT_OK;
}

weft_slot *weft_find_tileset(const weft_renderer *renderer, weft_tileset tileset) {
    weft_slot *slot = weft_find_slot(renderer, tileset.id - WEFT_GENERATION_STEP);
    return slot && slot->kind == WEFT_SLOT_TILESET ? slot : NULL;
}

weft_status weft_tileset_free(weft_renderer *renderer, weft_tileset tileset) {
    if (!renderer) return WEFT_ERROR_NULL;
    weft_slot *slot = weft_find_tileset(renderer, tileset);
    if (!slot) return WEFT_ERROR_UNKNOWN_TILESET;
    if (weft_slot_in_use(renderer, slot)) return WEFT_ERROR_TEXTURE_IN_USE;
    slot->id = tileset.id;
    weft_release_texture(renderer, slot);
    return WEFT_OK;
}
