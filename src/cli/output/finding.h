#ifndef CLI_FINDING_H
#define CLI_FINDING_H

#include <lexpath/check.h>

/* As a line of text or of JSON. */
void print_finding(const lexpath_finding *finding);

#endif
