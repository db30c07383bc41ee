/* An input is a pack, whose checksum is mended so that the checks behind it are reached. */
#include "fuzz.h"

#include "random.h"

#include <asset/pack.h>

/* Moving bytes breaks every offset after them, so this mostly changes one field. Small numbers are
 * favoured, since they are more often fields than texels. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t room, unsigned seed) {
    static const uint16_t edges[] = {0, 1, 2, 255, 256, 0x4980, 0x7F80, 0x7FFF, 0x8000, 0xFFFF};
    random_source source = {seed};
    if (size < 2 || random_one_in(&source, 8)) return LLVMFuzzerMutate(data, size, room);
    uint8_t *field = data;
    for (int tries = 0; tries < 4 && (field[1] || !field[0]); tries++)
        field = data + (size_t)random_below(&source, (uint32_t)size / 2) * 2;
    uint16_t value = (uint16_t)((field[0] | field[1] << 8) + random_between(&source, -4, 4));
    if (random_one_in(&source, 2)) value = RANDOM_PICK(&source, edges);
    field[0] = (uint8_t)value, field[1] = (uint8_t)(value >> 8);
    return size;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    weft_pack_record *pack = exact_copy(data, size);
    if (size >= sizeof *pack && weft_u32(pack->size) <= size)
        pack->checksum = weft_to_le32(weft_pack_checksum(pack));
    /* A pack may call translucent texels opaque, for instance, which is wrong but safe. */
    draw_pack_every_way(pack, size, true);
    free(pack);
    return 0;
}
