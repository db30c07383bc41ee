/* 3D art: meshes turned from a profile, and textures from a function, in one block of memory. */
#ifndef DEMO_LATHE_H
#define DEMO_LATHE_H

#include "art.h"

/* Takes from the start of its room. While a mesh is made, its arrays lie at the end. */
typedef struct art_shop {
    weft_renderer *renderer;
    uint8_t *next, *end;
    weft_status status; /* the first failure, after which nothing more is made */
} art_shop;

/* Aligned to 8 bytes; null on failure. */
void *art_take(art_shop *shop, size_t size);

/* A point of a profile, and the texture's v there. */
typedef struct art_ring {
    float radius, y, v;
} art_ring;

/* A surface around the y axis. Where the profile rises, its front faces outward. */
typedef struct art_lathe {
    art_ring (*ring)(uint32_t index, uint32_t steps); /* from 0 to `steps` */
    uint32_t steps, sides;
    float turns;   /* how far around it goes */
    float repeats; /* of the texture along that way */
    bool smooth;   /* it gets normals */
} art_lathe;

weft_mesh3 art_turn(art_shop *shop, art_lathe lathe);

/* A rectangle of x and z that faces up, with so many repeats of the texture to a unit. */
weft_mesh3 art_floor(art_shop *shop, weft_rect area, float repeats);

/* An opaque, repeating picture; x and y run from 0 to 1. */
typedef struct art_skin {
    weft_color (*color)(float x, float y);
    uint16_t width, height;
    bool mipmaps;
    bool fine; /* 32 bits and bilinear, where the other kind is RGB565 as SPI panels take it */
} art_skin;

weft_material3 art_wrap(art_shop *shop, art_skin skin);

#endif
