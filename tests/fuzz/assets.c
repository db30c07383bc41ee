/* Uses every asset of a pack, in ways that change from frame to frame. */
#include "fuzz.h"

#include <asset/records.h>

static weft_block bytes;
static weft_assets assets;

static weft_status open_pack(weft_renderer *renderer) {
    return weft_pack_open(renderer, bytes.data, bytes.size, &assets);
}

static void use_image(weft_renderer *renderer, weft_canvas *canvas, uint32_t index,
                      uint32_t frame) {
    weft_texture texture = weft_pack_texture(assets, index);
    weft_box source = weft_sheet_frame(renderer, texture, frame);
    weft_draw_sprite(canvas, &(weft_sprite){texture, source, {3, -1}, .flip_x = frame == 1});
    weft_draw_image(canvas, &(weft_image){texture,
                                          {30, 2, 51.5F, 13},
                                          {-0.5F, 0, 1.5F, 1},
                                          .filter = (weft_filter)(frame % 2),
                                          .wrap = (weft_wrap)(frame / 2)});
    weft_particle dot = {{60, 9}, 7, weft_rgb(255, 200, 90)};
    weft_draw_particles(canvas, &(weft_particles){&dot, 1, .texture = texture});
}

static void use_font(weft_renderer *renderer, weft_canvas *canvas, uint32_t index, uint32_t frame) {
    weft_text text = {
        weft_pack_font(assets, index), "AVAB \u00B0\u4E2D?\tTo\n\xFF-A", .at = {4, 20},
        .align = (weft_align)frame,    .wrap_width = frame * 20,         .scale = (uint8_t)frame};
    weft_text_metrics metrics;
    must(weft_measure_text(renderer, &text, &metrics) == WEFT_OK);
    weft_draw_text(canvas, &text);
}

static void use_map(weft_renderer *renderer, weft_canvas *canvas, uint32_t index, uint32_t frame) {
    weft_map map = weft_pack_map(assets, index);
    weft_map_info info;
    must(weft_map_query(renderer, map, &info) == WEFT_OK);
    weft_map_find_layer(renderer, map, "ground");
    for (uint32_t layer = 0; layer <= info.layers; layer++)
        weft_map_cell(renderer, map, layer, (int32_t)frame - 1, (int32_t)frame);
    weft_map_view view = {.scroll = {(float)frame * -3, -2}, .time_ms = frame * 150};
    view.wrap_x = view.wrap_y = frame == 2;
    if (frame == 2) view.scale = weft_scale_by(1.5F);
    weft_draw_map(canvas, &(weft_map_layers){map, .hidden_too = frame > 0, .view = view});
}

/* The frame reads the meshes in the pack, and has copied all else. */
static void use_model(weft_renderer *renderer, weft_canvas *canvas, uint32_t index,
                      uint32_t frame) {
    size_t size = weft_model_memory_needed(renderer, assets, index);
    weft_block memory = {malloc(size), size};
    weft_model model;
    weft_queue *queue = NULL;
    must(weft_queue_create(&(weft_queue_desc){.allocator = weft_system_allocator()}, &queue) ==
         WEFT_OK);
    weft_entity entity = {.transform = weft_move3(weft_xyz(0, 0, -1.5F - (float)frame * 4))};
    if (weft_model_open(renderer, assets, index, memory, &model) == WEFT_OK) {
        entity.slots = model.slots, entity.slot_count = model.slot_count;
        weft_queue_add(queue, &entity);
        weft_draw_queue(canvas, queue, &(weft_view3){0});
    }
    weft_queue_free(queue);
    free(memory.data);
}

static void use_assets(weft_renderer *renderer, weft_canvas *canvas, uint32_t frame) {
    for (uint32_t i = 0;; i++) {
        weft_asset_info info = weft_pack_asset(renderer, assets, i);
        assert(!*info.name || weft_pack_find(renderer, assets, info.name) <= i);
        switch (info.type) {
        case WEFT_ASSET_IMAGE: use_image(renderer, canvas, i, frame); break;
        case WEFT_ASSET_FONT: use_font(renderer, canvas, i, frame); break;
        case WEFT_ASSET_MAP: use_map(renderer, canvas, i, frame); break;
        case WEFT_ASSET_MODEL: use_model(renderer, canvas, i, frame); break;
        default: return;
        }
    }
}

bool draw_pack_every_way(const void *data, size_t size, bool may_differ) {
    bytes = (weft_block){exact_copy(data, size), size};
    weft_renderer *renderer = NULL;
    weft_config config = {.allocator = weft_system_allocator(), .limits.textures = 1};
    must(weft_renderer_create(&config, &renderer) == WEFT_OK);
    bool opens = open_pack(renderer) == WEFT_OK;
    weft_renderer_free(renderer);
    if (opens)
        draw_every_way(&(subject){open_pack, NULL, use_assets, may_differ},
                       weft_u32(((const weft_pack_record *)bytes.data)->checksum));
    free(bytes.data);
    return opens;
}
