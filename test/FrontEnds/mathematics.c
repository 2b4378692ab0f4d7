// <math.h> and complex numbers. Inexact results are rounded, so that any
// precise enough library agrees.

// RUN: %run-kernel %s --as-on-host

#define _GNU_SOURCE
#include <complex.h>
#include <math.h>

#define complexOf __builtin_complex

static int classOf(float X) { return isnan(X) ? 7 : isinf(X) ? 8 : X * 8; }

// in: f32 2.5 0.75 inf 0
// out: 0
void test(int *Out, const float *In) {
  float X = In[0], Y = In[1], Infinity = In[2], Zero = In[3], Sine, Cosine;
  int Exponent, Quotient;
  double Whole;
#define SAY(Number) *Out++ = lroundf(256 * (Number))
  SAY(sinf(X) + cosh(Y) + erff(Y) + tgammaf(X));
  SAY(powf(X, Y) + atan2(X, Y) + hypotf(X, Y) + cbrtf(X));
  SAY(fmodf(X, Y) + fdim(X, Y) + remainderf(X, Y) + nearbyintf(X));
  SAY(frexpf(X, &Exponent) + modf(X, &Whole) + remquof(X, Y, &Quotient));
  SAY(Exponent + Whole + Quotient + ilogbf(X) + scalbn(Y, Exponent));
  sincosf(X, &Sine, &Cosine);
  SAY(Sine + 2 * Cosine + lrintf(X) + sqrt(X) + log1pf(Y));

  float complex Z = complexOf(X, Y),
                Huge = complexOf(Infinity, Infinity - Infinity);
  float complex Results[] = {Z * Z,    Z / conjf(Z), Z * Huge,
                             Huge / Z, Z / Huge,     Z / complexOf(Zero, Zero)};
  for (int K = 0; K != 6; ++K) {
    *Out++ = classOf(crealf(Results[K]));
    *Out++ = classOf(cimagf(Results[K]));
  }
  double complex Far = complexOf(X * 1e300, Y * 1e300);
  SAY(cimag(Far / conj(Far)) + cabsf(Z) + carg(Z));
}
