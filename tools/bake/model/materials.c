#include "model.h"

#include "bake/bitmap.h"
#include "base/report.h"

#include <assimp/GltfMaterial.h>
#include <math.h>
#include <stdlib.h>

enum { GLTF_NEAREST = 9728 };

static uint8_t to_byte(float value, bool linear) {
    value = fminf(fmaxf(value, 0), 1);
    if (linear)
        value = value <= 0.0031308F ? value * 12.92F : 1.055F * powf(value, 1 / 2.4F) - 0.055F;
    return (uint8_t)lroundf(value * 255);
}

weft_color model_color(const model_import *job, struct aiColor4D color, bool keeps_alpha) {
    bool linear = job->kind != MODEL_OBJ;
    return weft_rgba(to_byte(color.r, linear), to_byte(color.g, linear), to_byte(color.b, linear),
                     keeps_alpha ? to_byte(color.a, false) : 255);
}

static int integer_of(const struct aiMaterial *material, const char *key, unsigned type,
                      unsigned index) {
    int value = 0;
    aiGetMaterialIntegerArray(material, key, type, index, &value, NULL);
    return value;
}

static bool read_embedded(const model_import *job, const char *name, image *picture) {
    size_t index = strtoul(name + 1, NULL, 10);
    const struct aiTexture *texture =
        index < job->scene->mNumTextures ? job->scene->mTextures[index] : NULL;
    g_autofree char *label = g_strdup_printf("%s: embedded image %zu", job->path, index);
    input file = {.path = label};
    if (texture && !texture->mHeight && texture->mWidth)
        file.stream = fmemopen(texture->pcData, texture->mWidth, "rb");
    if (!file.stream) return FAIL("%s is missing or empty", label);
    file.head_size = fread(file.head, 1, sizeof file.head, file.stream);
    bool done = image_read(&file, picture);
    input_close(&file);
    return done;
}

static bool read_texture(const model_import *job, const char *name, image *picture) {
    if (*name == '*') return read_embedded(job, name, picture);
    g_autofree char *path = model_find_file(job, name);
    if (!path) return FAIL("%s: its texture %s is missing", job->path, name);
    input file;
    if (!input_open(&file, path)) return false;
    pack_depend(job->pack, path);
    bool done = image_read(&file, picture);
    input_close(&file);
    return done;
}

/* Opaque and cut-out texels are drawn at their full colour, whatever their alpha. */
static void settle_alpha(image *picture, const weft_part_record *part) {
    if (part->alpha == WEFT_ALPHA_TRANSLUCENT) return;
    uint8_t cutoff = part->alpha == WEFT_ALPHA_CUTOUT ? part->cutoff : 0;
    for (size_t i = 3; i < (size_t)picture->width * picture->height * 4; i += 4)
        picture->rgba[i] = picture->rgba[i] >= cutoff ? 255 : 0;
}

static bool bake_sheet(const model_import *job, image *picture) {
    bitmap level = bitmap_of(picture, 0);
    bitmap sheet = {level.width, weft_mipmap_sheet_height(level.height), NULL};
    sheet.pixels = g_new0(uint32_t, bitmap_area(&sheet));
    for (size_t i = 0; i < bitmap_area(&sheet); i++) /* the padding keeps an opaque one opaque */
        sheet.pixels[i] = GUINT32_TO_LE(level.pixels[i < bitmap_area(&level) ? i : 0]);
    free(level.pixels);
    weft_make_mipmaps(&(weft_pixels){sheet.pixels, (size_t)sheet.width * 4, (int32_t)sheet.width,
                                     (int32_t)sheet.height, WEFT_FORMAT_RGBA8888});
    for (size_t i = 0; i < bitmap_area(&sheet); i++)
        sheet.pixels[i] = GUINT32_FROM_LE(sheet.pixels[i]);
    bool done = (sheet.height <= WEFT_MAX_TEXTURE_SIDE ||
                 FAIL("%s: a texture is too tall for mipmaps", job->path)) &&
                bake_inner_bitmap(&sheet, *job->options, job->pack);
    g_free(sheet.pixels);
    return done;
}

static bool add_image(model_import *job, const char *name, weft_part_record *part) {
    g_autofree char *key = g_strdup_printf("%d %d %s", part->alpha, part->cutoff, name);
    guint number = GPOINTER_TO_UINT(g_hash_table_lookup(job->images, key));
    if (!number) {
        image picture;
        if (!read_texture(job, name, &picture)) return false;
        settle_alpha(&picture, part);
        if (!bake_sheet(job, &picture)) return false;
        number = job->pack->entries->len;
        g_hash_table_insert(job->images, g_steal_pointer(&key), GUINT_TO_POINTER(number));
    }
    part->image = weft_to_le32(number - 1);
    return true;
}

/* Assimp restates glTF's transform about the texture's middle, and applies it wrongly when it
 * turns. This takes its numbers back to glTF's. */
static void read_uv_transform(const struct aiMaterial *material, model_uvs *mapping) {
    struct aiUVTransform t;
    if (aiGetMaterialUVTransform(material, AI_MATKEY_UVTRANSFORM(aiTextureType_DIFFUSE, 0), &t) !=
        aiReturn_SUCCESS)
        return;
    float cosine = cosf(t.mRotation), sine = -sinf(t.mRotation), x = t.mScaling.x, y = t.mScaling.y;
    *mapping = (model_uvs){
        0,
        {{cosine * x, sine * y, t.mTranslation.x - x * (1 + sine - cosine) / 2},
         {-sine * x, cosine * y, y * (sine + cosine - 1) / 2 + 1 - y - t.mTranslation.y}}};
}

/* Displays that take RGB565 mostly belong to processors for which bilinear is too slow. */
static bool add_texture(model_import *job, const struct aiMaterial *material,
                        weft_part_record *part, model_uvs *mapping) {
    struct aiString name;
    enum aiTextureMapMode modes[2] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiGetMaterialTexture(material, aiTextureType_DIFFUSE, 0, &name, NULL, NULL, NULL, NULL,
                             modes, NULL) != aiReturn_SUCCESS)
        return true;
    read_uv_transform(material, mapping);
    mapping->set = integer_of(material, AI_MATKEY_UVWSRC(aiTextureType_DIFFUSE, 0));
    int filter = integer_of(material, AI_MATKEY_GLTF_MAPPINGFILTER_MAG(aiTextureType_DIFFUSE, 0));
    part->flags |= WEFT_PART_MIPMAPS;
    if (filter != GLTF_NEAREST && !weft_is_565(job->options->format))
        part->flags |= WEFT_PART_BILINEAR;
    if (modes[0] != aiTextureMapMode_Clamp || modes[1] != aiTextureMapMode_Clamp)
        part->flags |= WEFT_PART_REPEAT;
    if (modes[0] != modes[1] || modes[0] == aiTextureMapMode_Mirror)
        report("%s: texture %s repeats plainly: Weft neither mirrors nor wraps one axis alone",
               job->path, name.data);
    return add_image(job, name.data, part);
}

static void choose_alpha(const model_import *job, const struct aiMaterial *material, float opacity,
                         weft_part_record *part) {
    struct aiString mode = {0};
    float cutoff = 0.5F;
    aiGetMaterialString(material, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    aiGetMaterialFloatArray(material, AI_MATKEY_GLTF_ALPHACUTOFF, &cutoff, NULL);
    bool obj = job->kind == MODEL_OBJ;
    if (obj ? opacity < 1 : strcmp(mode.data, "BLEND") == 0) {
        part->alpha = WEFT_ALPHA_TRANSLUCENT;
    } else if (obj ? aiGetMaterialTextureCount(material, aiTextureType_OPACITY) > 0
                   : strcmp(mode.data, "MASK") == 0) {
        part->cutoff = to_byte(cutoff, false);
        part->alpha = part->cutoff ? WEFT_ALPHA_CUTOUT : WEFT_ALPHA_OPAQUE;
    }
}

bool model_material(model_import *job, const struct aiMaterial *material, weft_part_record *part,
                    model_uvs *mapping) {
    struct aiColor4D color = {1, 1, 1, 1}, glow = {0, 0, 0, 1};
    aiGetMaterialColor(material, AI_MATKEY_COLOR_DIFFUSE, &color);
    if (job->kind == MODEL_OBJ)
        aiGetMaterialFloatArray(material, AI_MATKEY_OPACITY, &color.a, NULL);
    if (!aiGetMaterialTextureCount(material, aiTextureType_EMISSIVE))
        aiGetMaterialColor(material, AI_MATKEY_COLOR_EMISSIVE, &glow);
    choose_alpha(job, material, color.a, part);
    /* In an OBJ, a texture stands in for the colour, which exporters then fill with anything. */
    if (job->kind == MODEL_OBJ && aiGetMaterialTextureCount(material, aiTextureType_DIFFUSE))
        color.r = color.g = color.b = 1;
    part->tint = model_color(job, color, part->alpha != WEFT_ALPHA_OPAQUE);
    part->glow = model_color(job, glow, false);
    if (job->kind == MODEL_OBJ || integer_of(material, AI_MATKEY_TWOSIDED))
        part->flags |= WEFT_PART_TWO_SIDED; /* an OBJ has no rule for winding */
    if (job->kind != MODEL_OBJ &&
        integer_of(material, AI_MATKEY_SHADING_MODEL) == aiShadingMode_Unlit)
        part->shading = WEFT_SHADING_UNLIT;
    part->image = weft_to_le32(WEFT_NO_ASSET);
    return add_texture(job, material, part, mapping);
}
