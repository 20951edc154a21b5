/* What differs between POSIX and Windows as a host. */
#ifndef CLI_HOST_H
#define CLI_HOST_H

/* Makes the arguments UTF-8, and the standard streams binary. */
void start_host(int *argc, char ***argv);

/* A descriptor, or -1 with errno set. */
int open_to_read(const char *name);

#endif
