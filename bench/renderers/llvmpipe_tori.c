#include "llvmpipe_tori.h"

#define GL_GLEXT_PROTOTYPES
#include <GL/gl.h>

#include <math.h>
#include <stdio.h>

/* The camera and the light are constants, and scales are even, which spares it a matrix each. The
 * picture is upside down, like every other that llvmpipe draws here. */
static const char vertex_shader[] =
    "layout(location = 0) in vec3 position;\n"
    "layout(location = 1) in vec3 normal;\n"
    "layout(location = 2) in vec2 place;\n"
    "#if INSTANCED\n"
    "layout(location = 3) in mat3x4 world;\n"
    "#else\n"
    "layout(location = 0) uniform mat3x4 world;\n"
    "#endif\n"
    "out vec2 uv;\n"
    "out vec3 light;\n"
    "void main() {\n"
    "    vec3 p = vec4(position, 1.0) * world;\n"
    "    vec3 n = normalize(vec4(normal, 0.0) * world);\n"
    "    uv = place;\n"
    "    light = AMBIENT + SUN * max(dot(n, TO_SUN), 0.0);\n"
    "    gl_Position = vec4(p.xy * ZOOM, p.z * DEPTH.x + DEPTH.y, -p.z);\n"
    "}\n";

static const char fragment_shader[] =
    "uniform sampler2D skin;\n"
    "in vec2 uv;\n"
    "in vec3 light;\n"
    "out vec4 result;\n"
    "void main() { result = vec4(light * texture(skin, uv).rgb, 1.0); }\n";

static void attach_shader(GLuint program, GLenum stage, const char *prelude, const char *body) {
    GLuint shader = glCreateShader(stage);
    glShaderSource(shader, 2, (const char *[]){prelude, body}, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
}

unsigned link_program(const char *prelude, const char *vertex, const char *fragment) {
    GLuint program = glCreateProgram();
    attach_shader(program, GL_VERTEX_SHADER, prelude, vertex);
    attach_shader(program, GL_FRAGMENT_SHADER, prelude, fragment);
    glLinkProgram(program);
    glUseProgram(program);
    return program;
}

static void create_program(const target *screen, bool instanced) {
    weft_view3 view = stage_view();
    double zoom = 1 / tan(view.camera.fov / 2.0);
    double near = view.camera.near_plane;
    double far = view.camera.far_plane;
    weft_vec3 to_sun = weft_unit3(weft_scale3(view.lights->direction, -1));
    char prelude[400];
    snprintf(prelude, sizeof prelude,
             "#version 430\n#define INSTANCED %d\n#define ZOOM vec2(%.9f, %.9f)\n"
             "#define DEPTH vec2(%.9f, %.9f)\n#define AMBIENT vec3(%f)\n#define SUN vec3(%f)\n"
             "#define TO_SUN vec3(%f, %f, %f)\n",
             instanced, zoom * screen->height / screen->width, -zoom, (far + near) / (near - far),
             2 * far * near / (near - far), view.ambient.r / 255.0, view.lights->color.r / 255.0,
             to_sun.x, to_sun.y, to_sun.z);
    link_program(prelude, vertex_shader, fragment_shader);
}

static void create_buffer(GLenum kind, const void *data, size_t size) {
    GLuint buffer;
    glGenBuffers(1, &buffer);
    glBindBuffer(kind, buffer);
    glBufferData(kind, (GLsizeiptr)size, data, GL_STATIC_DRAW);
}

static void create_attribute(GLuint location, const void *data, GLint floats, size_t count) {
    create_buffer(GL_ARRAY_BUFFER, data, count * (size_t)floats * sizeof(float));
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, floats, GL_FLOAT, GL_FALSE, 0, NULL);
}

static void create_instances(const scene *work) {
    create_buffer(GL_ARRAY_BUFFER, work->transforms, work->count * sizeof(weft_transform3));
    GLint buffer;
    glGetIntegerv(GL_ARRAY_BUFFER_BINDING, &buffer);
    glBindVertexBuffer(3, (GLuint)buffer, 0, sizeof(weft_transform3));
    glVertexBindingDivisor(3, 1);
    for (GLuint row = 0; row < 3; row++) {
        glEnableVertexAttribArray(3 + row);
        glVertexAttribFormat(3 + row, 4, GL_FLOAT, GL_FALSE, row * 4 * (GLuint)sizeof(float));
        glVertexAttribBinding(3 + row, 3);
    }
}

static void create_depths(const target *screen, bool wide) {
    GLuint depths;
    glGenRenderbuffers(1, &depths);
    glBindRenderbuffer(GL_RENDERBUFFER, depths);
    glRenderbufferStorage(GL_RENDERBUFFER, wide ? GL_DEPTH_COMPONENT32F : GL_DEPTH_COMPONENT16,
                          screen->width, screen->height);
    glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_DEPTH_ATTACHMENT, GL_RENDERBUFFER, depths);
}

void prepare_tori(const scene *work, unsigned flags) {
    const weft_mesh3_desc *mesh = &work->torus;
    GLuint array;
    glGenVertexArrays(1, &array);
    glBindVertexArray(array);
    create_attribute(0, mesh->positions, 3, mesh->vertex_count);
    create_attribute(1, mesh->normals, 3, mesh->vertex_count);
    create_attribute(2, mesh->uvs, 2, mesh->vertex_count);
    create_buffer(GL_ELEMENT_ARRAY_BUFFER, mesh->indices, mesh->index_count * sizeof(uint16_t));
    if (flags & INSTANCED) create_instances(work);
    create_depths(work->target, flags & WIDE_DEPTH);
    create_program(work->target, flags & INSTANCED);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_REPEAT);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_REPEAT);
    glDisable(GL_BLEND);
    glEnable(GL_DEPTH_TEST);
    glEnable(GL_CULL_FACE);
    glFrontFace(GL_CW);
    weft_color clear = work->backdrop;
    glClearColor((float)clear.r / 255, (float)clear.g / 255, (float)clear.b / 255, 1);
}

void draw_tori(const scene *work, unsigned flags) {
    GLsizei indices = (GLsizei)work->torus.index_count;
    glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
    if (flags & INSTANCED) {
        glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_SHORT, NULL,
                                (GLsizei)work->count);
        return;
    }
    for (size_t i = 0; i < work->count; i++) {
        glUniformMatrix3x4fv(0, 1, GL_FALSE, work->transforms[i].m[0]);
        glDrawElements(GL_TRIANGLES, indices, GL_UNSIGNED_SHORT, NULL);
    }
}
