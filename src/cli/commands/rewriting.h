/* What the commands share that print a result for each path. */
#ifndef CLI_REWRITING_H
#define CLI_REWRITING_H

#include "commands.h"

typedef struct rewriting {
    lexpath_status (*rewrite)(struct rewriting *job, lexpath_str path);
    size_t first_path; /* among the arguments */
    bool gives_key;
    lexpath_str base;
    lexpath_buf result;
    lexpath_error error; /* if it is more exact than the status */
    int exit_status;
} rewriting;

/* Rewrites the paths among the arguments, or those of standard input. Returns the exit status. */
int rewrite_all(rewriting job);

#endif
