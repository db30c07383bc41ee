/* An input is a Tiled map, and after form feeds the files set.tsx and object.tx. Whatever the baker
 * accepts must open, and draw the same in every way. */
#include "fuzz.h"

#include "random.h"

#include <bake/tiled/xml.h>

/* In xml_path's place, so that a map can name only the samples and the files above. */
char *confined_path(const xml_node *node, const char *relative) __asm__("__wrap_xml_path");

char *confined_path(const xml_node *node, const char *relative) {
    (void)node;
    g_autofree char *name = g_path_get_basename(relative);
    return g_build_filename(g_str_has_suffix(name, ".png") ? SAMPLES : ".", name, NULL);
}

static void write_files(const uint8_t *data, size_t size) {
    static const char *const names[] = {"map.tmx", "set.tsx", "object.tx", NULL};
    for (const char *const *name = names; *name; name++) {
        const uint8_t *end = memchr(data, '\f', size);
        size_t length = end ? (size_t)(end - data) : size;
        FILE *file = fopen(*name, "wb");
        must(file && fwrite(data, 1, length, file) == length && fclose(file) == 0);
        data += length + (end != NULL);
        size -= length + (end != NULL);
    }
}

/* Most changes to bytes only break the XML, so this mostly swaps one number for another. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    static const char *const numbers[] = {
        "0",        "1",         "2",         "3",          "5",         "7",
        "9",        "16",        "33",        "255",        "256",       "-1",
        "-9",       "0.001",     "1e-40",     "65535",      "65536",     "1048576",
        "-1048576", "268435455", "536870914", "2147483647", "4026531841"};
    random_source source = {seed};
    size_t start = random_below(&source, (uint32_t)size);
    while (start < size && !g_ascii_isdigit(data[start])) start++;
    size_t end = start;
    while (end < size && (g_ascii_isdigit(data[end]) || data[end] == '.')) end++;
    const char *number = RANDOM_PICK(&source, numbers);
    size_t length = strlen(number), changed = size - (end - start) + length;
    if (start == size || changed > room || random_one_in(&source, 4))
        return LLVMFuzzerMutate(data, size, room);
    memmove(data + start + length, data + end, size - end);
    for (size_t i = 0; i < length; i++) data[start + i] = (uint8_t)number[i];
    return changed;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    enter_scratch_folder();
    write_files(data, size);
    input file;
    if (!input_open(&file, "map.tmx")) return 0;
    bake_options options = {.format = size % 2 ? WEFT_FORMAT_RGB565 : WEFT_FORMAT_RGBA8888};
    pack_writer pack = pack_new();
    if (map_importer.recognises(&file) && import_file(&file, &options, &pack)) {
        g_autoptr(GByteArray) bytes = pack_finish(&pack);
        must(draw_pack_every_way(bytes->data, bytes->len, false));
    }
    pack_free(&pack);
    input_close(&file);
    return 0;
}
