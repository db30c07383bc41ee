/* 3D models: a part for each of Assimp's meshes, which it has already merged by material. */
#include "model.h"

#include "base/report.h"

#include <assimp/cimport.h>

static bool add_part(model_import *job, const struct aiMesh *mesh) {
    weft_part_record part = {0};
    model_uvs mapping = {-1, {{1, 0, 0}, {0, 1, 0}}};
    if (!model_material(job, job->scene->mMaterials[mesh->mMaterialIndex], &part, &mapping) ||
        !model_levels(job, mesh, &mapping, &part))
        return false;
    g_array_append_val(job->parts, part);
    return true;
}

static bool has_triangles(const struct aiMesh *mesh) {
    for (unsigned i = 0; i < mesh->mNumFaces; i++)
        if (mesh->mFaces[i].mNumIndices == 3) return true;
    return false;
}

static bool add_parts(model_import *job) {
    bool skipped = false;
    for (unsigned i = 0; i < job->scene->mNumMeshes; i++) {
        const struct aiMesh *mesh = job->scene->mMeshes[i];
        skipped |= !has_triangles(mesh);
        if (has_triangles(mesh) && !add_part(job, mesh)) return false;
    }
    if (!job->parts->len)
        return FAIL("%s: it has no triangles%s", job->path,
                    skipped ? ", only points or lines" : "");
    if (skipped) report("%s: its points and lines are left out", job->path);
    return true;
}

static bool add_entry(model_import *job, const char *name) {
    weft_model_record record;
    record.parts = entry_append_array(job->entry, job->parts);
    record.levels = entry_append_array(job->entry, job->levels);
    memcpy(job->entry->data, &record, sizeof record);
    return pack_add(job->pack, WEFT_ASSET_MODEL, name, g_byte_array_ref(job->entry),
                    "triangles: %u, parts: %u, levels: %u", job->triangles, job->parts->len,
                    job->levels->len);
}

static bool import(input *file, const char *name, const bake_options *options, pack_writer *pack) {
    g_autoptr(GHashTable) images = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
    g_autoptr(GArray) parts = g_array_new(false, false, sizeof(weft_part_record));
    g_autoptr(GArray) levels = g_array_new(false, false, sizeof(weft_level_record));
    g_autoptr(GByteArray) entry = entry_new(sizeof(weft_model_record));
    model_import job = {
        file->path, model_kind_of(file), options, pack, NULL, images, parts, levels, entry, 0};
    bool done = model_read(&job, file) && add_parts(&job) && add_entry(&job, name);
    aiReleaseImport(job.scene);
    return done;
}

static bool recognises(const input *file) {
    return model_kind_of(file) != MODEL_NONE;
}

const importer model_importer = {"3D models: glTF 2.0, GLB, OBJ", recognises, import};
