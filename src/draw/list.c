#include "draw/list.h"

#define HEADER weft_round_up(sizeof(weft_page), WEFT_ALIGNMENT)

static void open_page(weft_list *list, weft_page *page) {
    list->page = page;
    list->next = (uint8_t *)page + HEADER;
    list->end = (uint8_t *)page + page->size;
}

void weft_lay_out_list(weft_list *list, weft_layout *layout, uint32_t commands, size_t bytes) {
    list->commands = weft_place_array(layout, commands, sizeof(weft_command *));
    list->spare = weft_place_array(layout, commands, sizeof(weft_command *));
    list->capacity = commands;
    list->first_page = weft_place(layout, 1, HEADER);
    weft_place(layout, 1, bytes);
    if (!list->first_page) return;
    *list->first_page = (weft_page){NULL, HEADER + weft_round_up(bytes, WEFT_ALIGNMENT)};
    weft_empty_list(list);
}

void weft_release_list(weft_list *list) {
    weft_release_array(list->heap, &list->commands);
    weft_release_array(list->heap, &list->spare);
    for (weft_page *page = list->first_page->next, *next; page; page = next) {
        next = page->next;
        weft_release(list->heap, page, page->size);
    }
}

void weft_empty_list(weft_list *list) {
    open_page(list, list->first_page);
    list->bytes_in_earlier_pages = 0;
    list->count = 0;
    list->full = false;
}

size_t weft_list_bytes(const weft_list *list) {
    return list->bytes_in_earlier_pages + (size_t)(list->next - (uint8_t *)list->page) - HEADER;
}

static bool fill_up(weft_list *list) {
    list->full = true;
    list->end = list->next;
    return false;
}

/* Pages are kept from frame to frame and double in size, so a steady frame allocates nothing. */
bool weft_turn_page(weft_list *list, size_t size) {
    if (list->full || !weft_heap_can_grow(list->heap) || size > PTRDIFF_MAX) return fill_up(list);
    weft_page *page = list->page;
    while (page->next && page->next->size - HEADER < size) page = page->next;
    if (!page->next) {
        size_t page_size = HEADER + (size > page->size * 2 ? size : page->size * 2);
        page->next = weft_allocate(list->heap, page_size);
        if (!page->next) return fill_up(list);
        *page->next = (weft_page){NULL, page_size};
    }
    list->bytes_in_earlier_pages = weft_list_bytes(list);
    open_page(list, page->next);
    return true;
}

bool weft_grow_list(weft_list *list) {
    size_t size = (size_t)list->capacity * 2 * sizeof(weft_command *);
    if (list->full || list->capacity > INT32_MAX / sizeof(weft_command *) ||
        !weft_grow_array(list->heap, &list->commands, size) ||
        !weft_grow_array(list->heap, &list->spare, size))
        return fill_up(list);
    list->capacity *= 2;
    return true;
}
