// sync_with_stdio(false) as in libstdc++, where cin and cout get buffers of their
// own and no longer mix with scanf and printf. In libc++ it does nothing.
#include <wasi/api.h>

#include <cstdio>
#include <iostream>

namespace {

struct Input : std::streambuf {
  char buffer[8191];

  int_type underflow() override {
    __wasi_iovec_t all = {reinterpret_cast<uint8_t *>(buffer), sizeof buffer};
    __wasi_size_t length = 0;
    if (__wasi_fd_read(0, &all, 1, &length) != 0 || length == 0) return EOF;
    setg(buffer, buffer, buffer + length);
    return traits_type::to_int_type(*buffer);
  }
};

struct Output : std::streambuf {
  char buffer[8191];

  Output() { setp(buffer, buffer + sizeof buffer); }

  int sync() override {
    __wasi_ciovec_t all = {reinterpret_cast<uint8_t *>(buffer), static_cast<__wasi_size_t>(pptr() - buffer)};
    __wasi_size_t length = 0;
    setp(buffer, buffer + sizeof buffer);
    return __wasi_fd_write(1, &all, 1, &length) == 0 ? 0 : -1;
  }

  int_type overflow(int_type c) override { return sync() != 0 ? EOF : c == EOF ? 0 : sputc(c); }
};

bool synchronised = true;

}  // namespace

extern "C" bool __wrap__ZNSt3__28ios_base15sync_with_stdioEb(bool wanted) {
  if (wanted || !synchronised) return synchronised;
  synchronised = false;
  std::cin.rdbuf(new Input);  // never freed, as cout is flushed last of all
  std::cout.rdbuf(new Output);
  return true;
}
