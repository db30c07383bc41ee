#include "base/compiler.h"

#include "weft/status.h"

#define NAME(name, message) "WEFT_" #name,
#define MESSAGE(name, message) message,

const char *weft_status_name(weft_status status) {
    static const char *const names[] = {WEFT_STATUSES(NAME)};
    return (size_t)status < WEFT_COUNT(names) ? names[status] : "not a weft_status";
}

const char *weft_status_message(weft_status status) {
    static const char *const messages[] = {WEFT_STATUSES(MESSAGE)};
    return (size_t)status < WEFT_COUNT(messages) ? messages[status] : "not a weft_status";
}
