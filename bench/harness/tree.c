#include "tree.h"

#include "scenes/rows.h"
#include "timing.h"

#include <stdio.h>
#include <string.h>

/* Parents with no content, each with its sprites. */
enum { PARENTS = 100, CHILDREN = 99, NODES = PARENTS * (1 + CHILDREN), SPRITES = NODES - PARENTS };

typedef struct placed_sprite {
    weft_vec2 at;
    uint32_t kind;
} placed_sprite;

typedef struct player {
    const placed_sprite *sprites;
    weft_renderer *renderer;
    weft_texture textures[SPRITE_KINDS];
    weft_scene *tree;
} player;

static const weft_camera camera = {.anchor = WEFT_ANCHOR_TOP_LEFT, .clears = true};

static void draw_directly(void *state) {
    const player *self = state;
    weft_canvas *canvas = weft_frame_begin(self->renderer);
    weft_clear(canvas, camera.clear_color);
    for (const placed_sprite *s = self->sprites; s < self->sprites + SPRITES; s++)
        weft_draw_sprite(canvas, &(weft_sprite){.texture = self->textures[s->kind], .at = s->at});
    require_ok(weft_frame_end(self->renderer));
}

static void draw_tree(void *state) {
    const player *self = state;
    weft_draw_scene(weft_frame_begin(self->renderer), self->tree,
                    &(weft_scene_pass){.camera = &camera});
    require_ok(weft_frame_end(self->renderer));
}

static void build_tree(scope *owner, player *self) {
    size_t size = weft_scene_memory_needed(NODES);
    weft_block memory = {scope_allocate(owner, 1, size), size};
    require_ok(weft_scene_create(self->renderer, memory, &self->tree));
    for (const placed_sprite *first = self->sprites; first < self->sprites + SPRITES;
         first += CHILDREN) {
        weft_node parent, child;
        require_ok(
            weft_node_add(self->tree, (weft_node){0}, &(weft_node_desc){.at = first->at}, &parent));
        for (const placed_sprite *s = first; s < first + CHILDREN; s++) {
            weft_node_desc desc = {.at = {s->at.x - first->at.x, s->at.y - first->at.y}};
            require_ok(weft_node_add(self->tree, parent, &desc, &child));
            require_ok(weft_node_set_sprite(self->tree, child,
                                            &(weft_sprite){.texture = self->textures[s->kind]}));
        }
    }
}

static entrant start(scope *owner, const scene *work, const placed_sprite *sprites, weft_cpu cpu,
                     bool as_tree) {
    player *self = scope_allocate(owner, 1, sizeof *self);
    weft_pixels *screen = scope_allocate(owner, 1, sizeof *screen);
    *screen = new_screen(owner, work, work->target->format);
    weft_display display = weft_memory_display(screen);
    weft_config config = {.allocator = weft_system_allocator(),
                          .display = &display,
                          .cpu = cpu,
                          .frame.redraw = WEFT_REDRAW_ALL};
    self->renderer = new_renderer(owner, &config);
    self->sprites = sprites;
    for (size_t i = 0; i < SPRITE_KINDS; i++) {
        const weft_pixels *image = &work->sprites[i];
        weft_texture_desc desc = {image->format, SPRITE_SIDE, SPRITE_SIDE, image->data,
                                  .size = image->stride * SPRITE_SIDE};
        require_ok(weft_texture_create(self->renderer, &desc, &self->textures[i]));
    }
    if (as_tree) build_tree(owner, self);
    return (entrant){
        .draw = as_tree ? draw_tree : draw_directly, .state = self, .picture = *screen};
}

void compare_tree(scope *owner, target_id screen, const options *chosen) {
    scene work = make_scene(owner, find_row("sprites"), screen, chosen->seed);
    placed_sprite *sprites = scope_allocate(owner, SPRITES, sizeof *sprites);
    for (size_t i = 0; i < SPRITES; i++) {
        /* The row's sprites, over and over, each time a little farther on. */
        const item *like = &work.items[i % work.count];
        int32_t round = (int32_t)(i / work.count), right = round % 7, down = round / 7;
        sprites[i] = (placed_sprite){{(float)(like->box.x0 + right), (float)(like->box.y0 + down)},
                                     like->sprite};
    }
    entrant runners[2] = {start(owner, &work, sprites, chosen->weft.cpu, false),
                          start(owner, &work, sprites, chosen->weft.cpu, true)};
    timed field[2] = {{.runner = &runners[0]}, {.runner = &runners[1]}};
    take_turns(field, 2, 2 * chosen->rounds);
    const weft_pixels *picture = &runners[0].picture;
    if (memcmp(picture->data, runners[1].picture.data, picture->stride * (size_t)picture->height) !=
        0)
        fail("the scene and the direct calls drew different pictures");
    printf("%d nodes %s: %.1f us directly, %.1f us as a scene: %.2f times (target: at most 1.2)\n",
           NODES, work.target->name, field[0].median_us, field[1].median_us,
           field[1].median_us / field[0].median_us);
}
