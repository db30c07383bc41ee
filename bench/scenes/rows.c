#include "rows.h"

#include "figures.h"

#include <string.h>

const row rows[] = {
    {"fill", SCENE_FILLS, make_fills, .handicap = {1.43, 1.47}},
    {"fill_alpha", SCENE_ALPHA_FILLS, make_fills, .handicap = {1.57, 1.69}},
    {"sprites", SCENE_SPRITES, make_sprites, .handicap = {1.22, 1.06}},
    {"tint", SCENE_TINTED, make_sprites, .handicap = {1.47, 1.28}},
    {"rotozoom", SCENE_NEAREST, make_turned_sprites, {2.06, 2.06}, .stray_share = 0.005},
    {"bilinear", SCENE_BILINEAR, make_turned_sprites, {1.80, 1.62}, .stray_share = 0.005},
    {"text", SCENE_TEXT, make_text, .handicap = {1.65, 1.97}},
    {"particles", SCENE_PARTICLES, make_particles, {2.39, 2.32}, .stray_share = 0.01},
    {"tilemap", SCENE_TILES, make_tilemap, .handicap = {1.12, 1.08}},
    {"imgui", SCENE_UI, make_ui, {0, 1}, .stray_share = 0.0005, .outside_mean = true},
    {"torus", SCENE_TORUS, make_tori, {2.34, 1.75}, .stray_share = 0.003},
    {"torus_bilinear", SCENE_BILINEAR_TORUS, make_tori, {1.41, 1}, .stray_share = 0.003},
    {"field", SCENE_FIELD, make_tori, {1.71, 1.86}, .stray_share = 0.003},
    {"shapes", SCENE_SHAPES, make_shapes, {1, 1}, .stray_share = 0.03, .outside_mean = true},
    {"gradient", SCENE_GRADIENTS, make_gradients, {1, 1}, .outside_mean = true},
    {"nine_slice", SCENE_PANELS, make_panels, {1, 1}, .stray_share = 0.001, .outside_mean = true},
};

const size_t row_count = COUNT_OF(rows);

const row *find_row(const char *name) {
    for (size_t i = 0; i < row_count; i++) {
        if (strcmp(rows[i].name, name) == 0) return &rows[i];
    }
    return NULL;
}

scene make_scene(scope *owner, const row *entry, target_id screen, uint32_t seed) {
    scene work = {.kind = entry->kind, .target = &targets[screen], .seed = seed};
    work.backdrop = roll_color(&(dice){~seed}, 32);
    entry->make(owner, &work);
    return work;
}
