/* A kind of file that `weft bake` takes. To add one, list it in importer.c. */
#ifndef TOOLS_BAKE_IMPORTER_H
#define TOOLS_BAKE_IMPORTER_H

#include "base/input.h"
#include "options.h"
#include "pack.h"

typedef struct importer {
    const char *kinds;                     /* in words, for the help and for errors */
    bool (*recognises)(const input *file); /* by its head */
    /* Adds the parts that an asset needs, and then the asset. */
    bool (*import)(input *file, const char *name, const bake_options *options, pack_writer *pack);
} importer;

extern const importer image_importer, font_importer, map_importer, model_importer;

void print_importers(FILE *stream);

/* With the importer that recognises it. */
bool import_file(input *file, const bake_options *options, pack_writer *pack);

/* All of a file that has not been read yet; null if that fails or is over PACK_MAX_BYTES. */
GByteArray *read_whole(input *file);

/* The length of a UTF-8 byte order mark at the start of the file, or 0. */
size_t mark_length(const input *file);

/* Such as "image". */
const char *asset_type_name(weft_asset_type type);

#endif
