#include "creatures.h"

#include "ui.h"

static const weft_color palette[] = {
    ['c'] = UI_RGB(0xC8BCC0), ['k'] = UI_RGB(0x382838), ['n'] = UI_RGB(0x304070),
    ['o'] = UI_RGB(0xF08030), ['p'] = UI_RGB(0xF8A0A8), ['r'] = UI_RGB(0xB84C28),
    ['w'] = UI_RGB(0xFFFCF8), ['y'] = UI_RGB(0xFFB030)};

/* clang-format off */
static const char fox[] =
    "...................k..k..." ".........................." ".........................."
    "...................rk.rk.." "...................k..k..." "...................k..k..."
    ".ww................rooro.." "...................rk.rk.." "...................rk.rk.."
    "wwwoo.............rooooo.." "...................rooro.." "...................rooro.."
    "wwoooor...........oookooo." "..woooo...........rooooo.." "..........ooooo...rooooo.."
    ".roooooo..oooooooroooooook" "wwwooooor.ooooooo.oookooo." "....oooorooooooooooookooo."
    "..rroooooooooooooooowwwww." "wwwooooooooooooooroooooook" "..wooooooooooooooooooooook"
    "....rrrrooooooooooowwww..." ".wrrrrrroooooooooooowwwww." "wwwooorroooooooooooowwwww."
    ".......rooooooooooowww...." ".......rooooooooooowwww..." "wwwrrr.roooooooooooowww..."
    "......rroorrrrrrooowc....." ".......roooorrrroooww....." ".w......rooorrrrooow......"
    "....rrrrr.ccccccrroor....." ".......rroorccccroo......." ".........rooocccoor......."
    "..kkrr............rrrkk..." "......rrr.......rrr......." "..........rrr..rrr........"
    ".kk.................k.kk.." ".....kk.........r.kk......" "...........kk.kk.........."
    ".........................." "....kk..........k..k......" "............kkk..........."
    ".........................." "................k..kk....." "..........................";

static const char rabbit[] =
    "......w.w..." "....ww.ww..."
    "......wpwp.." ".....wpwp..."
    "......wpwp.." "......wwww.."
    ".......www.." ".......wkww."
    "...wwwwwkww." "ww.wwwwwwwwp"
    "..wwwwwwwwwp" "wwwwwwwwwcc."
    "wwwwwwwwwcc." "..wwwwwwww.."
    "wwcwwwwwcc.." ".cwwccc..ww."
    "..ccwwccw..." "cww.......w."
    "..cwwww.ww.." "w...........";

static const char bird[] =
    "..n........" "..........." "..........." "..........."
    "..nn......." "..........." "..........." "..........."
    "...nn......" "..........." "..........." "..........."
    "...nnn.nn.." ".......nn.." ".......nn.." ".......nn.."
    "nn.nnnnnnny" "nn.nnnnnnny" "nn.nnnnnnny" "nn.nnnnnnny"
    ".nnnnwwww.." ".nnnnnnww.." ".nnnnnnww.." ".nnnnnnww.."
    "..........." "..nnn......" "....nnn...." "..nnn......"
    "..........." "..........." "...nnn....." "..........."
    "..........." "..........." "...n......." "...........";

static const char butterfly[] =
    "ww...ww" ".w...w." "......." ".w...w."
    "www.www" ".ww.ww." "..w.w.." ".ww.ww."
    "wcwkwcw" ".cwkwc." "..wkw.." ".cwkwc."
    ".wwkww." "..wkw.." "..ckc.." "..wkw.."
    ".wckcw." "..ckc.." "...k..." "..ckc.."
    ".w...w." "......." "......." ".......";
/* clang-format on */

const creature_sheet creature_sheets[CREATURE_COUNT] = {
    [FOX] = {fox, 26, 15, 3},
    [RABBIT] = {rabbit, 12, 10, 2},
    [BIRD] = {bird, 11, 9, 4},
    [BUTTERFLY] = {butterfly, 7, 6, 4},
};

weft_status creature_borrow(weft_renderer *renderer, creature which, weft_texture *texture) {
    const creature_sheet *sheet = &creature_sheets[which];
    uint32_t width = (uint32_t)sheet->width * sheet->frames;
    weft_texture_desc desc = {WEFT_FORMAT_INDEX8,
                              width,
                              sheet->height,
                              sheet->letters,
                              (size_t)width * sheet->height,
                              .palette = {palette, ART_COUNT(palette)},
                              .version = 1};
    return weft_texture_borrow(renderer, &desc, texture);
}
