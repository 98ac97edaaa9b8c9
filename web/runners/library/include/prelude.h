// Comes before every C and C++ solution. It supplies what GCC has and this
// toolchain lacks, and what app/internal/usercode/clang widens a source to.

// A solution may make a macro of any type's own name, as in "#define double long double".
typedef int __signed32;
typedef unsigned __unsigned32;
typedef long long __long64;
typedef unsigned long long __size64;
typedef float __single;
typedef double __double;
typedef long double __extended;

// On x86-64 each integer argument of printf has a register of its own, whatever its width.
#define __printed(type, x) _Generic((x), __single: (x), __double: (x), __extended: (x), __signed32: (type)(__unsigned32)(__size64)(x), default: (type)(__size64)(x))

#ifdef __cplusplus

// A misused container is reported, and the program goes on.
extern "C" void __boardlab_misuse(const char *message);
#define _LIBCPP_HARDENING_MODE _LIBCPP_HARDENING_MODE_FAST
#define _LIBCPP_ASSERTION_HANDLER(message) __boardlab_misuse(message)

#define _LIBCPP_ENABLE_CXX17_REMOVED_AUTO_PTR
#define _LIBCPP_ENABLE_CXX17_REMOVED_BINDERS
#define _LIBCPP_ENABLE_CXX17_REMOVED_RANDOM_SHUFFLE
#define _LIBCPP_ENABLE_CXX17_REMOVED_UNARY_BINARY_FUNCTION

// An array's iterator is a pointer, as under GCC.
#include <__config>
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY
#undef _LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW

extern "C" char *gets(char *line);
extern "C" int fcloseall();
extern "C" double gamma(double);

// "v.size()->*__wide()" is v.size() in 64 bits, and npos stays all ones. Any other type passes through.
struct __wide {};
template <class T> struct __widened { typedef T type; };
template <> struct __widened<unsigned long> { typedef __size64 type; };
template <> struct __widened<const unsigned long &> { typedef __size64 type; };
template <class T> constexpr typename __widened<T>::type operator->*(T &&x, __wide) {
  if constexpr (__is_same(typename __widened<T>::type, T)) return static_cast<T &&>(x);
  else return static_cast<long>(x);
}

namespace std {
using ::__long64;
using ::__size64;
template <class T> constexpr int __lg(T n) { return 63 - __builtin_clzll(n); }
template <class T> constexpr T __gcd(T a, T b) { return b ? __gcd<T>(b, a % b) : a; }

// A distance between iterators is a long, and sizeof an unsigned long, as the solution's own were before they were widened.
template <class A, class B> constexpr bool __widens = (__is_same(A, long) && __is_same(B, __long64)) || (__is_same(A, unsigned long) && __is_same(B, __size64));
template <class A, class B, bool = __widens<A, B> || __widens<B, A>> struct __longs {};
template <class A, class B> struct __longs<A, B, true> { typedef decltype(A() + B()) type; };
template <class A, class B> constexpr typename __longs<A, B>::type max(A a, B b) { return a < b ? b : a; }
template <class A, class B> constexpr typename __longs<A, B>::type min(A a, B b) { return b < a ? b : a; }
}

#endif
