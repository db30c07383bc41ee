/* Commands and their options as tables, from which both the parser and the help come. */
#ifndef TOOLS_CLI_H
#define TOOLS_CLI_H

#include <stdbool.h>
#include <stdint.h>

enum { EXIT_USAGE = 2 };

typedef struct cli_option cli_option;
struct cli_option {
    const char *name;
    const char *value; /* its name in the help, or choices as "a|b|c"; null if it takes none */
    const char *help;
    bool (*set)(void *settings, const cli_option *option, const char *value);
    char letter; /* optional short form */
};

typedef struct cli_command {
    const char *name, *operands, *summary;
    const cli_option *options, *shared_options; /* optional; each ends with an empty row */
    void (*print_details)(void);                /* optional, for the end of the help */
    int (*run)(int argc, char **argv);          /* argv[0] is the command's name */
} cli_command;

typedef struct cli_result {
    bool finished; /* the help or a usage error was printed: return `status` */
    int status;
    char **operands;
    int operand_count;
} cli_result;

cli_result cli_parse(const cli_command *command, int argc, char **argv, void *settings);

/* Points to the help, after an error has been reported, and returns EXIT_USAGE. */
int cli_misused(const cli_command *command);

/* For an option's `set`. A choice is its position in option->value, and may be in any case. */
bool cli_choice(const cli_option *option, const char *text, uint32_t *choice);
bool cli_number(const cli_option *option, const char *text, uint32_t most, uint32_t *number);

bool cli_size(const cli_option *option, const char *text, uint32_t most, uint32_t *width,
              uint32_t *height);

/* As cli_choice, for a list such as "a|b|c". Says nothing. */
bool cli_find_choice(const char *choices, const char *text, uint32_t *choice);

/* These define an option's `set`, for a field of settings of this type. A choice is its position,
 * times `step`. */
#define CLI_CHOICE_SETTER(name, type, field, step) \
    static bool name(void *settings, const cli_option *option, const char *text) { \
        uint32_t choice; \
        if (!cli_choice(option, text, &choice)) return false; \
        ((type *)settings)->field = choice * (step); \
        return true; \
    }
#define CLI_SETTER(name, type, field, value) \
    static bool name(void *settings, const cli_option *option, const char *text) { \
        (void)option, (void)text; \
        ((type *)settings)->field = (value); \
        return true; \
    }
#define CLI_FLAG_SETTER(name, type, field) CLI_SETTER(name, type, field, true)
#define CLI_TEXT_SETTER(name, type, field) CLI_SETTER(name, type, field, text)

/* Reads the digits at `*text` as a number from 1 to `most`, and moves past them. Says nothing. */
bool cli_scan_number(const char **text, uint32_t most, uint32_t *number);

#endif
