/* Stands for the header that `weft bake` writes in the manual's examples. */
extern const unsigned char art_pack[1024];
enum { ART_IMAGE_HERO, ART_MAP_LEVEL, ART_FONT_SANS_12, ART_MODEL_SHIP };
