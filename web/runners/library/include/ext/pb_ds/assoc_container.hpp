// GCC's policy-based containers, which templates often name and seldom use. A use does not compile.
#pragma once

namespace __gnu_pbds {
struct null_type;
struct rb_tree_tag;
struct splay_tree_tag;
template <class, class, class, class> struct tree_order_statistics_node_update;
template <class, class, class = void, class = void, template <class, class, class, class> class = tree_order_statistics_node_update> class tree;
template <class...> class gp_hash_table;
template <class...> class cc_hash_table;
}

namespace __gnu_cxx {
template <class...> class rope;
typedef rope<char> crope;
}
