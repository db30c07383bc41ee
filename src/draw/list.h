/* One frame's commands, in call order, and the data that they copied. Nothing moves once it is
 * recorded, so commands may point at each other's data. */
#ifndef WEFT_DRAW_LIST_H
#define WEFT_DRAW_LIST_H

#include "base/heap.h"
#include "raster/command.h"

typedef struct weft_page {
    struct weft_page *next;
    size_t size; /* with this header */
} weft_page;

typedef struct weft_list {
    uint8_t *next, *end; /* the room left in `page` */
    weft_page *first_page, *page;
    size_t bytes_in_earlier_pages;
    weft_array commands, spare; /* of command pointers; the spare ones are for sorting */
    uint32_t count, capacity;
    uint32_t dropped;
    bool full; /* once one command is dropped, so are all after it */
    weft_heap *heap;
} weft_list;

void weft_lay_out_list(weft_list *list, weft_layout *layout, uint32_t commands, size_t bytes);

/* Frees what the list has grown by. */
void weft_release_list(weft_list *list);

void weft_empty_list(weft_list *list);

size_t weft_list_bytes(const weft_list *list);

/* These mark the list full if they fail. */
bool weft_turn_page(weft_list *list, size_t size);
bool weft_grow_list(weft_list *list);

WEFT_HELPER weft_command **weft_list_commands(const weft_list *list) {
    return list->commands.items;
}

/* Null if the list is full. */
WEFT_HELPER void *weft_list_take(weft_list *list, size_t size) {
    size = weft_round_up(size, WEFT_ALIGNMENT);
    if (WEFT_UNLIKELY(size > (size_t)(list->end - list->next)) && !weft_turn_page(list, size))
        return NULL;
    list->next += size;
    return list->next - size;
}

WEFT_HELPER weft_command *weft_list_append(weft_list *list, size_t size) {
    if (WEFT_UNLIKELY(list->count == list->capacity) && !weft_grow_list(list)) return NULL;
    weft_command *command = weft_list_take(list, size);
    if (command) weft_list_commands(list)[list->count++] = command;
    return command;
}

#endif
