/* The art of `city`. A tower is 1 high and about 1 wide; a block is 1 wide too. */
#ifndef DEMO_TOWERS_H
#define DEMO_TOWERS_H

#include "lathe.h"

enum { SHAPES = 3, LEVELS = 3, FACADES = 4 };

typedef struct towers {
    weft_mesh3 meshes[SHAPES][LEVELS], shell, ground;
    weft_material3 facades[FACADES], glass, streets;
    weft_lod lods[FACADES][SHAPES][LEVELS], shell_lod, ground_lod;
} towers;

size_t towers_bytes(bool fine);

/* The ground reaches `blocks` / 2 from its middle. Without `fine`, the art fits a microcontroller.
 */
void towers_make(towers *made, art_shop *shop, uint32_t blocks, bool fine);

#endif
