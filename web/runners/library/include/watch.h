// Shows a solution's arrays to recorder.js. app/internal/usercode/clang puts the calls in.

#ifdef __cplusplus
extern "C" {
#endif
int __boardlab_wants(const char *name, int line);
int __boardlab_row(const void *start, int count, int size, int flat);
void __boardlab_seen(const char *name, int line, long object);
void __boardlab_tested(int line, int bound);
#ifdef __cplusplus
}
#endif

// The length of what a pointer points at is unknown.
#define __ENDLESS (1 << 20)

#ifndef __cplusplus

#define __length(a) (__builtin_types_compatible_p(__typeof__(a), __typeof__(&(a)[0])) ? __ENDLESS : sizeof(a) / sizeof((a)[0]))

#define __see_flat(name, line, a) \
  (__boardlab_wants(name, line) ? __boardlab_row(a, __length(a), sizeof((a)[0]), 1), __boardlab_seen(name, line, -(__long64)(a)) : (void)0)

#define __see_rows(name, line, a) ({ \
  if (__boardlab_wants(name, line)) { \
    for (__unsigned32 __i = 0; (a) && __i < __length(a) && __boardlab_row((a)[__i], __length((a)[0]), sizeof((a)[0][0]), 0); __i++) {} \
    __boardlab_seen(name, line, (__long64)(a)); \
  } \
})

#define __see_sized(name, line, a) (void)0

#else

template <class T, size_t N> int __length(const T (&)[N], int) { return N; }
template <class T> auto __length(const T &a, int) -> decltype(int(a.size())) { return a.size(); }
template <class T> int __length(T *const &a, long) { return a ? __ENDLESS : 0; }

// An array is what can be indexed without changing it, which a map cannot.
template <class T, class = void> constexpr bool __is_indexed = false;
template <class T> constexpr bool __is_indexed<T, std::void_t<decltype(&std::declval<const T &>()[0], __length(std::declval<const T &>(), 0))>> = true;

template <class T> bool __see_row(const T &row, bool flat) {
  int length = __length(row, 0);
  return __boardlab_row(length > 0 ? (const void *)&row[0] : nullptr, length, sizeof row[0], flat);
}

template <class T> bool __see_row(const std::deque<T> &row, bool flat) { return __see_row(std::vector<T>(row.begin(), row.end()), flat); }

template <class T> void __see_rows(const char *name, int line, const T &a) {
  if constexpr (__is_indexed<T>) {
    if (!__boardlab_wants(name, line)) return;
    int length = __length(a, 0);
    long object = length > 0 ? (long)&a[0] : 0;
    if constexpr (__is_indexed<std::remove_reference_t<decltype(a[0])>>) {
      for (int i = 0; i < length && __see_row(a[i], false); i++) {}
    } else {
      __see_row(a, true);
      object = -object;
    }
    __boardlab_seen(name, line, object);
  }
}

#define __see_flat __see_rows

// For an array of variable length, whose rows may be such arrays too.
template <class T> bool __see_sized_row(T *row, size_t bytes) { return __boardlab_row(row, bytes / sizeof *row, sizeof *row, false); }
template <class T, class = std::enable_if_t<std::is_class_v<T> && __is_indexed<T>>> bool __see_sized_row(const T &row, size_t) { return __see_row(row, false); }

#define __see_sized(name, line, a) ({ \
  if (__boardlab_wants(name, line)) { \
    for (__unsigned32 __i = 0; __i < sizeof(a) / sizeof((a)[0]) && __see_sized_row((a)[__i], sizeof((a)[0])); __i++) {} \
    __boardlab_seen(name, line, (__long64)(a)); \
  } \
})

#endif
