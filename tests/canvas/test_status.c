#include "rig.h"

#include <string.h>

#define STATUS_ROW(name, message) {WEFT_##name, "WEFT_" #name},
static const struct {
    weft_status status;
    const char *name;
} statuses[] = {WEFT_STATUSES(STATUS_ROW)};

TEST(every_status_has_its_name_and_a_message_of_its_own) {
    for (size_t i = 0; i < COUNT_OF(statuses); i++) {
        const char *message = weft_status_message(statuses[i].status);
        assert_string_equal(weft_status_name(statuses[i].status), statuses[i].name);
        assert_non_null(strchr(message, ' '));
        for (size_t j = 0; j < i; j++)
            assert_string_not_equal(message, weft_status_message(statuses[j].status));
    }
}

TEST(an_unlisted_status_is_not_taken_for_a_listed_one) {
    const weft_status unlisted[] = {(weft_status)COUNT_OF(statuses), (weft_status)-1};
    for (size_t i = 0; i < COUNT_OF(unlisted); i++) {
        for (size_t j = 0; j < COUNT_OF(statuses); j++) {
            assert_string_not_equal(weft_status_name(unlisted[i]), statuses[j].name);
            assert_string_not_equal(weft_status_message(unlisted[i]),
                                    weft_status_message(statuses[j].status));
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_status_has_its_name_and_a_message_of_its_own),
        cmocka_unit_test(an_unlisted_status_is_not_taken_for_a_listed_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
