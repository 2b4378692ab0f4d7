// The functions of <string.h>, with sizes and bytes that the compiler cannot
// know.

// RUN: %run-kernel %s --as-on-host --clang-flags=-fno-builtin

#define _GNU_SOURCE
#include <stdlib.h>
#include <string.h>

// in: 6164616361726261 617262 646163 3
// out: 0
// in: 6261ff 0 0 0
// out: 0
// in: 646163 0 78646163 6
// out: 0
void test(signed char *Out, const char *In) {
  const char *A = In, *B = In + 16;
  size_t N = In[24];
#define SIGN(Number) *Out++ = ((Number) > 0) - ((Number) < 0)
#define PLACE(Start, Call) *Out++ = (Call) ? (const char *)(Call) - (Start) : -1
  *Out++ = strlen(A);
  *Out++ = strnlen(A, N);
  SIGN(strcmp(A, B));
  SIGN(strncmp(A, B, N));
  SIGN(memcmp(A, B, N));
  PLACE(A, memchr(A, B[1], N));
  PLACE(A, memrchr(A, B[1], N + 5));
  PLACE(A, strchr(A, B[0]));
  PLACE(A, strrchr(A, B[1]));
  PLACE(A, strstr(A, B));
  PLACE(A, strpbrk(A, B));
  *Out++ = strspn(A, B);
  *Out++ = strcspn(A, B);
  *Out++ = abs(A[0]) + ffs(B[0]);

  char *Text = (char *)Out;
  strncat(strcat(strcpy(Text, A), B), A, N);
  *Out = stpncpy(Text + 32, B, N) - Text;
  *stpcpy(Text + 48, B) = '!';
  memmove(Text + 1, Text, N);
  *(char *)mempcpy(Text + 64, A, N) = '?';
  memset(Text + 80, B[0], N);
  Text[104] = memccpy(Text + 96, A, 'r', N) != 0;
}
