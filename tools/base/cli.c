#include "cli.h"

#include "report.h"

#include <ctype.h>
#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define MAX_OPTIONS 64
#define FIRST_LONG_CODE 256
#define HELP_COLUMN 26

static const cli_option help_option = {"help", NULL, "show this help", NULL, 'h'};

/* A command's options, and the same in getopt's terms. */
typedef struct option_index {
    const cli_option *options[MAX_OPTIONS];
    struct option longs[MAX_OPTIONS + 1];
    char letters[2 * MAX_OPTIONS + 2];
    int count;
} option_index;

static void add_option(option_index *index, const cli_option *option) {
    int code = option->letter ? option->letter : FIRST_LONG_CODE + index->count;
    index->longs[index->count] =
        (struct option){option->name, option->value ? required_argument : no_argument, NULL, code};
    index->options[index->count++] = option;
    if (!option->letter) return;
    char *end = strchr(index->letters, '\0');
    end[0] = option->letter;
    end[1] = option->value ? ':' : '\0';
}

static void add_table(option_index *index, const cli_option *table) {
    for (; table && table->name; table++) add_option(index, table);
}

static const cli_option *find_option(const option_index *index, int code) {
    for (int i = 0; i < index->count; i++)
        if (index->longs[i].val == code) return index->options[i];
    return NULL;
}

static void print_option(const cli_option *option) {
    int column = option->letter ? printf("  -%c, ", option->letter) : printf("  ");
    column += printf("--%s", option->name);
    if (option->value) column += printf(" %s", option->value);
    if (column >= HELP_COLUMN) {
        putchar('\n');
        column = 0;
    }
    printf("%*s%s\n", HELP_COLUMN - column, "", option->help);
}

static void print_help(const cli_command *command, const option_index *index) {
    printf("Usage: weft %s %s [OPTION]...\n%s\n\nOptions:\n", command->name, command->operands,
           command->summary);
    for (int i = 0; i < index->count; i++) print_option(index->options[i]);
    if (command->print_details) command->print_details();
}

static void report_bad_option(const option_index *index, const char *argument) {
    const cli_option *option = find_option(index, optopt);
    if (option && option->value)
        report("--%s needs a value: %s", option->name, option->value);
    else if (option)
        report("--%s takes no value", option->name);
    else if (optopt)
        report("unknown option '-%c'", optopt);
    else
        report("unknown option '%s'", argument);
}

cli_result cli_parse(const cli_command *command, int argc, char **argv, void *settings) {
    option_index index = {.letters = ":"};
    add_table(&index, command->options);
    add_table(&index, command->shared_options);
    add_option(&index, &help_option);

    for (int code; (code = getopt_long(argc, argv, index.letters, index.longs, NULL)) != -1;) {
        const cli_option *option = find_option(&index, code);
        if (option == &help_option) {
            print_help(command, &index);
            return (cli_result){.finished = true, .status = EXIT_SUCCESS};
        }
        if (!option) report_bad_option(&index, argv[optind - 1]);
        if (!option || !option->set(settings, option, optarg))
            return (cli_result){.finished = true, .status = cli_misused(command)};
    }
    return (cli_result){.operands = argv + optind, .operand_count = argc - optind};
}

int cli_misused(const cli_command *command) {
    fprintf(stderr, "Try 'weft %s --help'.\n", command->name);
    return EXIT_USAGE;
}

bool cli_find_choice(const char *choices, const char *text, uint32_t *choice) {
    const char *name = choices;
    for (*choice = 0; *name; ++*choice) {
        size_t length = strcspn(name, "|");
        if (strlen(text) == length && strncasecmp(name, text, length) == 0) return true;
        name += length + (name[length] == '|');
    }
    return false;
}

bool cli_choice(const cli_option *option, const char *text, uint32_t *choice) {
    return cli_find_choice(option->value, text, choice) ||
           FAIL("--%s takes one of %s, not '%s'", option->name, option->value, text);
}

bool cli_scan_number(const char **text, uint32_t most, uint32_t *number) {
    if (!isdigit((unsigned char)**text)) return false;
    char *end;
    unsigned long long value = strtoull(*text, &end, 10);
    *text = end;
    *number = (uint32_t)value;
    return value >= 1 && value <= most;
}

bool cli_number(const cli_option *option, const char *text, uint32_t most, uint32_t *number) {
    const char *rest = text;
    if (cli_scan_number(&rest, most, number) && !*rest) return true;
    return FAIL("--%s takes a whole number from 1 to %u, not '%s'", option->name, most, text);
}

bool cli_size(const cli_option *option, const char *text, uint32_t most, uint32_t *width,
              uint32_t *height) {
    const char *rest = text;
    if (cli_scan_number(&rest, most, width) && tolower((unsigned char)*rest++) == 'x' &&
        cli_scan_number(&rest, most, height) && !*rest)
        return true;
    return FAIL("--%s takes WxH, such as 320x240, with sides from 1 to %u, not '%s'", option->name,
                most, text);
}
