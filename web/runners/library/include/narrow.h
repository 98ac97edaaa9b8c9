// Comes before a source that has not been widened, where max and min must refuse
// a long with a long long, as they do under GCC.
#ifdef __cplusplus
template <> struct std::__longs<long, long long, true> {};
template <> struct std::__longs<long long, long, true> {};
template <> struct std::__longs<unsigned long, unsigned long long, true> {};
template <> struct std::__longs<unsigned long long, unsigned long, true> {};
#endif
