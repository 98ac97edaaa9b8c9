// GCC's sort takes an operator< that is not const, and that of libc++ does not.
#pragma once

#define __less __const_less
#include_next <__algorithm/comp.h>
#undef __less

_LIBCPP_BEGIN_NAMESPACE_STD
// The parameters must be those of libc++, whose compiled sorts of numbers are named after them.
template <class T = void, class = T> struct __less {
  template <class A, class B> constexpr bool operator()(A &&a, B &&b) const { return a < b; }
};
_LIBCPP_END_NAMESPACE_STD
