// Makes the C library behave as glibc does at a judge. The functions are weak, as a solution may use their names.
#include <stdio.h>
#include <time.h>

void __boardlab_filled(void *start, size_t bytes);
long long __boardlab_nanoseconds(void);

// The buffers' size decides what a mix of scanf and an unsynchronised cin reads.
__attribute__((constructor)) static void buffer_streams(void) {
  static char input[4096 + 8], output[4096 + 8];
  setvbuf(stdin, input, _IOFBF, sizeof input);
  setvbuf(stdout, output, _IOFBF, sizeof output);
}

// A large array counts as memory once it is filled, even with zeros.
__attribute__((weak)) void *memset(void *start, int value, size_t bytes) {
  if (bytes >= 1 << 16) __boardlab_filled(start, bytes);
  __builtin_memset(start, value, bytes);  // one instruction, not a call
  return start;
}

__attribute__((weak)) clock_t clock(void) { return __boardlab_nanoseconds() / 1000; }

__attribute__((weak)) char *gets(char *line) {
  int c, length = 0;
  while ((c = getchar()) != EOF && c != '\n') line[length++] = c;
  line[length] = 0;
  return c == EOF && length == 0 ? NULL : line;
}

__attribute__((weak)) int fcloseall(void) { return fflush(NULL); }

int __wrap_isupper(int c) { return 'A' <= c && c <= 'Z' ? 256 : 0; }
int __wrap_islower(int c) { return 'a' <= c && c <= 'z' ? 512 : 0; }
int __wrap_isalpha(int c) { return __wrap_islower(c | 32) ? 1024 : 0; }
int __wrap_isalnum(int c) { return __wrap_isalpha(c) || ('0' <= c && c <= '9') ? 8 : 0; }
int __wrap_isspace(int c) { return c == ' ' || ('\t' <= c && c <= '\r') ? 8192 : 0; }
