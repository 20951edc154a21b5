#include "../input/policy.h"
#include "../output/finding.h"
#include "batch.h"
#include "commands.h"

static bool has_anchored_path;

static void add_paths(const lexpath_str *paths, size_t count, void *check)
{
    for (size_t i = 0; options.rule_count && !has_anchored_path && i < count; i++)
        has_anchored_path =
            lexpath_split(options.dialect, paths[i]).anchor != LEXPATH_ANCHOR_RELATIVE;
    size_t added = 0;
    lexpath_status status = lexpath_check_add_all(check, paths, count, &added);
    if (status == LEXPATH_E_ANCHOR || status == LEXPATH_E_TRAVERSAL)
        die("'%s' is outside the base '%s'. Set --base to the folder that was listed, as the listing spells it",
            shown(paths[added]), shown_string(options.listed_folder));
    must(status);
}

static bool print_renaming(const lexpath_renaming *renaming, void *exit_status)
{
    if (renaming->reason) {
        complain("'%s' cannot be mended by renaming: %s", shown(renaming->path), renaming->reason);
        *(int *)exit_status = EXIT_TROUBLE;
    } else if (options.json) {
        print_json_texts((json_field[]){{"path", renaming->path}, {"to", renaming->to}}, 2);
    } else {
        print_two_paths(renaming->path, renaming->to);
    }
    return true;
}

static void configure(lexpath_check *check, const lexpath_rules *exclusions)
{
    lexpath_check_options how = {.under = lexpath_cstr(options.under),
                                 .max_path = options.max_path};
    how.base = options.listed_folder ? path_argument(options.listed_folder) : LEXPATH_LIT("");
    how.excluded = options.rule_count ? exclusions : NULL;
    refuse_pasted_extras(how.under);
    if (lexpath_starts_with_variable(LEXPATH_WINDOWS, how.under))
        die("--under '%s': " VARIABLE_ADVICE, shown(how.under));
    if (lexpath_split(LEXPATH_WINDOWS, how.under).anchor == LEXPATH_ANCHOR_DRIVE_RELATIVE &&
        how.under.size > 2)
        die("--under '%s' has no backslash after its drive. If the shell took them, put it in quotes",
            shown(how.under));
    lexpath_status status = lexpath_check_configure(check, &how);
    if (status)
        die("--under '%s': %s", shown(how.under), lexpath_status_message(status));
}

static void warn_of_anchored_exclusions(const policy *exclusions)
{
    const lexpath_rule *rule;
    for (size_t i = 0; (rule = lexpath_rules_get(exclusions->rules, i)); i++)
        if (rule->where == LEXPATH_RULE_ANCHORED)
            complain(
                "%s matches nothing, as the paths are relative. For the top folder, start it with ./",
                describe_rule(exclusions, rule));
}

int run_check(void)
{
    const unsigned usual = LEXPATH_FOR_WINDOWS | LEXPATH_FOR_MACOS | LEXPATH_FOR_LINUX;
    lexpath_check *check =
        need(lexpath_check_new(options.dialect, options.systems ? options.systems : usual));
    policy exclusions = read_exclusions(options.listed_folder);
    configure(check, exclusions.rules);
    read_in_batches(add_paths, check);
    if (!has_anchored_path)
        warn_of_anchored_exclusions(&exclusions);
    int exit_status = lexpath_check_report(check, NULL, NULL) ? EXIT_NO : EXIT_YES;
    lexpath_finding finding;
    for (size_t i = 0; !options.suggest && lexpath_check_get(check, i, &finding); i++)
        print_finding(&finding);
    if (options.suggest)
        must(lexpath_check_suggest(check, print_renaming, &exit_status));
    lexpath_check_free(check);
    free_policy(&exclusions);
    return exit_status;
}
