/* Each runs on the global options, and returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "../output/output.h"

int run_equal(void);
int run_within(void);
int run_contains(void);
int run_normalize(void);
int run_resolve(void);
int run_join(void);
int run_relative(void);
int run_rebase(void);
int run_expand(void);
int run_key(void);
int run_convert(void);
int run_explain(void);
int run_diff(void);
int run_uniq(void);
int run_check(void);
int run_filter(void);

#endif
