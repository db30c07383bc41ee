/* What the parts of the model importer share. */
#ifndef TOOLS_BAKE_MODEL_H
#define TOOLS_BAKE_MODEL_H

#include "bake/importer.h"

#include <asset/model_records.h>
#include <assimp/scene.h>
#include <weft/mesh3.h>

typedef enum model_kind { MODEL_NONE, MODEL_GLTF, MODEL_GLB, MODEL_OBJ } model_kind;

typedef struct model_import {
    const char *path;
    model_kind kind;
    const bake_options *options;
    pack_writer *pack;
    const struct aiScene *scene;
    GHashTable *images; /* from a texture's name and use to its entry's number + 1 */
    GArray *parts, *levels;
    GByteArray *entry;
    uint32_t triangles;
} model_import;

/* Which of a mesh's texture coordinates its material reads, and the rows that transform them. */
typedef struct model_uvs {
    int set; /* -1 for none */
    float rows[2][3];
} model_uvs;

model_kind model_kind_of(const input *file);

/* Refuses a glTF or GLB whose shape would exhaust the stack or the memory in Assimp. */
bool model_check_gltf(const model_import *job, const GByteArray *bytes);

/* Sets the scene: triangles alone, with node transforms applied. Free it with aiReleaseImport. */
bool model_read(model_import *job, input *file);

/* The file that the model means by `name`, which may come from another system. */
char *model_find_file(const model_import *job, const char *name);

/* Fills in a part's material, and adds its texture to the pack.
 */
bool model_material(model_import *job, const struct aiMaterial *material, weft_part_record *part,
                    model_uvs *mapping);

/* Adds a part's levels, and fills in their count and its bounds. */
bool model_levels(model_import *job, const struct aiMesh *mesh, const model_uvs *mapping,
                  weft_part_record *part);

/* Premultiplied. glTF's factors are linear, and Weft draws in sRGB. */
weft_color model_color(const model_import *job, struct aiColor4D color, bool keeps_alpha);

#endif
