// Templates include it, and seldom use it. A use does not compile.
