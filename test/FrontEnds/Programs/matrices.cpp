// Eigen's and GLM's matrices of fixed size, from the installed headers. The
// numbers are such that every step is exact.

// RUN: %run-kernel %s --as-on-host

#include <eigen3/Eigen/Dense>
#include <glm/glm.hpp>
#include <glm/gtc/type_ptr.hpp>

// in: f32 2 0 0 0  1 4 0 0  0 1 1 0  3 0 2 0.5
// out: 0
extern "C" void test(float *Out, const float *In) {
  Eigen::Matrix4f A = Eigen::Map<const Eigen::Matrix4f>(In);
  Eigen::Map<Eigen::Matrix4f> Result(Out);
  Result = A.inverse() * A.transpose() + 3 * Eigen::Matrix4f::Identity();
  Eigen::Vector3d V = A.col(1).head<3>().cast<double>();
  Out[16] = V.cross(Eigen::Vector3d(1, 2, 3)).dot(V + Eigen::Vector3d::Ones());
  Out[17] = A.determinant();

  glm::mat4 B = glm::make_mat4(In);
  glm::vec4 W = glm::inverse(B) * glm::transpose(B) * glm::vec4(1, 2, 3, 4);
  for (int I = 0; I != 4; ++I)
    Out[18 + I] = W[I];
}
