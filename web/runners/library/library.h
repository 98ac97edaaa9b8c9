// What the precompiled header holds. Every C++ solution gets all of it, and
// app/internal/usercode/clang hides the names that GCC would not have declared.
#include <prelude.h>
#include <bits/stdc++.h>
