#include "rig.h"

int main(void) {
    int failures = run_record_tests() + run_change_tests() + run_display_tests() +
                   run_mode_tests() + run_custom_tests() + run_memory_tests();
    return failures != 0;
}
