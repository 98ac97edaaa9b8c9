// As in glibc, a test such as isupper gives a mask, not 1. support.c has the functions.
#include_next <ctype.h>
#undef isalpha
#undef islower
#undef isspace
#undef isupper
