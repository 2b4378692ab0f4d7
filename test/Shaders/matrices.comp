// The order and the stride of a matrix pass down through arrays, to a column
// with gaps.

// RUN: %run-kernel %s

#version 460
layout(binding = 0) buffer Out {
  layout(row_major) mat2 turned;
  vec2 column;
  float element, area;
  mat2 back;
};
layout(binding = 1) buffer In {
  int one, unused;
  layout(row_major) mat2 rows[2];
  layout(column_major) mat2 columns;
};

// in: i32 1 0 f32 9 9 9 9  1 2 3 4  2 0 2 4
// out: f32 2 7 0 8  2 4  2 8  0.5 0 -0.25 0.25
void main() {
  turned = columns;
  turned[one] = vec2(7, 8);
  column = rows[one][one];
  element = rows[one][one][0];
  area = determinant(columns);
  back = inverse(columns) + mat2(0);
}
