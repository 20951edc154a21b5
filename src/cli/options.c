#include "cli.h"
#include "output.h"

#include <getopt.h>
#include <lexpath/check.h>
#include <stdio.h>
#include <stdlib.h>

command_line options;

static const char every_command[] = "djh";

static const struct {
    char code;
    const char *name, *value, *help;
} known[] = {
    {'d', "dialect", "NAME", "posix, windows, macos or windows-unicode"},
    {'m', "maybe", NULL, "say yes whenever it is possible, to deny access"},
    {'c', "collapse", NULL, "let each '..' cancel a name"},
    {'t', "to", "FORM", "windows, uri or wsl"},
    {'M', "mount-root", "DIR", "where drives are: /mnt, or / for MSYS, /cygdrive for Cygwin"},
    {'D', "distro", "NAME", "the WSL distribution that holds Linux paths"},
    {'a', "base-a", "DIR", "compare A by what lies below DIR"},
    {'b', "base-b", "DIR", "compare B by what lies below DIR"},
    {'g', "groups", NULL, "show the spellings that are one path"},
    {'r', "roots", NULL, "keep only paths that lie within no other"},
    {'s', "sort", NULL, "sort, with each folder before its contents"},
    {'f', "for", "SYSTEMS", "windows, macos or both (the default), with a comma"},
    {'w', "within", "DIR", "a rule that allows a folder, taken literally"},
    {'l', "allow", "GLOB", "a rule that allows what matches, and all below it"},
    {'y', "deny", "GLOB", "a rule that denies what may match, and all below it"},
    {'e', "encoding", "NAME", "of a listing with no byte-order mark, such as cp850"},
    {'A', "encoding-a", "NAME", "the same for A alone"},
    {'B', "encoding-b", "NAME", "the same for B alone"},
    {'z', "null", NULL, "paths end in a NUL and are taken literally"},
    {'j', "json", NULL, "write one JSON object a line"},
    {'q', "quiet", NULL, "answer by exit status alone"},
    {'h', "help", NULL, "show this help"},
};

static const char short_options[] = ":d:zqh";

static bool takes(const command *chosen, int code)
{
    return strchr(every_command, code) || strchr(chosen->option_codes, code);
}

void print_command_help(const command *chosen)
{
    printf("Usage: lexpath %s [OPTION]... %s\n%s\n\n", chosen->name, chosen->usage,
           chosen->summary);
    for (size_t i = 0; i < COUNT(known); i++) {
        if (!takes(chosen, known[i].code))
            continue;
        int width = strchr(short_options, known[i].code) ? printf("  -%c, ", known[i].code)
                                                         : printf("      ");
        width += printf("--%s %s", known[i].name, known[i].value ? known[i].value : "");
        printf("%*s%s\n", 24 - width, "", known[i].help);
    }
    if (takes(chosen, 'e'))
        puts(
            "\nA listing has one path a line. Standard input is read for '-', or if none is given.");
}

static unsigned read_systems(const char *list)
{
    unsigned systems = 0;
    for (const char *next = list;; next++) {
        lexpath_str name = lexpath_bytes(next, strcspn(next, ","));
        if (same_bytes(name, LEXPATH_LIT("windows")))
            systems |= LEXPATH_FOR_WINDOWS;
        else if (same_bytes(name, LEXPATH_LIT("macos")))
            systems |= LEXPATH_FOR_MACOS;
        else
            die("unknown system '%s'. The systems are windows, macos", shown(name));
        next += name.size;
        if (!*next)
            return systems;
    }
}

static void set_option(int code, const char *value)
{
    switch (code) {
    case 'd':
        if (lexpath_dialect_from_name(value, &options.dialect))
            die("unknown dialect '%s'. The dialects are posix, windows, macos, windows-unicode",
                shown_string(value));
        options.dialect_is_given = true;
        break;
    case 'f':
        options.systems |= read_systems(value);
        break;
    case 'w':
    case 'l':
    case 'y':
        options.rules[options.rule_count++] = (rule_option){code == 'w'   ? RULE_WITHIN
                                                            : code == 'l' ? RULE_ALLOW
                                                                          : RULE_DENY,
                                                            value};
        break;
        /* clang-format off */
    case 'm': options.maybe = true; break;
    case 'c': options.collapse = true; break;
    case 't': options.target = value; break;
    case 'M': options.wsl.mount_root = lexpath_cstr(value); break;
    case 'D': options.wsl.distro = lexpath_cstr(value); break;
    case 'a': options.bases[0] = value; break;
    case 'b': options.bases[1] = value; break;
    case 'g': options.groups = true; break;
    case 'r': options.roots = true; break;
    case 's': options.sort = true; break;
    case 'e': options.encoding = value; break;
    case 'A': options.side_encodings[0] = value; break;
    case 'B': options.side_encodings[1] = value; break;
    case 'z': options.zero = true; break;
    case 'j': options.json = true; break;
    default: options.quiet = true; break;
        /* clang-format on */
    }
}

_Noreturn static void refuse_option(const command *chosen, int code, const char *argument)
{
    const char letter[] = {'-', (char)(code == '?' || code == ':' ? optopt : code), '\0'};
    const char *option =
        shown_string(starts_with(lexpath_cstr(argument), "--") ? argument : letter);
    if (code == ':')
        die("%s needs a value", option);
    die("%s has no option %s. See 'lexpath %s --help', or put -- before such a path", chosen->name,
        option, chosen->name);
}

void read_options(const command *chosen, int argc, char **argv)
{
    struct option long_options[COUNT(known) + 1] = {0};
    for (size_t i = 0, count = 0; i < COUNT(known); i++)
        if (takes(chosen, known[i].code))
            long_options[count++] =
                (struct option){known[i].name, known[i].value ? required_argument : no_argument,
                                NULL, known[i].code};
    options.command = chosen->name;
    options.dialect = lexpath_native_dialect();
    options.rules = need(calloc((size_t)argc, sizeof *options.rules));
    for (int code; (code = getopt_long(argc, argv, short_options, long_options, NULL)) != -1;) {
        if (!takes(chosen, code))
            refuse_option(chosen, code, argv[optind - 1]);
        if (code == 'h') {
            print_command_help(chosen);
            flush_output();
            exit(EXIT_YES);
        }
        /* An unset shell variable must not turn into the current folder. */
        if (optarg && !*optarg)
            die("an option's value is empty");
        set_option(code, optarg);
    }
    options.arguments = argv + optind;
    options.argument_count = (size_t)(argc - optind);
    if (options.argument_count < chosen->min_arguments ||
        options.argument_count > chosen->max_arguments)
        die("usage: lexpath %s [OPTION]... %s", chosen->name, chosen->usage);
}

bool looks_like_windows(lexpath_str path)
{
    return starts_with(path, "\\\\") ||
           (path.size >= 3 && is_letter(path.data[0]) && path.data[1] == ':' &&
            (path.data[2] == '\\' || path.data[2] == '/'));
}

bool needs_windows_dialect(lexpath_str path)
{
    return !options.dialect_is_given && !has_windows_syntax() && looks_like_windows(path);
}

lexpath_str path_argument(const char *argument)
{
    lexpath_str path = lexpath_cstr(argument);
    if (needs_windows_dialect(path))
        die("'%s' " WINDOWS_ADVICE, shown(path));
    return path;
}
