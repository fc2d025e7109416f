// `advance` is compiled as one function, since calls between its phases would cost as much as the phases do.
// These keep it small.
#pragma once

// Work that most fights never do.
#define SPAR_COLD [[gnu::noinline]]
// With all that it calls inlined. A checked build would take minutes to compile that way.
#ifdef SPAR_CHECKED
#define SPAR_FLAT
#else
#define SPAR_FLAT [[gnu::flatten]]
#endif
// A phase that is large enough to be one function of its own.
#define SPAR_PHASE [[gnu::noinline]] SPAR_FLAT
