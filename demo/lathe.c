#include "lathe.h"

/* Of a patch of cells, whose vertices then just fill a cluster. */
enum { PATCH = 7 };

static size_t padded(size_t size) {
    return (size + 7) / 8 * 8;
}

static bool has_room(art_shop *shop, size_t size) {
    if (shop->status == WEFT_OK && padded(size) > (size_t)(shop->end - shop->next))
        shop->status = WEFT_ERROR_OUT_OF_MEMORY;
    return shop->status == WEFT_OK;
}

void *art_take(art_shop *shop, size_t size) {
    if (!has_room(shop, size)) return NULL;
    shop->next += padded(size);
    return shop->next - padded(size);
}

static void *borrow(art_shop *shop, size_t size) {
    return has_room(shop, size) ? shop->end -= padded(size) : NULL;
}

static weft_vec3 normal_at(art_lathe lathe, uint32_t step, weft_vec2 around) {
    art_ring first = lathe.ring(0, lathe.steps), last = lathe.ring(lathe.steps, lathe.steps);
    bool closed = art_abs(first.radius - last.radius) + art_abs(first.y - last.y) < 1e-4F;
    art_ring before = lathe.ring(step ? step - 1 : closed ? lathe.steps - 1 : 0, lathe.steps);
    art_ring after = lathe.ring(step < lathe.steps ? step + 1 : closed ? 1 : step, lathe.steps);
    float out = after.y - before.y;
    return weft_xyz(out * around.y, before.radius - after.radius, out * around.x);
}

static void join_cells(art_lathe lathe, uint16_t *indices) {
    uint32_t row = lathe.steps + 1;
    for (uint32_t first = 0; first < lathe.steps; first += PATCH) {
        for (uint32_t side = 0; side < lathe.sides; side++) {
            for (uint32_t step = first; step < first + PATCH && step < lathe.steps; step++) {
                const uint32_t corners[] = {0, row, row + 1, 0, row + 1, 1};
                for (int i = 0; i < 6; i++) *indices++ = (uint16_t)(side * row + step + corners[i]);
            }
        }
    }
}

static weft_mesh3 build(art_shop *shop, const weft_mesh3_desc *desc) {
    weft_mesh3 mesh = {0};
    size_t size = weft_mesh3_memory_needed(desc);
    void *bytes = art_take(shop, size);
    if (bytes) shop->status = weft_mesh3_build(desc, (weft_block){bytes, size}, &mesh);
    return mesh;
}

weft_mesh3 art_turn(art_shop *shop, art_lathe lathe) {
    size_t count = (size_t)(lathe.sides + 1) * (lathe.steps + 1);
    size_t index_count = (size_t)lathe.sides * lathe.steps * 6;
    uint8_t *end = shop->end;
    weft_vec3 *positions = borrow(shop, count * sizeof *positions);
    weft_vec3 *normals = lathe.smooth ? borrow(shop, count * sizeof *normals) : NULL;
    weft_vec2 *uvs = borrow(shop, count * sizeof *uvs);
    uint16_t *indices = borrow(shop, index_count * sizeof *indices);
    if (!positions || !uvs || !indices) return (weft_mesh3){0};
    for (uint32_t i = 0; i < count; i++) {
        uint32_t side = i / (lathe.steps + 1), step = i % (lathe.steps + 1);
        float share = (float)side / (float)lathe.sides;
        weft_vec2 around = weft_sincos(2 * WEFT_PI * art_fraction(share * lathe.turns));
        art_ring ring = lathe.ring(step, lathe.steps);
        positions[i] = weft_xyz(ring.radius * around.y, ring.y, ring.radius * around.x);
        uvs[i] = (weft_vec2){share * lathe.repeats, ring.v};
        if (normals) normals[i] = normal_at(lathe, step, around);
    }
    join_cells(lathe, indices);
    weft_mesh3_desc desc = {positions, normals, uvs,         NULL,
                            count,     indices, index_count, WEFT_INDEX_16};
    weft_mesh3 mesh = build(shop, &desc);
    shop->end = end;
    return mesh;
}

weft_mesh3 art_floor(art_shop *shop, weft_rect area, float repeats) {
    static const uint16_t indices[] = {0, 2, 3, 0, 3, 1};
    weft_vec3 positions[4];
    weft_vec2 uvs[4];
    for (int i = 0; i < 4; i++) {
        positions[i] = weft_xyz(i & 1 ? area.x1 : area.x0, 0, i & 2 ? area.y1 : area.y0);
        uvs[i] = (weft_vec2){positions[i].x * repeats, positions[i].z * repeats};
    }
    return build(shop,
                 &(weft_mesh3_desc){positions, NULL, uvs, NULL, 4, indices, 6, WEFT_INDEX_16});
}

weft_material3 art_wrap(art_shop *shop, art_skin skin) {
    weft_material3 material = {.filter = skin.fine ? WEFT_FILTER_BILINEAR : WEFT_FILTER_NEAREST,
                               .wrap = WEFT_WRAP_REPEAT,
                               .mipmaps = skin.mipmaps};
    weft_format format = skin.fine ? WEFT_FORMAT_RGBA8888 : WEFT_FORMAT_RGB565BE;
    uint32_t rows = skin.mipmaps ? weft_mipmap_sheet_height(skin.height) : skin.height;
    size_t stride = (size_t)skin.width * weft_format_bits(format) / 8;
    weft_pixels pixels = {art_take(shop, stride * rows), stride, skin.width, (int32_t)rows, format};
    if (!pixels.data) return material;
    for (int32_t y = 0; y < skin.height; y++)
        for (int32_t x = 0; x < skin.width; x++)
            weft_set_pixel(&pixels, x, y,
                           skin.color(((float)x + 0.5F) / (float)skin.width,
                                      ((float)y + 0.5F) / (float)skin.height));
    if (skin.mipmaps) weft_make_mipmaps(&pixels);
    weft_texture_desc desc = {format, skin.width, rows, pixels.data, stride * rows, .version = 1};
    shop->status = weft_texture_borrow(shop->renderer, &desc, &material.texture);
    return material;
}
