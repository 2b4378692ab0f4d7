//===- vulkan-host.cpp - Run a kernel on Vulkan, by its reflection --------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// It needs only Vulkan and SPIRV-Headers. docs/vulkan.md shows it at work.
//
//===----------------------------------------------------------------------===//

#include <spirv/unified1/NonSemanticClspvReflection.h>
#include <spirv/unified1/spirv.h>
#include <vulkan/vulkan.h>

#include <array>
#include <cstdio>
#include <cstring>
#include <fstream>
#include <iostream>
#include <map>
#include <sstream>
#include <string>
#include <vector>

#define NOTE(Name) NonSemanticClspvReflection##Name
#define INFO(Type, Name) withType<Type>(VK_STRUCTURE_TYPE_##Name)
#define CHECK(Call) require((Call) == VK_SUCCESS, #Call)

using Sizes = std::array<uint32_t, 3>;

static void require(bool Holds, const std::string &What) {
  if (Holds)
    return;
  std::cerr << "error: " << What << "\n";
  std::exit(1);
}

template <typename T> static T withType(VkStructureType Type) {
  T Info = {};
  Info.sType = Type;
  return Info;
}

template <typename T> static std::string bytesOf(const T &Value) {
  return {reinterpret_cast<const char *>(&Value), sizeof(Value)};
}

static std::string readFile(const std::string &Path) {
  std::ifstream File(Path, std::ios::binary);
  require(File.good(), "cannot read " + Path);
  return {std::istreambuf_iterator<char>(File), {}};
}

namespace {

/// One instruction of NonSemantic.ClspvReflection.
struct Note {
  uint32_t Id, Kind;
  std::vector<uint32_t> Operands;
};

struct Module {
  explicit Module(const std::string &Bytes);

  std::vector<uint32_t> Words;
  std::map<uint32_t, uint32_t> Numbers;
  std::map<uint32_t, std::string> Strings;
  std::vector<Note> Notes;
};

struct Buffer {
  VkBuffer Handle;
  char *Data;
  size_t Size;
  VkDeviceAddress Address;
};

/// The first device, which is never released.
struct Device {
  Device();
  Buffer makeBuffer(const std::string &Contents) const;

  VkPhysicalDevice Physical = {};
  VkDevice Handle = {};
  VkQueue Queue = {};
  VkCommandBuffer Commands = {};
};

/// What the notes of one kernel ask for.
struct Bindings {
  std::map<uint32_t, std::map<uint32_t, std::pair<VkDescriptorType, Buffer>>>
      Sets;
  std::map<uint32_t, uint32_t> Constants;
  std::string Pushed;
};

struct Pipeline {
  std::vector<VkDescriptorSetLayout> Sets;
  VkPipelineLayout Layout = {};
  VkPipeline Handle = {};
};

struct Launch {
  uint32_t Rank = 0;
  Sizes Global = {}, Local = {}, Groups = {};
  /// For each argument, its bytes; and for a buffer, the file that it holds.
  std::vector<std::string> Values;
  std::map<uint32_t, std::pair<std::string, Buffer>> Files;
};

} // namespace

Module::Module(const std::string &Bytes) : Words(Bytes.size() / 4) {
  std::memcpy(Words.data(), Bytes.data(), 4 * Words.size());
  uint32_t Set = 0;
  for (size_t At = 5, Length = 0; At < Words.size(); At += Length) {
    const uint32_t *I = &Words[At];
    Length = I[0] >> 16;
    require(Length && At + Length <= Words.size(), "the module is damaged");
    auto Text = [&] {
      return std::string(reinterpret_cast<const char *>(I + 2));
    };
    uint32_t Opcode = I[0] & 0xFFFF;
    if (Opcode == SpvOpString)
      Strings[I[1]] = Text();
    else if (Opcode == SpvOpConstant)
      Numbers[I[2]] = I[3];
    else if (Opcode == SpvOpExtInstImport &&
             Text().find("NonSemantic.ClspvReflection") == 0)
      Set = I[1];
    else if (Opcode == SpvOpExtInst && I[3] == Set)
      Notes.push_back({I[2], I[4], {I + 5, I + Length}});
  }
}

Device::Device() {
  auto Application = INFO(VkApplicationInfo, APPLICATION_INFO);
  Application.apiVersion = VK_API_VERSION_1_3;
  auto Wanted = INFO(VkInstanceCreateInfo, INSTANCE_CREATE_INFO);
  Wanted.pApplicationInfo = &Application;
  VkInstance Instance = {};
  CHECK(vkCreateInstance(&Wanted, nullptr, &Instance));
  uint32_t Count = 1;
  require(vkEnumeratePhysicalDevices(Instance, &Count, &Physical) >= 0 && Count,
          "there is no Vulkan device");

  // Enable all that the device has.
  auto Of12 = INFO(VkPhysicalDeviceVulkan12Features,
                   PHYSICAL_DEVICE_VULKAN_1_2_FEATURES);
  auto Of11 = INFO(VkPhysicalDeviceVulkan11Features,
                   PHYSICAL_DEVICE_VULKAN_1_1_FEATURES);
  auto Features = INFO(VkPhysicalDeviceFeatures2, PHYSICAL_DEVICE_FEATURES_2);
  Features.pNext = &Of11;
  Of11.pNext = &Of12;
  vkGetPhysicalDeviceFeatures2(Physical, &Features);
  Features.features.robustBufferAccess = VK_FALSE;
  float Priority = 1;
  auto Queues = INFO(VkDeviceQueueCreateInfo, DEVICE_QUEUE_CREATE_INFO);
  Queues.queueCount = 1;
  Queues.pQueuePriorities = &Priority;
  auto Logical = INFO(VkDeviceCreateInfo, DEVICE_CREATE_INFO);
  Logical.pNext = &Features;
  Logical.queueCreateInfoCount = 1;
  Logical.pQueueCreateInfos = &Queues;
  CHECK(vkCreateDevice(Physical, &Logical, nullptr, &Handle));
  vkGetDeviceQueue(Handle, 0, 0, &Queue);

  auto Pool = INFO(VkCommandPoolCreateInfo, COMMAND_POOL_CREATE_INFO);
  Pool.flags = VK_COMMAND_POOL_CREATE_RESET_COMMAND_BUFFER_BIT;
  auto One = INFO(VkCommandBufferAllocateInfo, COMMAND_BUFFER_ALLOCATE_INFO);
  One.commandBufferCount = 1;
  CHECK(vkCreateCommandPool(Handle, &Pool, nullptr, &One.commandPool));
  CHECK(vkAllocateCommandBuffers(Handle, &One, &Commands));
}

Buffer Device::makeBuffer(const std::string &Contents) const {
  Buffer Made = {{}, nullptr, Contents.size(), 0};
  auto Wanted = INFO(VkBufferCreateInfo, BUFFER_CREATE_INFO);
  Wanted.size = Contents.size() + 16;
  Wanted.usage = VK_BUFFER_USAGE_STORAGE_BUFFER_BIT |
                 VK_BUFFER_USAGE_UNIFORM_BUFFER_BIT |
                 VK_BUFFER_USAGE_SHADER_DEVICE_ADDRESS_BIT;
  CHECK(vkCreateBuffer(Handle, &Wanted, nullptr, &Made.Handle));
  VkMemoryRequirements Needs;
  vkGetBufferMemoryRequirements(Handle, Made.Handle, &Needs);
  VkPhysicalDeviceMemoryProperties Kinds;
  vkGetPhysicalDeviceMemoryProperties(Physical, &Kinds);
  auto Flags = INFO(VkMemoryAllocateFlagsInfo, MEMORY_ALLOCATE_FLAGS_INFO);
  Flags.flags = VK_MEMORY_ALLOCATE_DEVICE_ADDRESS_BIT;
  auto Room = INFO(VkMemoryAllocateInfo, MEMORY_ALLOCATE_INFO);
  Room.pNext = &Flags;
  Room.allocationSize = Needs.size;
  // Every buffer can be in memory that the host sees without flushing.
  while (!(Needs.memoryTypeBits >> Room.memoryTypeIndex & 1) ||
         !(Kinds.memoryTypes[Room.memoryTypeIndex].propertyFlags &
           VK_MEMORY_PROPERTY_HOST_COHERENT_BIT))
    ++Room.memoryTypeIndex;
  VkDeviceMemory Memory = {};
  CHECK(vkAllocateMemory(Handle, &Room, nullptr, &Memory));
  CHECK(vkBindBufferMemory(Handle, Made.Handle, Memory, 0));
  CHECK(vkMapMemory(Handle, Memory, 0, VK_WHOLE_SIZE, 0,
                    reinterpret_cast<void **>(&Made.Data)));
  Contents.copy(Made.Data, Contents.size());
  auto Which = INFO(VkBufferDeviceAddressInfo, BUFFER_DEVICE_ADDRESS_INFO);
  Which.buffer = Made.Handle;
  Made.Address = vkGetBufferDeviceAddress(Handle, &Which);
  return Made;
}

static std::string fromHex(const std::string &Digits) {
  std::string Bytes;
  for (size_t At = 0; At < Digits.size(); At += 2)
    Bytes += static_cast<char>(std::stoi(Digits.substr(At, 2), nullptr, 16));
  return Bytes;
}

/// The notes are all that the host needs to know of a kernel.
static Bindings bind(const Device &GPU, const Module &M,
                     const std::string &Name, const Launch &Job,
                     std::map<uint32_t, Buffer> &Blocks) {
  Bindings Bound;
  uint32_t Kernel = 0;
  // Variables keep their values from one launch to the next.
  bool IsFirst = Blocks.empty();
  Buffer Block = {};
  for (const Note &N : M.Notes) {
    auto Number = [&](size_t Index) { return M.Numbers.at(N.Operands[Index]); };
    auto Push = [&](size_t Index, const std::string &Bytes) {
      Bound.Pushed.resize(
          std::max<size_t>(Bound.Pushed.size(), Number(Index) + Bytes.size()));
      Bound.Pushed.replace(Number(Index), Bytes.size(), Bytes);
    };
    auto Descriptor = [&](size_t Index) -> auto & {
      return Bound.Sets[Number(Index)][Number(Index + 1)];
    };
    auto MakeBlock = [&] {
      if (!Blocks.count(N.Id))
        Blocks[N.Id] = GPU.makeBuffer(fromHex(M.Strings.at(N.Operands[2])));
      return Block = Blocks[N.Id];
    };
    if (N.Kind == NOTE(Kernel) && M.Strings.at(N.Operands[1]) == Name) {
      Kernel = N.Id;
      require(Number(2) == Job.Values.size(),
              "the number of arguments is wrong");
    }
    // A note on a kernel starts with that, and any other with a number.
    if (!M.Numbers.count(N.Operands[0]) && N.Operands[0] != Kernel)
      continue;
    switch (N.Kind) {
    case NOTE(ArgumentStorageBuffer):
      Descriptor(2) = {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER,
                       Job.Files.at(Number(1)).second};
      break;
    case NOTE(ArgumentPodPushConstant):
    case NOTE(ArgumentPointerPushConstant):
      Push(2, Job.Values[Number(1)]);
      break;
    case NOTE(ArgumentPodUniform):
    case NOTE(ArgumentPointerUniform):
      if (!Descriptor(2).second.Data)
        Descriptor(2) = {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER,
                         GPU.makeBuffer(std::string((1 << 14) - 16, 0))};
      Job.Values[Number(1)].copy(Descriptor(2).second.Data + Number(4),
                                 Number(5));
      break;
    case NOTE(ArgumentWorkgroup):
      Bound.Constants[Number(2)] = Job.Values[Number(1)].size() / Number(3);
      break;
    case NOTE(SpecConstantWorkgroupSize):
      for (size_t I : {0, 1, 2})
        Bound.Constants[Number(I)] = Job.Local[I];
      break;
    case NOTE(SpecConstantWorkDim):
      Bound.Constants[Number(0)] = Job.Rank;
      break;
    case NOTE(PushConstantGlobalOffset):
    case NOTE(PushConstantRegionOffset):
    case NOTE(PushConstantRegionGroupOffset):
      Push(0, bytesOf(Sizes{}));
      break;
    case NOTE(PushConstantEnqueuedLocalSize):
      Push(0, bytesOf(Job.Local));
      break;
    case NOTE(PushConstantGlobalSize):
      Push(0, bytesOf(Job.Global));
      break;
    case NOTE(PushConstantNumWorkgroups):
      Push(0, bytesOf(Job.Groups));
      break;
    case NOTE(ConstantDataStorageBuffer):
    case NOTE(ProgramScopeVariablesStorageBuffer):
      Descriptor(0) = {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, MakeBlock()};
      break;
    case NOTE(ConstantDataPointerPushConstant):
    case NOTE(ProgramScopeVariablePointerPushConstant):
      Push(0, bytesOf(MakeBlock().Address));
      break;
    case NOTE(ProgramScopeVariablePointerRelocation):
      if (IsFirst)
        bytesOf(Block.Address + Number(0))
            .copy(Block.Data + Number(1), Number(2));
      break;
    default:
      require(N.Kind == NOTE(PropertyRequiredWorkgroupSize),
              "this host has no images, and no printf");
    }
  }
  // A shader from another compiler has no notes, and gets the buffers in order.
  if (M.Notes.empty())
    for (const auto &[Ordinal, File] : Job.Files)
      Bound.Sets[0][Ordinal] = {VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, File.second};
  require(Kernel || M.Notes.empty(), "there is no kernel " + Name);
  Bound.Pushed.resize((Bound.Pushed.size() + 3) / 4 * 4);
  return Bound;
}

static Pipeline compile(const Device &GPU, const Module &M,
                        const std::string &Name, Bindings &Bound) {
  Pipeline Made;
  Made.Sets.resize(Bound.Sets.empty() ? 0 : Bound.Sets.rbegin()->first + 1);
  for (uint32_t Set = 0; Set != Made.Sets.size(); ++Set) {
    std::vector<VkDescriptorSetLayoutBinding> List;
    for (const auto &[Binding, Descriptor] : Bound.Sets[Set])
      List.push_back(
          {Binding, Descriptor.first, 1, VK_SHADER_STAGE_COMPUTE_BIT, nullptr});
    auto Shape = INFO(VkDescriptorSetLayoutCreateInfo,
                      DESCRIPTOR_SET_LAYOUT_CREATE_INFO);
    Shape.bindingCount = List.size();
    Shape.pBindings = List.data();
    CHECK(vkCreateDescriptorSetLayout(GPU.Handle, &Shape, nullptr,
                                      &Made.Sets[Set]));
  }
  VkPushConstantRange Range = {VK_SHADER_STAGE_COMPUTE_BIT, 0, 128};
  auto Layout = INFO(VkPipelineLayoutCreateInfo, PIPELINE_LAYOUT_CREATE_INFO);
  Layout.setLayoutCount = Made.Sets.size();
  Layout.pSetLayouts = Made.Sets.data();
  Layout.pushConstantRangeCount = 1;
  Layout.pPushConstantRanges = &Range;
  CHECK(vkCreatePipelineLayout(GPU.Handle, &Layout, nullptr, &Made.Layout));

  std::vector<VkSpecializationMapEntry> Entries;
  std::string Data;
  for (auto [SpecId, Value] : Bound.Constants) {
    Entries.push_back(
        {SpecId, static_cast<uint32_t>(Data.size()), sizeof(Value)});
    Data += bytesOf(Value);
  }
  VkSpecializationInfo Constants = {static_cast<uint32_t>(Entries.size()),
                                    Entries.data(), Data.size(), Data.data()};
  auto Code = INFO(VkShaderModuleCreateInfo, SHADER_MODULE_CREATE_INFO);
  Code.codeSize = 4 * M.Words.size();
  Code.pCode = M.Words.data();
  auto Wanted = INFO(VkComputePipelineCreateInfo, COMPUTE_PIPELINE_CREATE_INFO);
  Wanted.layout = Made.Layout;
  Wanted.stage =
      INFO(VkPipelineShaderStageCreateInfo, PIPELINE_SHADER_STAGE_CREATE_INFO);
  Wanted.stage.stage = VK_SHADER_STAGE_COMPUTE_BIT;
  Wanted.stage.pName = Name.c_str();
  Wanted.stage.pSpecializationInfo = &Constants;
  CHECK(vkCreateShaderModule(GPU.Handle, &Code, nullptr, &Wanted.stage.module));
  CHECK(vkCreateComputePipelines(GPU.Handle, {}, 1, &Wanted, nullptr,
                                 &Made.Handle));
  return Made;
}

static void dispatch(const Device &GPU, const Pipeline &Code,
                     const Bindings &Bound, Sizes Groups) {
  auto Begin = INFO(VkCommandBufferBeginInfo, COMMAND_BUFFER_BEGIN_INFO);
  CHECK(vkBeginCommandBuffer(GPU.Commands, &Begin));
  vkCmdBindPipeline(GPU.Commands, VK_PIPELINE_BIND_POINT_COMPUTE, Code.Handle);
  for (const auto &[Number, Descriptors] : Bound.Sets) {
    auto Count = static_cast<uint32_t>(Descriptors.size() + 1);
    VkDescriptorPoolSize Room[] = {{VK_DESCRIPTOR_TYPE_STORAGE_BUFFER, Count},
                                   {VK_DESCRIPTOR_TYPE_UNIFORM_BUFFER, 1}};
    auto Pool = INFO(VkDescriptorPoolCreateInfo, DESCRIPTOR_POOL_CREATE_INFO);
    Pool.maxSets = 1;
    Pool.poolSizeCount = 2;
    Pool.pPoolSizes = Room;
    auto Wanted =
        INFO(VkDescriptorSetAllocateInfo, DESCRIPTOR_SET_ALLOCATE_INFO);
    Wanted.descriptorSetCount = 1;
    Wanted.pSetLayouts = &Code.Sets[Number];
    auto Write = INFO(VkWriteDescriptorSet, WRITE_DESCRIPTOR_SET);
    CHECK(vkCreateDescriptorPool(GPU.Handle, &Pool, nullptr,
                                 &Wanted.descriptorPool));
    CHECK(vkAllocateDescriptorSets(GPU.Handle, &Wanted, &Write.dstSet));
    for (const auto &[Binding, Descriptor] : Descriptors) {
      VkDescriptorBufferInfo Whole = {Descriptor.second.Handle, 0,
                                      VK_WHOLE_SIZE};
      Write.dstBinding = Binding;
      Write.descriptorCount = 1;
      Write.descriptorType = Descriptor.first;
      Write.pBufferInfo = &Whole;
      vkUpdateDescriptorSets(GPU.Handle, 1, &Write, 0, nullptr);
    }
    vkCmdBindDescriptorSets(GPU.Commands, VK_PIPELINE_BIND_POINT_COMPUTE,
                            Code.Layout, Number, 1, &Write.dstSet, 0, nullptr);
  }
  if (!Bound.Pushed.empty())
    vkCmdPushConstants(GPU.Commands, Code.Layout, VK_SHADER_STAGE_COMPUTE_BIT,
                       0, Bound.Pushed.size(), Bound.Pushed.data());
  vkCmdDispatch(GPU.Commands, Groups[0], Groups[1], Groups[2]);
  auto ToHost = INFO(VkMemoryBarrier, MEMORY_BARRIER);
  ToHost.srcAccessMask = VK_ACCESS_SHADER_WRITE_BIT;
  ToHost.dstAccessMask = VK_ACCESS_HOST_READ_BIT;
  vkCmdPipelineBarrier(GPU.Commands, VK_PIPELINE_STAGE_COMPUTE_SHADER_BIT,
                       VK_PIPELINE_STAGE_HOST_BIT, 0, 1, &ToHost, 0, nullptr, 0,
                       nullptr);
  CHECK(vkEndCommandBuffer(GPU.Commands));
  auto Work = INFO(VkSubmitInfo, SUBMIT_INFO);
  Work.commandBufferCount = 1;
  Work.pCommandBuffers = &GPU.Commands;
  CHECK(vkQueueSubmit(GPU.Queue, 1, &Work, {}));
  CHECK(vkQueueWaitIdle(GPU.Queue));
}

static void addArgument(const Device &GPU, Launch &Job,
                        const std::string &Text) {
  std::string Kind = Text.substr(0, Text.find(':')),
              Rest = Text.substr(Text.find(':') + 1);
  if (Kind == "float") {
    Job.Values.push_back(bytesOf(std::stof(Rest)));
  } else if (Kind == "hex") {
    Job.Values.push_back(fromHex(Rest));
  } else if (Kind == "local") {
    Job.Values.emplace_back(std::stoul(Rest), 0);
  } else {
    Buffer Made = GPU.makeBuffer(readFile(Text));
    Job.Files[Job.Values.size()] = {Text, Made};
    Job.Values.push_back(bytesOf(Made.Address));
  }
}

static uint32_t parseSizes(const char *Text, Sizes &Into) {
  Into = {1, 1, 1};
  std::istringstream Parts(Text);
  uint32_t Rank = 0;
  do
    Parts >> Into[Rank++];
  while (Rank != 3 && Parts.get() == 'x');
  return Rank;
}

int main(int Count, char **Arguments) {
  require(
      Count >= 5,
      "usage: vulkan-host MODULE KERNEL GLOBAL LOCAL ARGUMENT... [-- "
      "ARGUMENT...]...\n"
      "A size is as in 64 or 8x8. An argument is float:NUMBER, hex:BYTES, "
      "local:SIZE,\n"
      "or a file that holds a buffer and gets what the kernel leaves in it.");
  Module M(readFile(Arguments[1]));
  Device GPU;
  Pipeline Code;
  std::map<uint32_t, Buffer> Blocks;
  for (int Next = 4; Next < Count;) {
    Launch Job;
    Job.Rank = parseSizes(Arguments[3], Job.Global);
    parseSizes(Arguments[4], Job.Local);
    for (size_t I : {0, 1, 2}) {
      require(Job.Local[I] && Job.Global[I] % Job.Local[I] == 0,
              "this host runs only whole work-groups");
      Job.Groups[I] = Job.Global[I] / Job.Local[I];
    }
    for (++Next; Next < Count && std::string(Arguments[Next]) != "--"; ++Next)
      addArgument(GPU, Job, Arguments[Next]);
    Bindings Bound = bind(GPU, M, Arguments[2], Job, Blocks);
    if (!Code.Handle)
      Code = compile(GPU, M, Arguments[2], Bound);
    dispatch(GPU, Code, Bound, Job.Groups);
    for (const auto &[Ordinal, File] : Job.Files)
      std::ofstream(File.first, std::ios::binary)
          .write(File.second.Data, File.second.Size);
  }
}
