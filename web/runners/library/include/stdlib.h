// As in glibc, it brings uint and its like.
#include_next <stdlib.h>
#if !defined __STRICT_ANSI__
#include <sys/types.h>
#endif
