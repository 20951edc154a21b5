/* equal, within and contains. */
#include "commands.h"

static int ask(bool (*question)(lexpath_dialect, lexpath_str, lexpath_str))
{
    lexpath_str a = path_argument(options.arguments[0]);
    lexpath_str b = path_argument(options.arguments[1]);
    bool answer = question(options.dialect, a, b);
    if (options.json)
        print_json(json_pack("{sb}", "answer", answer));
    else
        print_format("%s\n", answer ? "yes" : "no");
    return answer ? EXIT_YES : EXIT_NO;
}

int run_equal(void)
{
    return ask(lexpath_equal);
}

int run_within(void)
{
    return ask(options.maybe ? lexpath_may_be_within : lexpath_is_within);
}

int run_contains(void)
{
    return ask(lexpath_contains);
}
