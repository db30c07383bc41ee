#include "guard.h"

#include <signal.h>
#include <unistd.h>

static const int fatal_signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGILL,  SIGTRAP, SIGABRT,
                                    SIGBUS,  SIGFPE,  SIGUSR1, SIGSEGV, SIGUSR2, SIGPIPE,
                                    SIGALRM, SIGTERM, SIGXCPU, SIGXFSZ, SIGSYS};

static weft_linux *volatile guarded;
static pid_t owner; /* a forked child must not restore its parent's screens */

/* Changing a terminal from the background would stop the process. */
static bool is_in_foreground(void) {
    return tcgetpgrp(STDIN_FILENO) == getpgrp();
}

static void restore(weft_linux *screen) {
    if (screen->has_terminal && is_in_foreground())
        tcsetattr(STDIN_FILENO, TCSAFLUSH, &screen->terminal);
    if (screen->restore) screen->restore(screen);
}

__attribute__((destructor)) static void restore_all(void) {
    if (getpid() != owner) return;
    for (weft_linux *screen = guarded; screen; screen = screen->next_guarded) restore(screen);
    guarded = NULL;
}

static void on_fatal_signal(int number) {
    restore_all();
    signal(number, SIG_DFL);
    raise(number);
}

static void swap_handlers(void (*from)(int), void (*to)(int)) {
    struct sigaction old, action = {.sa_handler = to};
    sigfillset(&action.sa_mask);
    for (size_t i = 0; i < sizeof fatal_signals / sizeof *fatal_signals; i++) {
        if (sigaction(fatal_signals[i], NULL, &old) == 0 && old.sa_handler == from)
            sigaction(fatal_signals[i], &action, NULL);
    }
}

void weft_guard(weft_linux *screen) {
    owner = getpid();
    screen->next_guarded = guarded;
    guarded = screen;
    swap_handlers(SIG_DFL, on_fatal_signal);
}

void weft_end_guard(weft_linux *screen) {
    for (weft_linux *volatile *link = &guarded; *link; link = &(*link)->next_guarded) {
        if (*link != screen) continue;
        restore(screen);
        *link = screen->next_guarded;
        break;
    }
    if (!guarded) swap_handlers(on_fatal_signal, SIG_DFL);
}

static bool take_terminal(weft_linux *screen) {
    if (screen->has_terminal) return true;
    if (tcgetattr(STDIN_FILENO, &screen->terminal) != 0) return false;
    struct termios raw = screen->terminal;
    raw.c_lflag &= ~(tcflag_t)(ICANON | ECHO);
    raw.c_cc[VMIN] = raw.c_cc[VTIME] = 0;
    raw.c_cc[VSUSP] = _POSIX_VDISABLE; /* a stopped program would keep the screen */
    screen->has_terminal = true;
    return tcsetattr(STDIN_FILENO, TCSANOW, &raw) == 0;
}

int weft_linux_read_key(weft_linux *screen) {
    unsigned char key;
    if (!screen || !is_in_foreground() || !take_terminal(screen)) return -1;
    return read(STDIN_FILENO, &key, 1) == 1 ? key : -1;
}
