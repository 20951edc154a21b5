/* The command line, which uses only the library's public headers. */
#include "base/host.h"
#include "commands/commands.h"

#include <stdio.h>

#define ANY SIZE_MAX

static const command commands[] = {
    {"equal", "A B", "Are two paths the same?", run_equal, 2, 2, TAKES_QUIET},
    {"within", "[--maybe] PATH ROOT", "Does a path lie within a root?", run_within, 2, 2,
     TAKES_QUIET | TAKES_MAYBE},
    {"contains", "PATH NEEDLE", "May a path hold these names?", run_contains, 2, 2, TAKES_QUIET},
    {"explain", "A [B]", "Show a path's parts, or why two differ", run_explain, 1, 2, 0},
    {"normalize", "[--collapse] [PATH]...", "Print the plainest spelling", run_normalize, 0, ANY,
     TAKES_LISTINGS | TAKES_COLLAPSE},
    {"resolve", "BASE [PATH]...", "Join declared paths to a base", run_resolve, 1, ANY,
     TAKES_LISTINGS},
    {"join", "[--collapse] BASE [PATH]...", "The same for paths that may hold '..'", run_join, 1,
     ANY, TAKES_LISTINGS | TAKES_COLLAPSE},
    {"relative", "BASE [PATH]...", "Print the way from a base", run_relative, 1, ANY,
     TAKES_LISTINGS},
    {"rebase", "FROM TO [PATH]...", "Move paths to another root; one like C:\\ is Windows'",
     run_rebase, 2, ANY, TAKES_LISTINGS},
    {"expand", "[--var NAME=VALUE]... [PATH]...", "Replace ~, ${NAME} and %NAME%", run_expand, 0,
     ANY, TAKES_LISTINGS | TAKES_VARIABLES},
    {"key", "[PATH]...", "Print keys in hex", run_key, 0, ANY, TAKES_LISTINGS},
    {"convert", "--to windows|posix|uri|wsl [PATH]...", "Respell for another environment",
     run_convert, 0, ANY, TAKES_LISTINGS | TAKES_CONVERSION},
    {"diff", "[--base-a DIR] [--base-b DIR] A B", "Verify a copy by two listings", run_diff, 2, 2,
     TAKES_QUIET | TAKES_LISTINGS | TAKES_SIDES},
    {"uniq", "[--groups | --roots] [--sort] [FILE]...", "Keep one spelling of each path", run_uniq,
     0, ANY, TAKES_LISTINGS | TAKES_GROUPING},
    {"check", "[--for SYSTEMS] [--under DIR] [--suggest] [FILE]...",
     "Report what would break elsewhere", run_check, 0, ANY,
     TAKES_QUIET | TAKES_LISTINGS | TAKES_SYSTEMS},
    {"filter", "RULE... [FILE]...", "Print the paths that rules allow", run_filter, 0, ANY,
     TAKES_LISTINGS | TAKES_RULES},
};

static void print_help(FILE *stream)
{
    fputs("Usage: lexpath COMMAND [-d DIALECT] [OPTION]... [--] [ARGUMENT]...\n"
          "Compare paths by the rules of a system that you pick, without touching a disk.\n\n",
          stream);
    for (size_t i = 0; i < COUNT(commands); i++)
        fprintf(stream, "  %-11s%s\n", commands[i].name, commands[i].summary);
    fprintf(stream,
            "\nDialects: %s. The default here is %s.\n"
            "Exit status: 0 for yes or nothing to report, 1 for no or a report, 2 for trouble.\n"
            "In a script, put -- before the arguments, so that no path is taken for an option.\n"
            "'lexpath COMMAND --help' gives a command's options, and --version the version.\n",
            dialect_names(), lexpath_dialect_name(lexpath_native_dialect()));
}

static const command *find_command(const char *name)
{
    text_buffer names = {0};
    for (size_t i = 0; i < COUNT(commands); i++)
        if (strcmp(commands[i].name, name) == 0)
            return &commands[i];
    for (size_t i = 0; i < COUNT(commands); i++)
        append_format(&names, i ? ", %s" : "%s", commands[i].name);
    die("%s '%s'. The commands are %s",
        name[0] == '-' ? "the command goes before" : "unknown command", shown_string(name),
        names.data);
}

static int run(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return EXIT_TROUBLE;
    }
    if (!strcmp(argv[1], "--help") || !strcmp(argv[1], "-h") || !strcmp(argv[1], "help")) {
        if (argc > 2)
            print_command_help(find_command(argv[2]));
        else
            print_help(stdout);
        return EXIT_YES;
    }
    if (!strcmp(argv[1], "--version")) {
        unsigned unicode = lexpath_unicode_version();
        printf("lexpath %s (Unicode %u.%u)\n", lexpath_version(), unicode / 10000,
               unicode / 100 % 100);
        return EXIT_YES;
    }
    const command *chosen = find_command(argv[1]);
    read_options(chosen, argc - 1, argv + 1);
    return chosen->run();
}

int main(int argc, char **argv)
{
    start_host(&argc, &argv);
    start_output();
    int status = run(argc, argv);
    flush_output();
    clear_progress();
    return status;
}
