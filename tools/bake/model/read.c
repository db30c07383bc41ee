/* Reads a model through Assimp. Its files are served from here, so that the pack's dependencies and
 * any missing file are known, and the kind is told by content and not by name. */
#include "model.h"

#include "base/report.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <assimp/postprocess.h>

typedef struct reader {
    model_import *job;
    const char *alias;     /* a name for the model, with the ending that Assimp expects */
    GByteArray *model;     /* its bytes */
    const char *complaint; /* about triangles that Assimp dropped, which it takes for a warning */
    char *missing;         /* the first file that could not be read */
    bool too_large;
} reader;

typedef struct open_file {
    struct aiFile file;
    GByteArray *bytes;
    size_t position;
} open_file;

static bool has_obj_line(const char *text) {
    return g_regex_match_simple("^[ \\t]*(v[ \\t]+[-+.0-9]|mtllib[ \\t])", text,
                                G_REGEX_MULTILINE | G_REGEX_RAW | G_REGEX_NEWLINE_ANYCRLF, 0);
}

model_kind model_kind_of(const input *file) {
    size_t mark = mark_length(file);
    g_autofree char *text = g_strndup((const char *)file->head + mark, file->head_size - mark);
    g_autofree char *path = g_ascii_strdown(file->path, -1);
    if (g_str_has_prefix(text, "glTF")) return MODEL_GLB;
    /* Either may begin with any amount of other text, so the name counts too. */
    if (*g_strchug(text) == '{')
        return strstr(text, "\"asset\"") || strstr(text, "\"accessors\"") ||
                       g_str_has_suffix(path, ".gltf")
                   ? MODEL_GLTF
                   : MODEL_NONE;
    return has_obj_line(text) || g_str_has_suffix(path, ".obj") ? MODEL_OBJ : MODEL_NONE;
}

char *model_find_file(const model_import *job, const char *name) {
    g_autofree char *folder = g_path_get_dirname(job->path);
    g_autofree char *slashed = g_strdelimit(g_strdup(name), "\\", '/');
    g_autofree char *unescaped = g_uri_unescape_string(slashed, NULL);
    g_autofree char *base = g_path_get_basename(slashed);
    const char *spellings[] = {slashed, unescaped, base};
    for (size_t i = 0; i < G_N_ELEMENTS(spellings); i++) {
        if (!spellings[i]) continue;
        g_autofree char *path = g_path_is_absolute(spellings[i])
                                    ? g_strdup(spellings[i])
                                    : g_build_filename(folder, spellings[i], NULL);
        if (g_file_test(path, G_FILE_TEST_IS_REGULAR)) return g_steal_pointer(&path);
    }
    return NULL;
}

static size_t read_bytes(struct aiFile *file, char *into, size_t size, size_t count) {
    open_file *f = (open_file *)file;
    count = size ? MIN(count, (f->bytes->len - f->position) / size) : 0;
    if (count) memcpy(into, f->bytes->data + f->position, count * size);
    f->position += count * size;
    return count;
}

static size_t tell(struct aiFile *file) {
    return ((open_file *)file)->position;
}

static size_t size_of(struct aiFile *file) {
    return ((open_file *)file)->bytes->len;
}

static enum aiReturn seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    offset += origin == aiOrigin_SET ? 0 : origin == aiOrigin_CUR ? tell(file) : size_of(file);
    if (offset > size_of(file)) return aiReturn_FAILURE;
    ((open_file *)file)->position = offset;
    return aiReturn_SUCCESS;
}

/* Assimp reads text in UTF-8 with no mark, and drops a last line that is not ended. */
static GByteArray *as_plain_text(GByteArray *bytes) {
    if (bytes->len >= 2 && bytes->data[0] >= 0xFE && (bytes->data[0] ^ bytes->data[1]) == 1) {
        gsize length = 0;
        char *text =
            g_convert((char *)bytes->data, bytes->len, "UTF-8", "UTF-16", NULL, &length, NULL);
        if (text)
            g_byte_array_append(g_byte_array_set_size(bytes, 0), (uint8_t *)text, (guint)length);
        g_free(text);
    }
    if (bytes->len >= 3 && memcmp(bytes->data, "\xEF\xBB\xBF", 3) == 0)
        g_byte_array_remove_range(bytes, 0, 3);
    return g_byte_array_append(bytes, (const uint8_t *)"\n", 1);
}

static GByteArray *read_companion(reader *r, const char *name) {
    g_autofree char *path = model_find_file(r->job, name);
    input file;
    GByteArray *bytes = NULL;
    if (path && input_open(&file, path)) {
        pack_depend(r->job->pack, path);
        bytes = read_whole(&file);
        input_close(&file);
    }
    if (!bytes && !r->missing) r->missing = g_strdup(name);
    return bytes && r->job->kind == MODEL_OBJ ? as_plain_text(bytes) : bytes;
}

static struct aiFile *open_for_assimp(struct aiFileIO *io, const char *name, const char *mode) {
    (void)mode;
    reader *r = (reader *)io->UserData;
    GByteArray *bytes =
        strcmp(name, r->alias) ? read_companion(r, name) : g_byte_array_ref(r->model);
    if (!bytes) return NULL;
    open_file *f = g_new(open_file, 1);
    *f = (open_file){{read_bytes, .TellProc = tell, size_of, seek}, bytes, 0};
    return &f->file;
}

static void close_for_assimp(struct aiFileIO *io, struct aiFile *file) {
    (void)io;
    g_byte_array_unref(((open_file *)file)->bytes);
    g_free(file);
}

static void note_warning(const char *line, char *user) {
    reader *r = (reader *)user;
    if (strstr(line, "out-of-range")) r->complaint = "an index names a vertex that is not there";
    if (strstr(line, "not compatible with the TRIANGLES"))
        r->complaint = "a list of triangles ends in the middle of one";
}

// NOLINTNEXTLINE(misc-no-recursion): Assimp has already recursed as deep
static uint64_t triangles_below(const struct aiScene *scene, const struct aiNode *node) {
    uint64_t count = 0;
    for (unsigned i = 0; i < node->mNumMeshes; i++)
        count += scene->mMeshes[node->mMeshes[i]]->mNumFaces;
    for (unsigned i = 0; i < node->mNumChildren; i++)
        count += triangles_below(scene, node->mChildren[i]);
    return count;
}

/* Triangles are counted before each node gets its own copy of them. */
static const struct aiScene *import(reader *r) {
    struct aiFileIO io = {open_for_assimp, close_for_assimp, (char *)r};
    unsigned checks = aiProcess_ValidateDataStructure | aiProcess_Triangulate;
    unsigned merges =
        aiProcess_SortByPType | aiProcess_PreTransformVertices | aiProcess_JoinIdenticalVertices;
    struct aiLogStream log = {note_warning, (char *)r};
    aiAttachLogStream(&log);
    const struct aiScene *scene = aiImportFileEx(r->alias, checks, &io);
    r->too_large = scene && triangles_below(scene, scene->mRootNode) > WEFT_MAX_MESH3_TRIANGLES;
    if (scene && !r->too_large) scene = aiApplyPostProcessing(scene, merges);
    aiDetachLogStream(&log);
    return scene;
}

bool model_read(model_import *job, input *file) {
    static const char *const aliases[] = {[MODEL_GLTF] = "the-model.gltf",
                                          [MODEL_GLB] = "the-model.glb",
                                          [MODEL_OBJ] = "the-model.obj"};
    g_autoptr(GByteArray) bytes = read_whole(file);
    if (!bytes) return false;
    reader r = {
        job,  aliases[job->kind], job->kind == MODEL_GLB ? bytes : as_plain_text(bytes), NULL, NULL,
        false};
    if (job->kind != MODEL_OBJ && !model_check_gltf(job, r.model)) return false;
    job->scene = import(&r);
    g_autofree char *missing = r.missing;
    if (r.too_large)
        return FAIL("%s: too large: the limit is %u triangles", job->path,
                    WEFT_MAX_MESH3_TRIANGLES);
    if (r.complaint) return FAIL("%s: not a valid model: %s", job->path, r.complaint);
    if (job->scene && missing)
        report("%s: its materials are left plain, since %s is missing", job->path, missing);
    if (job->scene) return true;
    if (missing) return FAIL("%s: it needs %s, which cannot be read", job->path, missing);
    return FAIL("%s: not a valid model: %s", job->path, aiGetErrorString());
}
