//===- Device.cpp - What a device takes, as clinfo reports it -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The tables follow "Required Capabilities", "Validation Rules" and "OpenCL
// Extensions" in the OpenCL SPIR-V Environment specification, and for the
// extensions of vendors, their own specifications.
//
//===----------------------------------------------------------------------===//

#include "Fit/Device.h"

#include "Support/Limits.h"
#include "libSPIRV/Need.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/VersionTuple.h"

using namespace llvm;
using namespace llvm::spirv;
using Cap = spv::Capability;
using Ext = spv::Extension;
using F = spv::Feature;
using spv::Need;

namespace {

/// Up to eight things that come together.
struct Gifts {
  std::array<std::optional<Need>, 8> All;
};

struct ExtensionRow {
  StringLiteral Name;
  Gifts Brings;
};

/// What OpenCL 2.0 requires, 1.2 lacks and 3.0 leaves to the device. The
/// property and the feature of OpenCL C say the same.
struct OptionRow {
  StringLiteral Property;
  /// The bit of the property, or zero for any.
  uint64_t Bit;
  StringLiteral Macro;
  Gifts Brings;
};

/// A capability of cl_ext_float_atomics, which a device may lack.
struct PartRow {
  Cap Part;
  /// All of these are features of OpenCL C that it needs.
  std::array<StringRef, 2> Macros;
  /// Whether a device has it that lists the extension, but none of its
  /// features, as Intel's CPU runtime does.
  bool IsUsual = true;
};

class Device {
public:
  explicit Device(const json::Object &Properties);

  Expected<spv::Policy> policy(StringRef File) const;

private:
  /// A Boolean, a number or a set of bits.
  std::optional<uint64_t> number(StringRef Property) const;
  std::optional<spv::Version> latestIL() const;
  bool has(const OptionRow &Row) const;
  void addVersion(spv::Policy &Takes) const;

  const json::Object &Properties;
  /// The features of OpenCL C, which only OpenCL 3.0 lists.
  const json::Object *Macros;
  StringSet<> Extensions;
  VersionTuple API;
};

} // namespace

// clang-format off
static constexpr ExtensionRow ExtensionRows[] = {
  {"cl_khr_fp16", {{Cap::Float16}}},
  {"cl_khr_fp64", {{Cap::Float64}}},
  {"cles_khr_int64", {{Cap::Int64}}},
  {"cl_khr_int64_base_atomics", {{Cap::Int64Atomics}}},
  {"cl_khr_int64_extended_atomics", {{Cap::Int64Atomics}}},
  {"cl_khr_3d_image_writes", {{F::ImageWrites3D}}},
  {"cl_khr_depth_images", {{F::DepthImages}}},
  {"cl_khr_gl_msaa_sharing", {{F::MultisampledImages}}},
  {"cl_khr_mipmap_image", {{F::MipmapReads}}},
  {"cl_khr_mipmap_image_writes", {{Cap::ImageMipmap}}},
  {"cl_khr_subgroups", {{Cap::Groups, Cap::SubgroupDispatch, F::SubGroups}}},
  {"cl_khr_subgroup_named_barrier", {{Cap::NamedBarrier}}},
  {"cl_khr_subgroup_non_uniform_vote", {{Cap::GroupNonUniform, Cap::GroupNonUniformVote}}},
  {"cl_khr_subgroup_ballot", {{Cap::GroupNonUniformBallot}}},
  {"cl_khr_subgroup_non_uniform_arithmetic", {{Cap::GroupNonUniformArithmetic}}},
  {"cl_khr_subgroup_shuffle", {{Cap::GroupNonUniformShuffle}}},
  {"cl_khr_subgroup_shuffle_relative", {{Cap::GroupNonUniformShuffleRelative}}},
  {"cl_khr_subgroup_clustered_reduce", {{Cap::GroupNonUniformClustered}}},
  {"cl_khr_subgroup_rotate", {{Ext::SPV_KHR_subgroup_rotate}}},
  {"cl_khr_work_group_uniform_arithmetic", {{Ext::SPV_KHR_uniform_group_instructions}}},
  {"cl_khr_spirv_extended_debug_info", {{F::DebugInfo}}},
  {"cl_khr_spirv_linkonce_odr", {{Ext::SPV_KHR_linkonce_odr}}},
  {"cl_khr_spirv_no_integer_wrap_decoration", {{Ext::SPV_KHR_no_integer_wrap_decoration}}},
  {"cl_khr_extended_bit_ops", {{Ext::SPV_KHR_bit_instructions}}},
  {"cl_khr_integer_dot_product", {{Ext::SPV_KHR_integer_dot_product}}},
  {"cl_khr_expect_assume", {{Ext::SPV_KHR_expect_assume}}},
  {"cl_khr_kernel_clock", {{Ext::SPV_KHR_shader_clock}}},
  {"cl_ext_float_atomics", {{Ext::SPV_EXT_shader_atomic_float_add, Ext::SPV_EXT_shader_atomic_float16_add,
                             Ext::SPV_EXT_shader_atomic_float_min_max}}},
  {"cl_ext_image_raw10_raw12", {{Ext::SPV_EXT_image_raw10_raw12}}},
  // PoCL lists only the first, and its functions have no other form in SPIR-V.
  {"cl_intel_subgroups", {{Ext::SPV_INTEL_subgroups, Cap::Groups, F::SubGroups}}},
  {"cl_intel_spirv_subgroups", {{Ext::SPV_INTEL_subgroups, Cap::Groups, F::SubGroups}}},
  {"cl_intel_required_subgroup_size", {{Cap::SubgroupDispatch}}},
  {"cl_intel_spirv_media_block_io", {{Ext::SPV_INTEL_media_block_io}}},
  {"cl_intel_spirv_device_side_avc_motion_estimation", {{Ext::SPV_INTEL_device_side_avc_motion_estimation}}},
  {"cl_intel_bfloat16_conversions", {{Ext::SPV_INTEL_bfloat16_conversion}}},
  {"cl_intel_split_work_group_barrier", {{Ext::SPV_INTEL_split_barrier}}},
  {"cl_intel_subgroup_2d_block_io", {{Ext::SPV_INTEL_2d_block_io}}},
  {"cl_intel_subgroup_buffer_prefetch", {{Ext::SPV_INTEL_subgroup_buffer_prefetch}}},
  {"cl_intel_subgroup_matrix_multiply_accumulate", {{Ext::SPV_INTEL_subgroup_matrix_multiply_accumulate}}},
};

static constexpr StringLiteral Atomics = "CL_DEVICE_ATOMIC_MEMORY_CAPABILITIES",
                               Fences = "CL_DEVICE_ATOMIC_FENCE_CAPABILITIES";
/// The bits of those two.
enum : uint64_t { Relaxed = 1, AcquireRelease = 2, Sequential = 4, WorkItem = 8, WorkGroup = 16, OneDevice = 32, AllDevices = 64 };

static constexpr OptionRow OptionRows[] = {
  {"CL_DEVICE_GENERIC_ADDRESS_SPACE_SUPPORT", 0, "__opencl_c_generic_address_space", {{Cap::GenericPointer}}},
  {"CL_DEVICE_DEVICE_ENQUEUE_CAPABILITIES", 0, "__opencl_c_device_enqueue", {{Cap::DeviceEnqueue}}},
  {"CL_DEVICE_PIPE_SUPPORT", 0, "__opencl_c_pipes", {{Cap::Pipes}}},
  {"CL_DEVICE_MAX_READ_WRITE_IMAGE_ARGS", 0, "__opencl_c_read_write_images", {{Cap::ImageReadWrite}}},
  {"CL_DEVICE_WORK_GROUP_COLLECTIVE_FUNCTIONS_SUPPORT", 0, "__opencl_c_work_group_collective_functions",
   {{Cap::Groups, F::WorkGroupFunctions}}},
  {Atomics, AcquireRelease, "__opencl_c_atomic_order_acq_rel", {{F::AtomicAcquireRelease}}},
  {Atomics, Sequential, "__opencl_c_atomic_order_seq_cst", {{F::AtomicSequential}}},
  {Atomics, WorkGroup, "", {{F::AtomicWorkGroupScope}}},
  {Atomics, OneDevice, "__opencl_c_atomic_scope_device", {{F::AtomicDeviceScope}}},
  {Atomics, AllDevices, "", {{F::AtomicSystemScope}}},
  {Fences, Relaxed, "", {{F::FenceRelaxed}}},
  {Fences, AcquireRelease, "", {{F::FenceAcquireRelease}}},
  {Fences, Sequential, "", {{F::FenceSequential}}},
  {Fences, WorkItem, "", {{F::FenceWorkItemScope}}},
  {Fences, OneDevice, "", {{F::FenceDeviceScope}}},
  {Fences, AllDevices, "", {{F::FenceSystemScope}}},
};

static constexpr Gifts Images = {{Cap::ImageBasic, Cap::Image1D, Cap::ImageBuffer, Cap::LiteralSampler,
                                  Cap::Sampled1D, Cap::SampledBuffer}};

static constexpr PartRow PartRows[] = {
  {Cap::AtomicFloat16AddEXT, {"__opencl_c_ext_fp16_global_atomic_add", "__opencl_c_ext_fp16_local_atomic_add"}, false},
  {Cap::AtomicFloat32AddEXT, {"__opencl_c_ext_fp32_global_atomic_add", "__opencl_c_ext_fp32_local_atomic_add"}},
  {Cap::AtomicFloat64AddEXT, {"__opencl_c_ext_fp64_global_atomic_add", "__opencl_c_ext_fp64_local_atomic_add"}},
  {Cap::AtomicFloat16MinMaxEXT, {"__opencl_c_ext_fp16_global_atomic_min_max", "__opencl_c_ext_fp16_local_atomic_min_max"}, false},
  {Cap::AtomicFloat32MinMaxEXT, {"__opencl_c_ext_fp32_global_atomic_min_max", "__opencl_c_ext_fp32_local_atomic_min_max"}},
  {Cap::AtomicFloat64MinMaxEXT, {"__opencl_c_ext_fp64_global_atomic_min_max", "__opencl_c_ext_fp64_local_atomic_min_max"}},
};
// clang-format on

static void grant(spv::Policy &Takes, const Gifts &Brings) {
  for (std::optional<Need> N : Brings.All) {
    if (N && N->Kind == Need::OfCapability)
      Takes.allow(N->as<Cap>());
    else if (N && N->Kind == Need::OfExtension)
      Takes.offer(N->as<Ext>());
    else if (N)
      Takes.allow(N->as<F>());
  }
}

/// The words of a property that is a string.
static SmallVector<StringRef> wordsOf(const json::Object &Properties,
                                      StringRef Name) {
  SmallVector<StringRef> Words;
  SplitString(Properties.getString(Name).value_or(""), Words);
  return Words;
}

Device::Device(const json::Object &Properties)
    : Properties(Properties),
      Macros(Properties.getObject("CL_DEVICE_OPENCL_C_FEATURES")) {
  for (StringRef Name : wordsOf(Properties, "CL_DEVICE_EXTENSIONS"))
    Extensions.insert(Name);
  // As in "OpenCL 3.0 PoCL".
  if (SmallVector<StringRef> Words = wordsOf(Properties, "CL_DEVICE_VERSION");
      Words.size() < 2 || API.tryParse(Words[1]))
    API = {};
}

std::optional<uint64_t> Device::number(StringRef Property) const {
  const json::Value *Value = Properties.get(Property);
  if (Value && Value->getAsObject())
    Value = Value->getAsObject()->get("raw");
  if (!Value)
    return std::nullopt;
  if (std::optional<bool> Truth = Value->getAsBoolean())
    return *Truth;
  return Value->getAsUINT64();
}

std::optional<spv::Version> Device::latestIL() const {
  std::optional<spv::Version> Latest;
  for (StringRef Name : wordsOf(Properties, "CL_DEVICE_IL_VERSION"))
    if (uint8_t Minor = 0;
        Name.consume_front("SPIR-V_1.") && !Name.getAsInteger(10, Minor))
      Latest =
          std::clamp(spv::minorVersion(Minor),
                     Latest.value_or(spv::Version::V1_0), spv::Version::Latest);
  return Latest;
}

bool Device::has(const OptionRow &Row) const {
  if (API.getMajor() < 3)
    return API.getMajor() == 2;
  std::optional<uint64_t> Value = number(Row.Property);
  bool AsksMacro = Macros && !Row.Macro.empty();
  return (Value ? *Value & (Row.Bit ? Row.Bit : ~uint64_t(0)) : AsksMacro) &&
         (!AsksMacro || Macros->get(Row.Macro));
}

/// Adds what follows from the version of OpenCL, and from the core's queries.
void Device::addVersion(spv::Policy &Takes) const {
  Takes.allow(number("CL_DEVICE_ADDRESS_BITS") == 32U ? F::Pointers32
                                                      : F::Pointers64);
  if (Properties.getString("CL_DEVICE_PROFILE") == "EMBEDDED_PROFILE")
    Takes.allow(Cap::Int64, Macros && Macros->get("__opencl_c_int64"));
  if (number("CL_DEVICE_IMAGE_SUPPORT").value_or(0) &&
      (API.getMajor() < 3 || !Macros || Macros->get("__opencl_c_images")))
    grant(Takes, Images);
  if (API.getMajor() == 2)
    grant(Takes, {{F::DepthImages, F::ImageWrites3D}});
  if (API == VersionTuple(2, 2))
    grant(Takes, {{Cap::PipeStorage}});
  if (number("CL_DEVICE_MAX_NUM_SUB_GROUPS").value_or(0))
    grant(Takes, {{Cap::Groups, Cap::SubgroupDispatch, F::SubGroups}});
  for (const OptionRow &Row : OptionRows)
    if (has(Row))
      grant(Takes, Row.Brings);
}

static Error notClinfo(StringRef File, const Twine &Why) {
  return makeError(ErrorKind::InvalidValue, {},
                   "'{0}' is not the output of 'clinfo --json': {1}", File,
                   Why.str());
}

Expected<spv::Policy> Device::policy(StringRef File) const {
  if (API.empty() || !Properties.getString("CL_DEVICE_EXTENSIONS"))
    return notClinfo(
        File, "a device lacks CL_DEVICE_VERSION or CL_DEVICE_EXTENSIONS");
  std::optional<spv::Version> Latest = latestIL();
  if (!Latest)
    return makeError(ErrorKind::InvalidValue, {},
                     "the device '{0}' in '{1}' takes no SPIR-V; 'clinfo "
                     "--json -d P:D' reports one device alone",
                     Properties.getString("CL_DEVICE_NAME").value_or(""), File);

  spv::Policy Takes(spv::LeastOpenCL);
  Takes.setMaxVersion(*Latest);
  addVersion(Takes);
  for (const ExtensionRow &Row : ExtensionRows)
    if (Extensions.contains(Row.Name))
      grant(Takes, Row.Brings);
  auto IsListed = [&](StringRef Name) { return Macros && Macros->get(Name); };
  bool ListsParts = any_of(PartRows, [&](const PartRow &Row) {
    return any_of(Row.Macros, IsListed);
  });
  for (const PartRow &Row : PartRows)
    if (Takes.allows(Row.Part) &&
        !(ListsParts ? all_of(Row.Macros, IsListed) : Row.IsUsual))
      Takes.allow(Row.Part, false);
  if (Takes.allows(Cap::DotProduct) && Macros &&
      !IsListed("__opencl_c_integer_dot_product_input_4x8bit"))
    Takes.allow(Cap::DotProductInput4x8Bit, false);
  return Takes;
}

/// LLVM's parser follows each level by recursion.
static bool isTooDeep(StringRef Json) {
  size_t Depth = 0;
  bool IsInString = false;
  for (size_t Index = 0; Index < Json.size() && Depth <= limits::Nesting;
       ++Index) {
    char C = Json[Index];
    IsInString ^= C == '"';
    if (IsInString)
      Index += C == '\\';
    else if (C == '[' || C == '{')
      ++Depth;
    else if (C == ']' || C == '}')
      Depth -= Depth != 0;
  }
  return Depth > limits::Nesting;
}

Expected<spv::Policy> spirv::readDevices(StringRef Json, StringRef File) {
  Json.consume_front("\xEF\xBB\xBF"); // A byte-order mark.
  if (isTooDeep(Json))
    return notClinfo(File, "it is nested too deeply");
  Expected<json::Value> Root = json::parse(Json);
  if (!Root)
    return notClinfo(File, "it is not JSON: " + toString(Root.takeError()));
  const json::Object *Top = Root->getAsObject();
  if (!Top || (!Top->getArray("devices") && !Top->getArray("platforms")))
    return notClinfo(File, "it has no list of devices");

  std::optional<spv::Policy> All;
  const json::Array None;
  auto ListIn = [&](const json::Value &Holder,
                    StringRef Name) -> const json::Array & {
    const json::Object *Object = Holder.getAsObject();
    return Object && Object->getArray(Name) ? *Object->getArray(Name) : None;
  };
  for (const json::Value &Platform : ListIn(*Root, "devices")) {
    for (const json::Value &Listed : ListIn(Platform, "online")) {
      if (!Listed.getAsObject())
        return notClinfo(File, "a device is no object");
      Expected<spv::Policy> One = Device(*Listed.getAsObject()).policy(File);
      if (!One)
        return One;
      if (All)
        One->intersect(*All);
      All = *One;
    }
  }
  if (!All)
    return makeError(ErrorKind::InvalidValue, {},
                     "'{0}' lists no device: clinfo found none", File);
  return *All;
}
