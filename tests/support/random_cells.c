/* Text and tile layers, whose fonts and tilesets are the case's textures cut into cells. */
#include "random_parts.h"

static uint16_t cell_side(uint32_t side, uint32_t parts) {
    return (uint16_t)((side + parts - 1) / parts);
}

weft_tileset_desc random_tileset_desc(const random_texture *texture) {
    static const weft_tile_animation animation = {1, 2, 50};
    weft_tileset_desc desc = {texture->handle, cell_side(texture->layout.width, 3),
                              cell_side(texture->layout.height, 2), .animations = &animation};
    desc.animation_count = texture->layout.width >= desc.tile_width * 2U;
    return desc;
}

void make_text(random_case *scene, random_call *call) {
    static const char letters[] = "AAABBCCDDEF?g0  \n";
    random_source *source = &scene->source;
    weft_text *text = &call->text.desc;
    *text = (weft_text){.tint = choose_tint(scene)};
    if (!random_one_in(source, 3)) {
        call->texture = (int32_t)random_below(source, RANDOM_TEXTURES);
        const raw_layout *layout = &scene->textures[call->texture].layout;
        text->font.cell_width = cell_side(layout->width, random_below(source, 4) + 1);
        text->font.cell_height = cell_side(layout->height, random_below(source, 2) + 1);
        text->font.first = 'A';
    }
    text->at = choose_point(scene);
    text->length = random_below(source, sizeof call->text.letters) + 1;
    for (size_t i = 0; i < text->length; i++)
        call->text.letters[i] = letters[random_below(source, sizeof letters - 1)];
    text->align = (weft_align)random_below(source, WEFT_ALIGN_RIGHT + 1);
    text->valign = (weft_valign)random_below(source, WEFT_VALIGN_BASELINE + 1);
    text->line_gap = (int8_t)random_between(source, -1, 2);
    if (random_one_in(source, 3)) text->scale = (uint8_t)random_below(source, 4);
}

weft_status run_text(random_case *scene, const random_call *call, weft_canvas *canvas) {
    weft_text text = call->text.desc;
    text.utf8 = call->text.letters;
    if (call->texture != RANDOM_NONE) text.font.id = scene->textures[call->texture].handle.id;
    return weft_draw_text(canvas, &text);
}

static weft_map_view choose_view(random_case *scene) {
    static const float scales[] = {0.5F, 0.75F, 1.5F, 2, 3};
    random_source *source = &scene->source;
    weft_map_view view = {.tint = choose_tint(scene)};
    view.at.x = random_position(source, -4, scene->width / 2);
    view.at.y = random_position(source, -4, scene->height / 2);
    view.wrap_x = random_one_in(source, 2);
    view.wrap_y = random_one_in(source, 2);
    view.scroll.x = (float)random_between(source, 0, view.wrap_x ? 900 : 20) / 4;
    view.scroll.y = (float)random_between(source, view.wrap_y ? -900 : 0, 20) / 4;
    if (random_one_in(source, 4)) view.parallax = weft_scale_xy(0.5F, 2);
    if (random_one_in(source, 3)) view.scale = weft_scale_by(RANDOM_PICK(source, scales));
    view.time_ms = random_bits(source);
    /* The sum of this and the scroll is then exact, however they are wrapped. */
    view.at = (weft_vec2){(float)(int32_t)(view.at.x * 256) / 256,
                          (float)(int32_t)(view.at.y * 256) / 256};
    return view;
}

void make_tiles(random_case *scene, random_call *call) {
    random_source *source = &scene->source;
    weft_tiles *tiles = &call->tiles.desc;
    call->texture = (int32_t)random_below(source, RANDOM_TEXTURES);
    *tiles = (weft_tiles){.view = choose_view(scene)};
    tiles->cell_type = (weft_cell_type)random_below(source, WEFT_CELL_32 + 1);
    tiles->columns = random_below(source, RANDOM_LAYER_SIDE) + 1;
    tiles->rows = random_below(source, RANDOM_LAYER_SIDE) + 1;
    for (size_t i = 0; i < COUNT_OF(call->tiles.cells); i++) {
        call->tiles.cells[i] = random_below(source, random_one_in(source, 2) ? 8 : 3);
        if (tiles->cell_type != WEFT_CELL_8 && random_one_in(source, 3))
            call->tiles.cells[i] |= random_below(source, 8) * WEFT_TILE_FLIP_DIAGONAL;
    }
}

weft_status run_tiles(random_case *scene, const random_call *call, weft_canvas *canvas) {
    uint8_t bytes[COUNT_OF(call->tiles.cells)];
    uint16_t halves[COUNT_OF(bytes)];
    for (size_t i = 0; i < COUNT_OF(bytes); i++) {
        bytes[i] = (uint8_t)call->tiles.cells[i];
        halves[i] = (uint16_t)(call->tiles.cells[i] | call->tiles.cells[i] >> 16);
    }
    const void *by_type[] = {bytes, halves, call->tiles.cells};
    weft_tiles tiles = call->tiles.desc;
    tiles.cells = by_type[tiles.cell_type];
    tiles.tileset = scene->textures[call->texture].tileset;
    return weft_draw_tiles(canvas, &tiles);
}
