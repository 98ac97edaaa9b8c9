// Clang's flags. The precompiled header is valid only under those it was made with.

/** @param {string[]} groups */
const split = (...groups) => groups.join(" ").split(" ");

export const common = split(
  "-O1 -gline-tables-only -DONLINE_JUDGE -isystem include",
  "-D_WASI_EMULATED_SIGNAL -D_WASI_EMULATED_MMAN -D_WASI_EMULATED_GETPID -D_WASI_EMULATED_PROCESS_CLOCKS",
  // Undefined behaviour does what it usually does under GCC. An unset number is 0 there, and an unset array is not.
  "-fno-strict-aliasing -fwrapv -fno-finite-loops -ftrivial-auto-var-init=zero -ftrivial-auto-var-init-max-size=8",
  // checks.js handles these, and watches memset.
  "-fsanitize=array-bounds,null,return -fno-sanitize-link-runtime -fsanitize-ignorelist=unchecked.txt -fno-builtin-memset",
);

/** Only the warnings that app/internal/usercode/clang reads, and only the errors that GCC has too. */
export const messages = split(
  "-Wno-everything -Wformat -Wreturn-type -Wuninitialized -Winfinite-recursion -Werror=unicode-whitespace",
  "-ferror-limit=200 -fno-color-diagnostics -fno-caret-diagnostics -fno-spell-checking",
);

/** Errors in C++, which GCC allows in C. */
export const cppMessages = split("-Werror=return-mismatch -Werror=reorder-init-list");

export const cpp = split("-fignore-exceptions -fno-strict-return");

export const link = split(
  // An object file would spell out the zeros of a large array, which takes minutes.
  "-flto -Wl,--lto-O0,--lto-CGO1",
  "-lwasi-emulated-signal -lwasi-emulated-mman -lwasi-emulated-getpid -lc-printscan-long-double",
  "-Wl,-z,stack-size=67108864,--stack-first,--fatal-warnings,--allow-undefined-file=imports.txt",
  "-Wl,--export=__stack_pointer,--export=__stack_high,--wrap=sbrk,--wrap=_ZNSt3__28ios_base15sync_with_stdioEb",
  "-Wl,--wrap=isupper,--wrap=islower,--wrap=isalpha,--wrap=isalnum,--wrap=isspace",
);

/** For the slow build that finds out why a run does not end. */
export const slow = split("-O0 -Xclang -fsanitize-coverage-type=3 -Xclang -fsanitize-coverage-trace-pc -Xclang -fsanitize-coverage-ignorelist=unchecked.txt");

/** For the build that records arrays. Its runs are short, so it is not worth optimising. */
export const watch = split("-O0 -include watch.h");

/** The standard of the precompiled header. */
export const usualStandard = "gnu++17";
