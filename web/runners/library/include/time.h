// The clocks of Linux. support.c has clock().
#include_next <time.h>
#undef CLOCKS_PER_SEC
#define CLOCKS_PER_SEC ((clock_t)1000000)
#define CLOCK_PROCESS_CPUTIME_ID CLOCK_MONOTONIC
