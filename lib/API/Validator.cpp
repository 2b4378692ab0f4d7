//===- Validator.cpp - The validator of SPIRV-Tools -----------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "API/Validator.h"

#include "llvm/Support/FileSystem.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Program.h"

#include <cstring>
#include <dlfcn.h>

using namespace llvm;
using namespace llvm::spirv;

static constexpr StringLiteral LibraryName = "libSPIRV-Tools-shared.so";

namespace {

/// The part of SPIRV-Tools' C interface that we use.
struct Tools {
  struct Diagnostic {
    size_t Line, Column, Index;
    const char *Text;
  };

  bool (*ParseTargetEnv)(const char *Name, int *Environment);
  void *(*CreateContext)(int Environment);
  void (*DestroyContext)(void *Context);
  int (*Validate)(void *Context, const uint32_t *Words, size_t Count,
                  Diagnostic **Fault);
  void (*DestroyDiagnostic)(Diagnostic *Fault);

  bool load(const std::string &Path);
};

} // namespace

/// The library stays loaded. It is kept out of the host's global symbols, which
/// sys::DynamicLibrary would not do.
bool Tools::load(const std::string &Path) {
  void *Library = dlopen(Path.c_str(), RTLD_LAZY | RTLD_LOCAL);
  auto Find = [&](auto &Function, const char *Name) {
    Function = reinterpret_cast<std::remove_reference_t<decltype(Function)>>(
        dlsym(Library, Name));
    return Function != nullptr;
  };
  return Library && Find(ParseTargetEnv, "spvParseTargetEnv") &&
         Find(CreateContext, "spvContextCreate") &&
         Find(DestroyContext, "spvContextDestroy") &&
         Find(Validate, "spvValidateBinary") &&
         Find(DestroyDiagnostic, "spvDiagnosticDestroy");
}

/// Tries the lib folder beside \p Program.
static bool loadBeside(Tools &T, StringRef Program) {
  SmallString<128> Path(sys::path::parent_path(Program)), Real;
  sys::path::append(Path, "..", "lib", LibraryName);
  // The library finds its own dependencies relative to its real place.
  return !Program.empty() && !sys::fs::real_path(Path, Real) &&
         T.load(std::string(Real));
}

static std::optional<Tools> findTools() {
  Tools T{};
  if (loadBeside(T, sys::fs::getMainExecutable("", nullptr)) ||
      T.load(LibraryName.str()))
    return T;
  ErrorOr<std::string> Program = sys::findProgramByName("spirv-val");
  return Program && loadBeside(T, *Program) ? std::optional(T) : std::nullopt;
}

Error spirv::validate(StringRef Binary) {
  std::optional<Tools> T = findTools();
  if (!T)
    return makeError(ErrorKind::IO, {},
                     "--spirv-val needs {0} from SPIRV-Tools; install it, or "
                     "add its folder to LD_LIBRARY_PATH",
                     LibraryName);

  std::vector<uint32_t> Words(Binary.size() / sizeof(uint32_t));
  std::memcpy(Words.data(), Binary.data(), Words.size() * sizeof(uint32_t));
  // The rules depend on the module's own version, whichever this names.
  int Environment = 0;
  if (!T->ParseTargetEnv("spv1.6", &Environment))
    return makeError(ErrorKind::IO, {}, "{0} is too old for SPIR-V 1.6",
                     LibraryName);
  void *Context = T->CreateContext(Environment);
  Tools::Diagnostic *Fault = nullptr;
  int Status = T->Validate(Context, Words.data(), Words.size(), &Fault);
  std::string Text = Fault ? StringRef(Fault->Text).rtrim().str() : "";
  T->DestroyDiagnostic(Fault);
  T->DestroyContext(Context);
  if (Status)
    return makeError(ErrorKind::InvalidInput, {},
                     "the validator rejects the SPIR-V: {0}", Text);
  return Error::success();
}
