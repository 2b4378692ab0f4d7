// stb's inflate, from the installed header, on a block with its own code and on
// one with the fixed code.

// RUN: %run-kernel %s --as-on-host

// The output has a fixed size, so nothing is allocated.
#define STBI_MALLOC(Size) 0
#define STBI_REALLOC(Block, Size) 0
#define STBI_FREE(Block) (void)0
#define STBI_NO_THREAD_LOCALS
#define STBI_ONLY_ZLIB
#define STBI_SUPPORT_ZLIB
#define STBI_ONLY_PNM
#define STB_IMAGE_IMPLEMENTATION
#include <stb/stb_image.h>

// in: 58 ca2d4ec85473da78 5448562cc851cd4b cfccc92e4bcd2b48
// + f4aa2064436246b3 3929313eac691c14 3b2b33233d2d3525 b8a8b0a0bf2f3727
// + b70ab2a2bcacb4a4 62410094082a428c 5e66667e7e7e6262 658eefa0031361e
// out: 0
// in: 10 57c9c9cd48cb9c78 7d062e3a009040c8
// out: 0
void test(long *Out, const long *In) {
  Out[0] = stbi_zlib_decode_buffer((char *)(Out + 1), 248,
                                   (const char *)(In + 1), In[0]);
}
