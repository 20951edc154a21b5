#include "../input/listing.h"
#include "commands.h"

#include <lexpath/rules.h>

enum { DENIED, ALLOWED };

typedef struct {
    lexpath_rules *rules;
    bool only_denies, has_printed;
    const char *relative_rule, *absolute_rule; /* one of each, if there is any */
} filtering;

/* Under Windows syntax /a is not absolute, but it is what `find` prints, and no relative path. */
static bool is_relative(lexpath_str path)
{
    return lexpath_split(options.dialect, path).anchor == LEXPATH_ANCHOR_RELATIVE;
}

static void add_rule(filtering *job, rule_option rule)
{
    lexpath_str text = path_argument(rule.text);
    lexpath_error error = {0};
    lexpath_status status =
        rule.kind == RULE_WITHIN
            ? lexpath_rules_add(job->rules, text, ALLOWED)
            : lexpath_rules_add_glob(job->rules, LEXPATH_LIT(""), text,
                                     rule.kind == RULE_ALLOW ? ALLOWED : DENIED, &error);
    if (status && error.message)
        die("'%s': at position %zu: %s", shown(text), error.position + 1, error.message);
    if (status)
        die("'%s': %s", shown(text), lexpath_status_message(status));
    job->only_denies &= rule.kind == RULE_DENY;
    if (rule.kind == RULE_WITHIN || !starts_with(text, "**"))
        *(is_relative(text) ? &job->relative_rule : &job->absolute_rule) = rule.text;
}

static void refuse_mismatch(const filtering *job, lexpath_str path, const listing *from)
{
    if (!job->relative_rule && !job->absolute_rule)
        return;
    bool path_is_relative = is_relative(path);
    const char *rule = path_is_relative ? job->absolute_rule : job->relative_rule;
    if (rule)
        die("%sthe path '%s' is %s, but the rule '%s' is %s. Write both alike, or start a glob with "
            "**/ to match anywhere",
            place_in(from), shown(path), path_is_relative ? "relative" : "absolute",
            shown_string(rule), path_is_relative ? "absolute" : "relative");
}

static void filter_path(lexpath_str path, const listing *from, void *context)
{
    filtering *job = context;
    refuse_mismatch(job, path, from);
    lexpath_decision decision = lexpath_rules_decide(job->rules, path);
    lexpath_status hazard = lexpath_hazard(options.dialect, path);
    bool is_the_rest =
        job->only_denies && !decision.rule && (!hazard || hazard == LEXPATH_E_DEVICE);
    if (decision.level == ALLOWED || is_the_rest) {
        print_path_record(path);
        job->has_printed = true;
    }
}

int run_filter(void)
{
    if (options.rule_count == 0)
        die("filter needs a rule: --within DIR, --allow GLOB or --deny GLOB");
    filtering job = {.rules = need(lexpath_rules_new(options.dialect)), .only_denies = true};
    for (size_t i = 0; i < options.rule_count; i++)
        add_rule(&job, options.rules[i]);
    read_listings(filter_path, &job);
    lexpath_rules_free(job.rules);
    return job.has_printed ? EXIT_YES : EXIT_NO;
}
