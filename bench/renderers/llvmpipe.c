/* Mesa's llvmpipe on one thread, through OSMesa. It draws to a texture, because OSMesa would add a
 * copy of its own window to every frame; that texture is read back outside the timing. */
#include "entrant.h"
#include "llvmpipe_tori.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/osmesa.h>

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { ATLAS_CELL = SPRITE_SIDE + 2, ATLAS_WIDTH = 512, ATLAS_HEIGHT = 64 };

/* Triangles in a row that share a clip, and that all need the atlas or all do not. */
typedef struct ui_run {
    ui_command command;
    bool textured;
} ui_run;

typedef struct painter {
    const scene *work;
    const technique *way;
    OSMesaContext context;
    uint32_t window; /* OSMesa needs one, and nothing is drawn to it */
    weft_pixels picture;
    GLuint screen, canvas, canvas_texture, background, flat, textured;
    weft_vertex *vertices;
    ui_run *runs;
    size_t run_count;
} painter;

static const char vertex_shader[] =
    "layout(location = 0) in vec4 first;\n"
    "layout(location = 1) in vec4 first_color;\n"
    "layout(location = 2) in vec4 second;\n"
    "layout(location = 3) in vec4 third;\n"
    "out vec2 uv;\n"
    "out vec4 color;\n"
    "void main() {\n"
    "    vec4 corner = first;\n"
    "    if (INSTANCED) corner += (second - first) * float(gl_VertexID & 1)\n"
    "                           + (third - second) * float(gl_VertexID >> 1);\n"
    "    uv = corner.zw;\n"
    "    color = first_color;\n"
    "    gl_Position = vec4(corner.xy * 2.0 / SIZE - 1.0, 0.0, 1.0);\n"
    "}\n";

static const char fragment_shader[] = "uniform sampler2D atlas;\n"
                                      "in vec2 uv;\n"
                                      "in vec4 color;\n"
                                      "out vec4 result;\n"
                                      "void main() { result = SHADE; }\n";

static GLuint create_program(const painter *self, const char *shade) {
    char prelude[200];
    snprintf(prelude, sizeof prelude,
             "#version 330\n#define INSTANCED %s\n#define SIZE vec2(%d, %d)\n#define SHADE %s\n",
             self->way->flags & INSTANCED ? "true" : "false", self->picture.width,
             self->picture.height, shade);
    return link_program(prelude, vertex_shader, fragment_shader);
}

/* BGRA is the order that llvmpipe has its 8-bit paths for. */
static GLuint create_texture(weft_pixels pixels, GLint filter) {
    bool narrow = pixels.format == WEFT_FORMAT_RGB565;
    GLuint texture;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexImage2D(GL_TEXTURE_2D, 0, narrow ? GL_RGB565 : GL_RGBA, pixels.width, pixels.height, 0,
                 narrow ? GL_RGB : GL_BGRA, narrow ? GL_UNSIGNED_SHORT_5_6_5 : GL_UNSIGNED_BYTE,
                 pixels.data);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

static GLuint create_canvas(painter *self, weft_pixels pixels) {
    GLuint framebuffer;
    self->canvas_texture = create_texture(pixels, GL_NEAREST);
    glGenFramebuffers(1, &framebuffer);
    glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
    glFramebufferTexture(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, self->canvas_texture, 0);
    return framebuffer;
}

static const void *buffer_offset(size_t bytes) {
    return (const void *)bytes; // NOLINT(performance-no-int-to-ptr): OpenGL's convention
}

/* An instance is the first three corners of its quad. */
static void create_buffers(const painter *self, const uint32_t *indices, size_t index_count) {
    static const size_t offsets[] = {0, offsetof(weft_vertex, color), sizeof(weft_vertex),
                                     2 * sizeof(weft_vertex)};
    bool instanced = self->way->flags & INSTANCED;
    GLuint array;
    GLuint buffers[2];
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    glGenBuffers(2, buffers);
    glBindBuffer(GL_ARRAY_BUFFER, buffers[0]);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, buffers[1]);
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, (GLsizeiptr)(index_count * sizeof *indices), indices,
                 GL_STATIC_DRAW);
    for (GLuint i = 0; i < (instanced ? 4U : 2U); i++) {
        glEnableVertexAttribArray(i);
        glVertexAttribPointer(i, 4, i == 1 ? GL_UNSIGNED_BYTE : GL_FLOAT, i == 1,
                              (GLsizei)sizeof(weft_vertex) * (instanced ? 4 : 1),
                              buffer_offset(offsets[i]));
        glVertexAttribDivisor(i, instanced);
    }
}

static void upload(const weft_vertex *vertices, size_t count) {
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)(count * sizeof *vertices), vertices, GL_STREAM_DRAW);
}

static weft_rect atlas_cell(const scene *work, uint32_t sprite) {
    if (work->kind & SCENE_CELLS) {
        weft_box box = sheet_cell(work, sprite);
        float width = (float)work->sheet.width;
        float height = (float)work->sheet.height;
        return (weft_rect){(float)box.x0 / width, (float)box.y0 / height, (float)box.x1 / width,
                           (float)box.y1 / height};
    }
    return weft_rect_at((float)(sprite * ATLAS_CELL + 1) / ATLAS_WIDTH, 1.0F / ATLAS_HEIGHT,
                        (float)SPRITE_SIDE / ATLAS_WIDTH, (float)SPRITE_SIDE / ATLAS_HEIGHT);
}

static void draw_quads(void *state) {
    const painter *self = state;
    const scene *work = self->work;
    for (size_t i = 0; i < work->count; i++) {
        item_quad(work, &work->items[i], atlas_cell(work, work->items[i].sprite),
                  &self->vertices[4 * i]);
    }
    upload(self->vertices, 4 * work->count);
    if (self->way->flags & INSTANCED) {
        glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, (GLsizei)work->count);
    } else {
        glDrawElements(GL_TRIANGLES, 6 * (GLsizei)work->count, GL_UNSIGNED_INT, NULL);
    }
}

static void draw_ui(void *state) {
    const painter *self = state;
    glClear(GL_COLOR_BUFFER_BIT);
    upload(self->vertices, self->work->ui.vertex_count);
    glEnable(GL_SCISSOR_TEST);
    for (const ui_run *run = self->runs; run < self->runs + self->run_count; run++) {
        weft_box clip = run->command.clip;
        glScissor(clip.x0, clip.y0, clip.x1 - clip.x0, clip.y1 - clip.y0);
        glUseProgram(run->textured ? self->textured : self->flat);
        glDrawElements(GL_TRIANGLES, (GLsizei)run->command.index_count, GL_UNSIGNED_INT,
                       buffer_offset(run->command.first_index * sizeof(uint32_t)));
    }
    glDisable(GL_SCISSOR_TEST);
}

static void draw_3d(void *state) {
    const painter *self = state;
    draw_tori(self->work, self->way->flags);
}

static void make_current(painter *self) {
    if (OSMesaGetCurrentContext() == self->context) return;
    OSMesaMakeCurrent(self->context, &self->window, GL_UNSIGNED_BYTE, 1, 1);
}

static void draw_frame(void *state) {
    painter *self = state;
    GLsizei width = self->picture.width;
    GLsizei height = self->picture.height;
    make_current(self);
    if (self->background) {
        glCopyImageSubData(self->background, GL_TEXTURE_2D, 0, 0, 0, 0, self->canvas_texture,
                           GL_TEXTURE_2D, 0, 0, 0, 0, width, height, 1);
    }
    self->way->draw(state);
    if (self->canvas != self->screen) {
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, self->screen);
        glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT,
                          GL_NEAREST);
        glBindFramebuffer(GL_DRAW_FRAMEBUFFER, self->canvas);
    }
    glFinish();
}

static void fetch_picture(void *state) {
    painter *self = state;
    bool narrow = self->picture.format == WEFT_FORMAT_RGB565;
    make_current(self);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, self->screen);
    glReadPixels(0, 0, self->picture.width, self->picture.height, narrow ? GL_RGB : GL_BGRA,
                 narrow ? GL_UNSIGNED_SHORT_5_6_5 : GL_UNSIGNED_BYTE, self->picture.data);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, self->canvas);
    GLenum error = glGetError();
    if (error != GL_NO_ERROR) fail("llvmpipe reports OpenGL error 0x%x", error);
}

static int32_t clamp_to_sprite(int32_t texel) {
    if (texel < 0) return 0;
    return texel < SPRITE_SIDE ? texel : SPRITE_SIDE - 1;
}

/* Each cell repeats its sprite's outer texels, which stands in for clamping. */
static weft_pixels pack_atlas(scope *owner, const scene *work) {
    weft_pixels atlas = new_pixels(owner, ATLAS_WIDTH, ATLAS_HEIGHT, WEFT_FORMAT_BGRA8888);
    for (int32_t i = 0; i < SPRITE_KINDS; i++) {
        weft_pixels sprite = premultiplied(owner, &work->sprites[i]);
        for (int32_t y = 0; y < ATLAS_CELL; y++) {
            for (int32_t x = 0; x < ATLAS_CELL; x++) {
                weft_set_pixel(
                    &atlas, i * ATLAS_CELL + x, y,
                    weft_pixel_at(&sprite, clamp_to_sprite(x - 1), clamp_to_sprite(y - 1)));
            }
        }
    }
    return atlas;
}

static void prepare_quads(scope *owner, painter *self, bool wide) {
    const scene *work = self->work;
    self->vertices = scope_allocate(owner, 4 * work->count, sizeof(weft_vertex));
    create_buffers(self, quad_indices(owner, work->count), 6 * work->count);
    if (work->kind & SCENE_ANY_FILLS) {
        create_program(self, "color");
        return;
    }
    if (work->kind & SCENE_CELLS) {
        create_texture(premultiplied(owner, &work->sheet), GL_NEAREST);
        create_program(self, work->kind == SCENE_TEXT ? "color * texture(atlas, uv)"
                                                      : "texture(atlas, uv)");
        return;
    }
    self->background = create_texture(wide ? work->wide_background : work->background, GL_NEAREST);
    create_texture(pack_atlas(owner, work), work->kind == SCENE_BILINEAR ? GL_LINEAR : GL_NEAREST);
    create_program(self, work->kind == SCENE_TINTED ? "color * texture(atlas, uv)"
                                                    : "texture(atlas, uv)");
}

static bool needs_atlas(const ui_geometry *ui, uint32_t first_index) {
    for (uint32_t i = first_index; i < first_index + 3; i++) {
        const weft_vertex *vertex = &ui->vertices[ui->indices[i]];
        if (vertex->u != ui->white_uv.x || vertex->v != ui->white_uv.y) return true;
    }
    return false;
}

static void split_into_runs(painter *self, const ui_command *command) {
    ui_run *run = NULL;
    for (uint32_t i = command->first_index; i < command->first_index + command->index_count;
         i += 3) {
        bool textured = needs_atlas(&self->work->ui, i);
        if (!run || run->textured != textured) {
            run = &self->runs[self->run_count++];
            *run = (ui_run){{command->clip, i, 0}, textured};
        }
        run->command.index_count += 3;
    }
}

/* Splitting and premultiplying are a gift to this peer: they are not timed. */
static void prepare_ui(scope *owner, painter *self) {
    const ui_geometry *ui = &self->work->ui;
    self->runs = scope_allocate(owner, ui->index_count / 3, sizeof(ui_run));
    for (size_t i = 0; i < ui->command_count; i++) split_into_runs(self, &ui->commands[i]);
    self->vertices = scope_allocate(owner, ui->vertex_count, sizeof(weft_vertex));
    for (size_t i = 0; i < ui->vertex_count; i++) {
        weft_color color = ui->vertices[i].color;
        self->vertices[i] = ui->vertices[i];
        self->vertices[i].color = weft_rgba(color.r, color.g, color.b, color.a);
    }
    create_buffers(self, ui->indices, ui->index_count);
    create_texture(premultiplied(owner, &ui->atlas), GL_LINEAR);
    self->flat = create_program(self, "color");
    self->textured = create_program(self, "color * texture(atlas, uv)");
    weft_color clear = self->work->backdrop;
    glClearColor((float)clear.r / 255, (float)clear.g / 255, (float)clear.b / 255, 1);
}

static void free_context(void *context) {
    OSMesaMakeCurrent(NULL, NULL, GL_UNSIGNED_BYTE, 0, 0);
    OSMesaDestroyContext(context);
}

static void create_context(scope *owner, painter *self) {
    static const int attributes[] = {OSMESA_FORMAT,
                                     OSMESA_BGRA,
                                     OSMESA_DEPTH_BITS,
                                     0,
                                     OSMESA_PROFILE,
                                     OSMESA_CORE_PROFILE,
                                     OSMESA_CONTEXT_MAJOR_VERSION,
                                     4,
                                     OSMESA_CONTEXT_MINOR_VERSION,
                                     3,
                                     0};
    setenv("LP_NUM_THREADS", "0", true);
    self->context = scope_adopt(owner, OSMesaCreateContextAttribs(attributes, NULL), free_context);
    make_current(self);
    const char *name = (const char *)glGetString(GL_RENDERER);
    if (!strstr(name, "llvmpipe")) fail("OSMesa draws with %s, not with llvmpipe", name);
}

static entrant start(scope *owner, const scene *work, const technique *way, bool wide) {
    painter *self = scope_allocate(owner, 1, sizeof *self);
    self->work = work;
    self->way = way;
    self->picture = new_screen(owner, work, work->target->format);
    create_context(owner, self);
    self->canvas = self->screen = create_canvas(self, self->picture);
    if (wide) self->canvas = create_canvas(self, new_screen(owner, work, WEFT_FORMAT_BGRA8888));
    glViewport(0, 0, self->picture.width, self->picture.height);
    glDisable(GL_DITHER);
    if (work->kind != SCENE_FILLS) glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    if (work->kind & (SCENE_ANY_FILLS | SCENE_ANY_SPRITES | SCENE_CELLS))
        prepare_quads(owner, self, wide);
    if (work->kind & SCENE_UI) prepare_ui(owner, self);
    if (work->kind & SCENE_TORI) {
        create_texture(work->skin, work->kind == SCENE_BILINEAR_TORUS ? GL_LINEAR : GL_NEAREST);
        prepare_tori(work, way->flags);
    }
    return (entrant){draw_frame, fetch_picture, self, self->picture};
}

static const technique techniques[] = {
    {SCENE_ANY_FILLS | SCENE_ANY_SPRITES | SCENE_CELLS, "one buffer", .draw = draw_quads},
    {SCENE_ANY_FILLS | SCENE_ANY_SPRITES | SCENE_CELLS, "instances", draw_quads,
     .flags = INSTANCED},
    {SCENE_UI, "flat and textured runs", .draw = draw_ui},
    {SCENE_TORI, "a call each, 16-bit depth", .draw = draw_3d},
    {SCENE_TORI, "a call each, float depth", draw_3d, .flags = WIDE_DEPTH},
    {SCENE_FIELD, "instances, 16-bit depth", draw_3d, .flags = INSTANCED},
    {SCENE_FIELD, "instances, float depth", draw_3d, .flags = INSTANCED | WIDE_DEPTH},
};

const peer llvmpipe_peer = {"llvmpipe", start, techniques, COUNT_OF(techniques)};
