spirv_add_layer(SPIRVLegalize USES_IR
  AddressSpaces/FlatInterface.cpp
  AddressSpaces/FlatPointers.cpp
  AddressSpaces/Infer.cpp
  AddressSpaces/InferGeneric.cpp
  AddressSpaces/KnownSpaces.cpp
  AddressSpaces/LowerCasts.cpp
  AddressSpaces/MoveGlobals.cpp
  Bodies.cpp
  CheckProperties.cpp
  CheckTarget.cpp
  ChooseKernels.cpp
  CopyDefinitions.cpp
  FitKernelArguments.cpp
  FoldLongConstants.cpp
  FrontEnds/CheckImports.cpp
  FrontEnds/CloseProgram.cpp
  FrontEnds/DynamicShared.cpp
  FrontEnds/Library/AMDGPU.cpp
  FrontEnds/Library/Math.cpp
  FrontEnds/Library/NVPTX.cpp
  FrontEnds/Library/Print.cpp
  FrontEnds/Library/Runtime.cpp
  FrontEnds/Library/Strings.cpp
  FrontEnds/Library/Supply.cpp
  FrontEnds/LowerRecursion.cpp
  FrontEnds/MakeKernels.cpp
  FrontEnds/Retarget.cpp
  FrontEnds/TrapFailures.cpp
  FrontEnds/Variadics.cpp
  HoistAllocas.cpp
  InitializeLocals.cpp
  Intrinsics/Bits.cpp
  Intrinsics/Constrained.cpp
  Intrinsics/Float.cpp
  Intrinsics/Hints.cpp
  Intrinsics/Integer.cpp
  Intrinsics/Masked.cpp
  Intrinsics/Memory.cpp
  Intrinsics/Predicated.cpp
  Intrinsics/Refused.cpp
  Intrinsics/Rules.cpp
  Intrinsics/SoftFloat.cpp
  Intrinsics/Target.cpp
  Intrinsics/Vector.cpp
  Legalize.cpp
  LowerAborts.cpp
  LowerAggregateSelects.cpp
  LowerAtomics.cpp
  LowerBFloatArithmetic.cpp
  LowerBuiltinAddresses.cpp
  LowerByRef.cpp
  LowerCacheControls.cpp
  LowerConstantExprs.cpp
  LowerFPBuiltins.cpp
  LowerFreeze.cpp
  LowerImageChoices.cpp
  LowerIndirectBranches.cpp
  LowerIntrinsics.cpp
  LowerInvokes.cpp
  LowerPointerVectors.cpp
  LowerTraps.cpp
  LowerVariadics.cpp
  OpenCL/HideLibraryNames.cpp
  OpenCL/LowerImagePointers.cpp
  OpenCL/LowerImplicitArgs.cpp
  OpenCL/OrderStructors.cpp
  OpenCL/Pipeline.cpp
  PromoteAllocas.cpp
  RemoveEmptyAssembly.cpp
  ResolveAliases.cpp
  SeparateLiterals.cpp
  ShapeLoops.cpp
  SplitLongBuiltins.cpp
  SplitSwitches.cpp
  Types/BitString.cpp
  Types/Constants.cpp
  Types/DebugValues.cpp
  Types/ElementWise.cpp
  Types/Emitter.cpp
  Types/FunctionRewriter.cpp
  Types/Integers.cpp
  Types/Lanes.cpp
  Types/LegalizeTypes.cpp
  Types/Limbs.cpp
  Types/Memory.cpp
  Types/Partition.cpp
  Types/Scan.cpp
  Types/Signatures.cpp
  Types/TypeLegality.cpp
  Types/TypeMap.cpp
  UpgradeForms.cpp
  Vulkan/Access.cpp
  Vulkan/Arguments.cpp
  Vulkan/Arrays.cpp
  Vulkan/Branches.cpp
  Vulkan/Data.cpp
  Vulkan/DispatchGeneric.cpp
  Vulkan/Emit.cpp
  Vulkan/Handles.cpp
  Vulkan/Inline.cpp
  Vulkan/Interface.cpp
  Vulkan/Isolate.cpp
  Vulkan/Library/Atomics.cpp
  Vulkan/Library/Call.cpp
  Vulkan/Library/Conversions.cpp
  Vulkan/Library/Copies.cpp
  Vulkan/Library/Floats.cpp
  Vulkan/Library/Groups.cpp
  Vulkan/Library/Images.cpp
  Vulkan/Library/Integers.cpp
  Vulkan/Library/Libclc.cpp
  Vulkan/Library/Library.cpp
  Vulkan/Library/Math.cpp
  Vulkan/Library/Opcodes.cpp
  Vulkan/Library/Printf.cpp
  Vulkan/Library/WorkItems.cpp
  Vulkan/Memory.cpp
  Vulkan/Narrow.cpp
  Vulkan/Origins.cpp
  Vulkan/Pipeline.cpp
  Vulkan/Precision.cpp
  Vulkan/Regions.cpp
  Vulkan/SeparateBuffers.cpp
  Vulkan/Simplify.cpp
  Vulkan/Structure.cpp
)

# The mathematics for Vulkan. Without the file, the array is empty.
find_file(LLVM_SPIRV_LIBCLC nvptx64--.bc PATHS /usr/lib/clc /usr/share/clc
  DOC "libclc's nvptx64--.bc, for an LLVM no later than this one")
set(embedder ${PROJECT_SOURCE_DIR}/utils/embed_libclc.py)
if(LLVM_SPIRV_LIBCLC AND NOT SPIRV_IN_LLVM_TREE)
  set(libclc ${LLVM_SPIRV_LIBCLC})
  cmake_path(GET libclc PARENT_PATH folder)
  file(GLOB documents ${folder}/../../share/doc/libclc*)
  find_file(LLVM_SPIRV_LIBCLC_LICENSE NAMES copyright LICENSE.TXT
    PATHS ${documents} NO_DEFAULT_PATH DOC "libclc's licence, to install")
else()
  message(STATUS "No libclc: kernels that need its functions are refused for Vulkan")
endif()
add_custom_command(OUTPUT EmbeddedLibclc.cpp
  COMMAND Python3::Interpreter ${embedder} EmbeddedLibclc.cpp
          "--tools=${LLVM_TOOLS_BINARY_DIR}" ${libclc}
  DEPENDS ${embedder} ${libclc}
  COMMENT "Embedding libclc")
target_sources(SPIRVLegalize PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/EmbeddedLibclc.cpp)
