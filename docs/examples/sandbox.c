/* A policy for a Windows sandbox: may a command run in this folder and write these paths?
 * Usage: sandbox WORKING-DIRECTORY [PATH]... */
#include <lexpath/rules.h>
#include <stdio.h>

enum { DENY, READ, WRITE };

static bool add_policy(lexpath_rules *rules)
{
    return !lexpath_rules_add(rules, LEXPATH_LIT("C:\\w"), WRITE) &&
           !lexpath_rules_add(rules, LEXPATH_LIT("C:\\w\\hr"), DENY) &&
           !lexpath_rules_add(rules, LEXPATH_LIT("C:\\w\\hr\\forms"), READ) &&
           !lexpath_rules_add_glob(rules, LEXPATH_LIT(""), LEXPATH_LIT("**\\.git"), DENY, NULL);
}

static bool permits(const lexpath_rules *rules, lexpath_str path, unsigned needed,
                    const char *label)
{
    lexpath_decision decision = lexpath_rules_decide(rules, path);
    printf("%s: %s", label, decision.level >= needed ? "allowed" : "refused");
    if (decision.rule)
        printf(", as it %s under %s\n", decision.is_certain ? "is" : "may be",
               decision.rule->text.data);
    else
        printf(", as no rule covers it\n");
    return decision.level >= needed;
}

static bool permits_writing(const lexpath_rules *rules, lexpath_str folder, const char *argument)
{
    lexpath_buf path = {0};
    lexpath_status status = lexpath_resolve(LEXPATH_WINDOWS, folder, lexpath_cstr(argument), &path);
    if (status)
        printf("%s: refused, as %s\n", argument, lexpath_status_message(status));
    bool is_permitted = !status && permits(rules, lexpath_buf_str(&path), WRITE, argument);
    lexpath_buf_free(&path);
    return is_permitted;
}

int main(int argc, char **argv)
{
    lexpath_rules *rules = lexpath_rules_new(LEXPATH_WINDOWS);
    bool can_start = argc > 1 && rules && add_policy(rules) &&
                     permits(rules, lexpath_cstr(argv[1]), READ, "working directory");
    bool ok = can_start;
    for (int i = 2; can_start && i < argc; i++)
        ok &= permits_writing(rules, lexpath_cstr(argv[1]), argv[i]);
    lexpath_rules_free(rules);
    return !ok;
}
