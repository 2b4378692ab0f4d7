// The compiler's helpers for integers of 128 bits, in the form that the host's
// ABI gives them.

// RUN: %run-kernel %s --as-on-host

typedef unsigned __int128 Wide;
Wide __udivmodti4(Wide, Wide, Wide *);
__int128 __divti3(__int128, __int128), __ashrti3(__int128, int);
__int128 __multi3(__int128, __int128), __fixdfti(double);
double __floatuntidf(Wide);
int __clzti2(Wide), __popcountti2(Wide);

// in: 123456789abcdef0 fedcba9876543210 1234567 3
// out: 0
void test(Wide *Out, const Wide *In) {
  Out[0] = __udivmodti4(In[0], In[1], &Out[1]);
  Out[2] = __divti3(In[0], In[1]);
  Out[3] = __ashrti3(In[0], 70);
  Out[4] = __multi3(In[0], In[1]);
  Out[5] = __fixdfti(__floatuntidf(In[1]));
  Out[6] = __clzti2(In[1]) + 256 * __popcountti2(In[0]);
}
