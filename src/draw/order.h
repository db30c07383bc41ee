#ifndef WEFT_DRAW_ORDER_H
#define WEFT_DRAW_ORDER_H

#include "draw/list.h"

/* Stable, by pass, layer and key, in linear time. */
void weft_sort_list(weft_list *list);

#endif
