extern "C" __attribute__((global)) void scale(float *Values, float Factor, int Count) {
  for (int I = 0; I < Count; ++I)
    Values[I] *= Factor;
}
