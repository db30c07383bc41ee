#include "asset/builtin_font.h"

/* clang-format off */
/* Every row of five pixels, with M for ink. Capitals are 7 rows high, and tails hang 2 below. */
enum {
    ooooo = 0x00, ooooM = 0x08, oooMo = 0x10, oooMM = 0x18,
    ooMoo = 0x20, ooMoM = 0x28, ooMMo = 0x30, ooMMM = 0x38,
    oMooo = 0x40, oMooM = 0x48, oMoMo = 0x50, oMoMM = 0x58,
    oMMoo = 0x60, oMMoM = 0x68, oMMMo = 0x70, oMMMM = 0x78,
    Moooo = 0x80, MoooM = 0x88, MooMo = 0x90, MooMM = 0x98,
    MoMoo = 0xA0, MoMoM = 0xA8, MoMMo = 0xB0, MoMMM = 0xB8,
    MMooo = 0xC0, MMooM = 0xC8, MMoMo = 0xD0, MMoMM = 0xD8,
    MMMoo = 0xE0, MMMoM = 0xE8, MMMMo = 0xF0, MMMMM = 0xF8,
};

const uint8_t weft_builtin_masks[] = {
    ooooo, Moooo, MoMoo, oMoMo, ooMoo, MMooo, oMMoo, Moooo, ooMoo, Moooo, ooooo, ooooo,
    ooooo, Moooo, MoMoo, oMoMo, oMMMM, MMooM, MooMo, Moooo, oMooo, oMooo, ooMoo, ooMoo,
    ooooo, Moooo, ooooo, MMMMM, MoMoo, oooMo, MooMo, ooooo, Moooo, ooMoo, MoMoM, ooMoo,
    ooooo, Moooo, ooooo, oMoMo, oMMMo, ooMoo, oMMoo, ooooo, Moooo, ooMoo, oMMMo, MMMMM,
    ooooo, Moooo, ooooo, MMMMM, ooMoM, oMooo, MoMoM, ooooo, Moooo, ooMoo, MoMoM, ooMoo,
    ooooo, ooooo, ooooo, oMoMo, MMMMo, MooMM, MooMo, ooooo, Moooo, ooMoo, ooMoo, ooMoo,
    ooooo, Moooo, ooooo, oMoMo, ooMoo, oooMM, oMMoM, ooooo, oMooo, oMooo, ooooo, ooooo,
    ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooMoo, Moooo, ooooo, ooooo,
    ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo,

    ooooo, ooooo, ooooo, oooMo, oMMMo, ooMoo, oMMMo, oMMMo, oooMo, MMMMM, oMMMo, MMMMM,
    ooooo, ooooo, ooooo, oooMo, MoooM, oMMoo, MoooM, MoooM, ooMMo, Moooo, Moooo, ooooM,
    ooooo, ooooo, ooooo, ooMoo, MooMM, MoMoo, ooooM, ooooM, oMoMo, MMMMo, Moooo, oooMo,
    ooooo, MMMMo, ooooo, ooMoo, MoMoM, ooMoo, ooMMo, ooMMo, MooMo, ooooM, MMMMo, oooMo,
    ooooo, ooooo, ooooo, oMooo, MMooM, ooMoo, oMooo, ooooM, MMMMM, ooooM, MoooM, ooMoo,
    oMooo, ooooo, ooooo, oMooo, MoooM, ooMoo, Moooo, MoooM, oooMo, MoooM, MoooM, ooMoo,
    oMooo, ooooo, Moooo, Moooo, oMMMo, MMMMM, MMMMM, oMMMo, oooMo, oMMMo, oMMMo, ooMoo,
    Moooo, ooooo, ooooo, Moooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo,
    ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo,

    oMMMo, oMMMo, ooooo, ooooo, ooooo, ooooo, ooooo, oMMMo, oMMMo, oMMMo, MMMMo, oMMMo,
    MoooM, MoooM, ooooo, ooooo, oooMo, ooooo, Moooo, MoooM, MoooM, MoooM, MoooM, MoooM,
    MoooM, MoooM, Moooo, oMooo, oMMoo, MMMMo, oMMoo, ooooM, MoMMM, MoooM, MoooM, Moooo,
    oMMMo, oMMMM, ooooo, ooooo, Moooo, ooooo, oooMo, ooMMo, MoMoM, MoooM, MMMMo, Moooo,
    MoooM, ooooM, ooooo, ooooo, oMMoo, MMMMo, oMMoo, ooMoo, MoMoM, MMMMM, MoooM, Moooo,
    MoooM, ooooM, ooooo, oMooo, oooMo, ooooo, Moooo, ooooo, MoMMo, MoooM, MoooM, MoooM,
    oMMMo, oMMMo, Moooo, oMooo, ooooo, ooooo, ooooo, ooMoo, Moooo, MoooM, MMMMo, oMMMo,
    ooooo, ooooo, ooooo, Moooo, ooooo, ooooo, ooooo, ooooo, oMMMo, ooooo, ooooo, ooooo,
    ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo,

    MMMMo, MMMMM, MMMMM, oMMMo, MoooM, MMMoo, ooMMo, MoooM, Moooo, MoooM, MoooM, oMMMo,
    MoooM, Moooo, Moooo, MoooM, MoooM, oMooo, oooMo, MooMo, Moooo, MMoMM, MMooM, MoooM,
    MoooM, Moooo, Moooo, Moooo, MoooM, oMooo, oooMo, MoMoo, Moooo, MoMoM, MMooM, MoooM,
    MoooM, MMMMo, MMMMo, MooMM, MMMMM, oMooo, oooMo, MMooo, Moooo, MoMoM, MoMoM, MoooM,
    MoooM, Moooo, Moooo, MoooM, MoooM, oMooo, oooMo, MoMoo, Moooo, MoooM, MooMM, MoooM,
    MoooM, Moooo, Moooo, MoooM, MoooM, oMooo, MooMo, MooMo, Moooo, MoooM, MooMM, MoooM,
    MMMMo, MMMMM, Moooo, oMMMM, MoooM, MMMoo, oMMoo, MoooM, MMMMo, MoooM, MoooM, oMMMo,
    ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo,
    ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo,

    MMMMo, oMMMo, MMMMo, oMMMo, MMMMM, MoooM, MoooM, MoooM, MoooM, MoooM, MMMMM, MMooo,
    MoooM, MoooM, MoooM, MoooM, ooMoo, MoooM, MoooM, MoooM, MoooM, MoooM, ooooM, Moooo,
    MoooM, MoooM, MoooM, Moooo, ooMoo, MoooM, MoooM, MoooM, oMoMo, MoooM, oooMo, Moooo,
    MoooM, MoooM, MoooM, oMMMo, ooMoo, MoooM, MoooM, MoMoM, ooMoo, oMoMo, ooMoo, Moooo,
    MMMMo, MoooM, MMMMo, ooooM, ooMoo, MoooM, oMoMo, MoMoM, oMoMo, ooMoo, oMooo, Moooo,
    Moooo, MoMoM, MooMo, MoooM, ooMoo, MoooM, oMoMo, MoMoM, MoooM, ooMoo, Moooo, Moooo,
    Moooo, oMMMo, MoooM, oMMMo, ooMoo, oMMMo, ooMoo, oMoMo, MoooM, ooMoo, MMMMM, Moooo,
    ooooo, oooMM, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, MMooo,
    ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo,

    Moooo, MMooo, ooMoo, ooooo, Moooo, ooooo, Moooo, ooooo, oooMo, ooooo, oMMoo, ooooo,
    Moooo, oMooo, oMoMo, ooooo, oMooo, ooooo, Moooo, ooooo, oooMo, ooooo, Moooo, ooooo,
    oMooo, oMooo, MoooM, ooooo, ooooo, oMMoo, MMMoo, oMMMo, oMMMo, oMMoo, MMMoo, oMMMo,
    oMooo, oMooo, ooooo, ooooo, ooooo, oooMo, MooMo, Moooo, MooMo, MooMo, Moooo, MooMo,
    ooMoo, oMooo, ooooo, ooooo, ooooo, oMMMo, MooMo, Moooo, MooMo, MMMMo, Moooo, MooMo,
    ooMoo, oMooo, ooooo, ooooo, ooooo, MooMo, MooMo, Moooo, MooMo, Moooo, Moooo, MooMo,
    oooMo, oMooo, ooooo, ooooo, ooooo, oMMMo, MMMoo, oMMMo, oMMMo, oMMMo, Moooo, oMMMo,
    oooMo, MMooo, ooooo, MMMMM, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, oooMo,
    ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, oMMoo,

    Moooo, Moooo, oMooo, Moooo, Moooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo,
    Moooo, ooooo, ooooo, Moooo, Moooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo,
    MMMoo, Moooo, oMooo, MooMo, Moooo, MMMMo, MMMoo, oMMoo, MMMoo, oMMMo, MoMoo, oMMMo,
    MooMo, Moooo, oMooo, MoMoo, Moooo, MoMoM, MooMo, MooMo, MooMo, MooMo, MMooo, Moooo,
    MooMo, Moooo, oMooo, MMooo, Moooo, MoMoM, MooMo, MooMo, MooMo, MooMo, Moooo, oMMoo,
    MooMo, Moooo, oMooo, MoMoo, Moooo, MoMoM, MooMo, MooMo, MooMo, MooMo, Moooo, oooMo,
    MooMo, Moooo, oMooo, MooMo, oMooo, MoMoM, MooMo, oMMoo, MMMoo, oMMMo, Moooo, MMMoo,
    ooooo, ooooo, oMooo, ooooo, ooooo, ooooo, ooooo, ooooo, Moooo, oooMo, ooooo, ooooo,
    ooooo, ooooo, Moooo, ooooo, ooooo, ooooo, ooooo, ooooo, Moooo, oooMo, ooooo, ooooo,

    ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooMoo, Moooo, Moooo, ooooo, MMMMM,
    Moooo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo, oMooo, Moooo, oMooo, ooooo, MoooM,
    MMMoo, MooMo, MoooM, MoooM, MoooM, MooMo, MMMMo, oMooo, Moooo, oMooo, oMooo, MMoMM,
    Moooo, MooMo, MoooM, MoMoM, oMoMo, MooMo, oooMo, Moooo, Moooo, ooMoo, MoMoM, MoMoM,
    Moooo, MooMo, oMoMo, MoMoM, ooMoo, MooMo, oMMoo, oMooo, Moooo, oMooo, oooMo, MMoMM,
    Moooo, MooMo, oMoMo, MoMoM, oMoMo, MooMo, Moooo, oMooo, Moooo, oMooo, ooooo, MoooM,
    oMMoo, oMMMo, ooMoo, oMoMo, MoooM, oMMMo, MMMMo, oMooo, Moooo, oMooo, ooooo, MMMMM,
    ooooo, ooooo, ooooo, ooooo, ooooo, oooMo, ooooo, ooMoo, Moooo, Moooo, ooooo, ooooo,
    ooooo, ooooo, ooooo, ooooo, ooooo, oMMoo, ooooo, ooooo, ooooo, ooooo, ooooo, ooooo,
};

const char weft_builtin_widths[] =
    "213555513355" "241455555555" "551244455555" "555553454555"
    "555555555552" "425524444434" "412425444434" "345554431355";
/* clang-format on */
