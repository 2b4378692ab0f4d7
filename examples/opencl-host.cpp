//===- opencl-host.cpp - Run a kernel of a SPIR-V module on OpenCL --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// It needs only OpenCL, and takes the first device. docs/shaders.md shows it at
// work.
//
//===----------------------------------------------------------------------===//

#define CL_TARGET_OPENCL_VERSION 300
#include <CL/cl.h>

#include <array>
#include <fstream>
#include <functional>
#include <iostream>
#include <sstream>
#include <string>
#include <vector>

#define CHECK(Call) require((Call) == CL_SUCCESS, #Call)

using Sizes = std::array<size_t, 3>;

namespace {

struct Session {
  cl_device_id Device = nullptr;
  cl_context Context = nullptr;
  cl_command_queue Queue = nullptr;
  cl_kernel Kernel = nullptr;
  /// Each writes one argument back to its file.
  std::vector<std::function<void()>> Results;
};

} // namespace

static void require(bool Holds, const std::string &What) {
  if (Holds)
    return;
  std::cerr << "error: " << What << "\n";
  std::exit(1);
}

static std::string readFile(const std::string &Path) {
  std::ifstream File(Path, std::ios::binary);
  require(File.good(), "cannot read " + Path);
  return {std::istreambuf_iterator<char>(File), {}};
}

/// Takes "64" or "8x8", and returns the number of dimensions.
static cl_uint parseSizes(const std::string &Text, Sizes &Result) {
  Result = {1, 1, 1};
  std::istringstream Parts(Text);
  cl_uint Rank = 0;
  for (std::string Part; Rank != 3 && std::getline(Parts, Part, 'x');)
    Result[Rank++] = std::stoul(Part);
  return Rank;
}

static Session open(const std::string &Module, const char *Kernel) {
  Session S;
  cl_platform_id Platform;
  cl_int Status;
  CHECK(clGetPlatformIDs(1, &Platform, nullptr));
  CHECK(clGetDeviceIDs(Platform, CL_DEVICE_TYPE_ALL, 1, &S.Device, nullptr));
  S.Context = clCreateContext(nullptr, 1, &S.Device, nullptr, nullptr, &Status);
  CHECK(Status);
  S.Queue =
      clCreateCommandQueueWithProperties(S.Context, S.Device, nullptr, &Status);
  CHECK(Status);

  cl_program Program =
      clCreateProgramWithIL(S.Context, Module.data(), Module.size(), &Status);
  require(Status == CL_SUCCESS, "the device does not take this module");
  if (clBuildProgram(Program, 1, &S.Device, "", nullptr, nullptr) !=
      CL_SUCCESS) {
    std::string Log(1 << 20, '\0');
    clGetProgramBuildInfo(Program, S.Device, CL_PROGRAM_BUILD_LOG, Log.size(),
                          Log.data(), nullptr);
    require(false, Log.substr(0, Log.find('\0')));
  }
  S.Kernel = clCreateKernel(Program, Kernel, &Status);
  require(Status == CL_SUCCESS, std::string("there is no kernel ") + Kernel);
  return S;
}

/// A buffer, or with \p Extents an image of four floats a texel.
static cl_mem fromFile(Session &S, const std::string &Path,
                       const Sizes *Extents) {
  constexpr cl_mem_flags Flags = CL_MEM_READ_WRITE | CL_MEM_COPY_HOST_PTR;
  std::string Bytes = readFile(Path);
  Sizes Region = Extents ? *Extents : Sizes();
  cl_int Status;
  cl_mem Memory;
  if (Extents) {
    require(Bytes.size() == 16 * Region[0] * Region[1],
            Path + " does not have the image's size");
    cl_image_format Format = {CL_RGBA, CL_FLOAT};
    cl_image_desc Shape = {};
    Shape.image_type = CL_MEM_OBJECT_IMAGE2D;
    Shape.image_width = Region[0];
    Shape.image_height = Region[1];
    Memory =
        clCreateImage(S.Context, Flags, &Format, &Shape, Bytes.data(), &Status);
  } else {
    Memory =
        clCreateBuffer(S.Context, Flags, Bytes.size(), Bytes.data(), &Status);
  }
  CHECK(Status);

  S.Results.emplace_back([=, Queue = S.Queue]() mutable {
    if (Region[0])
      CHECK(clEnqueueReadImage(Queue, Memory, CL_TRUE, Sizes().data(),
                               Region.data(), 0, 0, Bytes.data(), 0, nullptr,
                               nullptr));
    else
      CHECK(clEnqueueReadBuffer(Queue, Memory, CL_TRUE, 0, Bytes.size(),
                                Bytes.data(), 0, nullptr, nullptr));
    std::ofstream(Path, std::ios::binary) << Bytes;
  });
  return Memory;
}

static void setArgument(Session &S, cl_uint Index, const std::string &Text) {
  std::string Kind = Text.substr(0, Text.find(':'));
  std::string Rest = Text.substr(Text.find(':') + 1);
  auto Set = [&](const void *Data, size_t Size) {
    require(clSetKernelArg(S.Kernel, Index, Size, Data) == CL_SUCCESS,
            "the kernel does not take " + Text);
  };
  if (Kind == "float") {
    float Number = std::stof(Rest);
    Set(&Number, sizeof(Number));
  } else if (Kind == "hex") {
    std::string Bytes;
    for (size_t At = 0; At < Rest.size(); At += 2)
      Bytes += static_cast<char>(std::stoi(Rest.substr(At, 2), nullptr, 16));
    Set(Bytes.data(), Bytes.size());
  } else if (Kind == "local") {
    Set(nullptr, std::stoul(Rest));
  } else if (Kind == "sampler") {
    cl_sampler_properties Properties[] = {
        CL_SAMPLER_ADDRESSING_MODE, CL_ADDRESS_CLAMP_TO_EDGE,
        CL_SAMPLER_FILTER_MODE,
        cl_sampler_properties(Rest == "linear" ? CL_FILTER_LINEAR
                                               : CL_FILTER_NEAREST),
        0};
    cl_sampler Sampler =
        clCreateSamplerWithProperties(S.Context, Properties, nullptr);
    Set(static_cast<void *>(&Sampler), sizeof(cl_sampler));
  } else {
    Sizes Extents;
    bool IsImage = Kind == "image" && parseSizes(Rest, Extents) == 2;
    cl_mem Memory = IsImage
                        ? fromFile(S, Rest.substr(Rest.find(':') + 1), &Extents)
                        : fromFile(S, Text, nullptr);
    Set(static_cast<void *>(&Memory), sizeof(cl_mem));
  }
}

int main(int Count, char **Arguments) {
  require(Count >= 5,
          "usage: opencl-host MODULE KERNEL GLOBAL LOCAL ARGUMENT...\n"
          "A size is as in 64 or 8x8. An argument is float:NUMBER, hex:BYTES, "
          "local:SIZE,\n"
          "sampler:linear, sampler:nearest, image:SIZE:FILE with four floats a "
          "texel,\n"
          "or a file that holds a buffer. A file gets what the kernel leaves "
          "in it.");
  Session S = open(readFile(Arguments[1]), Arguments[2]);
  Sizes Global, Local;
  cl_uint Rank = parseSizes(Arguments[3], Global);
  parseSizes(Arguments[4], Local);
  for (int Next = 5; Next != Count; ++Next)
    setArgument(S, Next - 5, Arguments[Next]);
  CHECK(clEnqueueNDRangeKernel(S.Queue, S.Kernel, Rank, nullptr, Global.data(),
                               Local.data(), 0, nullptr, nullptr));
  CHECK(clFinish(S.Queue));
  for (const auto &Save : S.Results)
    Save();
}
