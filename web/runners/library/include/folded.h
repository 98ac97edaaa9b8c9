// GCC computes these functions as it compiles, so solutions use them in constants.
// app/internal/usercode/clang calls them in place of those of <cmath>.
namespace __folding {
typedef long double real;  // of 113 bits, so the series' own error is lost in rounding

constexpr real exp(real x) {
  if (x > 1 || x < -1) return x = exp(x / 2), x * x;
  real sum = 1, term = 1;
  for (int n = 1; n < 35; n++) sum += term *= x / n;
  return sum;
}

// The sum of x^n / n over odd n, with signs that alternate for atan.
constexpr real odd_powers(real x, real sign) {
  real sum = 0, power = x;
  for (int n = 1; n < 99; n += 2, power *= sign * x * x) sum += power / n;
  return sum;
}

constexpr real ln2 = 2 * odd_powers(1 / 3.0L, 1);
constexpr real log(real x) { return x > 2 ? log(x / 2) + ln2 : x < 1 ? -log(1 / x) : 2 * odd_powers((x - 1) / (x + 1), 1); }
constexpr real log2(real x) { return log(x) / ln2; }
constexpr real log10(real x) { return log(x) / log(10); }
constexpr real pow(real x, real y) { return x == 0 ? y == 0 : x > 0 ? exp(y * log(x)) : pow(-x, y) * ((long long)y % 2 ? -1 : 1); }
constexpr real sqrt(real x) { return pow(x, 0.5); }
constexpr real atan(real x) { return x * x > 0.01 ? 2 * atan(x / (1 + sqrt(1 + x * x))) : odd_powers(x, -1); }
constexpr real acos(real x) { return x == -1 ? 4 * atan(1) : 2 * atan(sqrt((1 - x) / (1 + x))); }
constexpr real abs(real x) { return x < 0 ? -x : x; }
constexpr real floor(real x) { return (long long)x - (x < (long long)x); }
constexpr real ceil(real x) { return -floor(-x); }

// A result has the 64 bits of x86's long double at most, which makes sqrt(4) exactly 2.
constexpr real rounded(real x) { return (x * 0x1p49L + x) - (x * 0x1p49L); }
}  // namespace __folding

#define __FOLD(name) \
  template <class... T> constexpr auto __folded_##name(T... x) -> decltype(std::name(x...)) { \
    if constexpr ((__is_arithmetic(T) && ...)) \
      if (__builtin_is_constant_evaluated()) return __folding::rounded(__folding::name(x...)); \
    return std::name(x...); \
  }
__FOLD(exp) __FOLD(log) __FOLD(log2) __FOLD(log10) __FOLD(pow) __FOLD(sqrt) __FOLD(atan) __FOLD(acos) __FOLD(abs) __FOLD(floor) __FOLD(ceil)
#undef __FOLD
