#include "base/cli.h"
#include "base/report.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <weft/api.h>

extern const cli_command demo_command, view_command, bake_command, device_command;

static const cli_command *const commands[] = {&demo_command, &view_command, &bake_command,
                                              &device_command, NULL};

static int print_help(FILE *stream, int status) {
    fputs("Usage: weft COMMAND [OPTION]...\n"
          "Weft is a software renderer for screens with no GPU.\n\nCommands:\n",
          stream);
    for (size_t i = 0; commands[i]; i++)
        fprintf(stream, "  %-6s %-12s %s\n", commands[i]->name, commands[i]->operands,
                commands[i]->summary);
    fputs("\n'weft COMMAND --help' lists a command's options, and 'weft --version' prints the "
          "version.\nThe exit status is 0, 1 if the run failed, or 2 for a mistake in its usage.\n",
          stream);
    return status;
}

static int dispatch(int argc, char **argv) {
    if (argc < 1) return print_help(stderr, EXIT_USAGE);
    if (strcmp(argv[0], "--help") == 0 || strcmp(argv[0], "-h") == 0)
        return print_help(stdout, EXIT_SUCCESS);
    if (strcmp(argv[0], "--version") == 0) {
        puts("weft " WEFT_VERSION);
        return EXIT_SUCCESS;
    }
    for (size_t i = 0; commands[i]; i++)
        if (strcmp(argv[0], commands[i]->name) == 0) return commands[i]->run(argc, argv);
    report("unknown command '%s'", argv[0]);
    return print_help(stderr, EXIT_USAGE);
}

int main(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); /* a file size limit is then a write error, which is cleaned up */
    int status = dispatch(argc - 1, argv + 1);
    if (fflush(stdout) == 0 && !ferror(stdout)) return status;
    report("cannot write to standard output: %s", strerror(errno));
    return EXIT_FAILURE;
}
