#version 460
// Multiplies the numbers in a buffer, however many there are, by a factor.

layout(local_size_x = 4) in;
layout(constant_id = 0) const float Bias = 0;
layout(binding = 0) buffer Data { float numbers[]; };
layout(push_constant) uniform Settings { float factor; };

void main() {
  uint i = gl_GlobalInvocationID.x;
  if (i < numbers.length())
    numbers[i] = numbers[i] * factor + Bias;
}
