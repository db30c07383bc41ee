/* examples/imgui, worked with a mouse and a keyboard. */
#include "shell.h"
#include "xvfb.h"

#include <time.h>
#include <unistd.h>

static Display *x;

static void clicks_and_keys_reach_the_widgets(void **state) {
    (void)state;
    job running = start("exec " EXAMPLE);
    Window window;
    assert_eventually((window = xvfb_find(x, "Weft and Dear ImGui")) != None);
    XSetInputFocus(x, window, RevertToPointerRoot, CurrentTime);
    XMoveWindow(x, window, 0, 0);
    XSync(x, False);
    assert_eventually(xvfb_pixel(x, window, 5, 5) == 0x12141C);

    expect(0, "xdotool mousemove 200 56 sleep 0.1 click 1 key ctrl+a type 'Typed text'");
    expect(0, "xdotool key BackSpace Home Delete");
    assert_eventually(xvfb_find(x, "yped tex") == window);
    expect(0, "xdotool mousemove 45 148 sleep 0.1 click 1");
    assert_int_equal(finish(running).status, 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(clicks_and_keys_reach_the_widgets)};
    x = xvfb_start();
    return x ? cmocka_run_group_tests(tests, NULL, NULL) : 1;
}
