//===- host.cpp - A least program around either library -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// usage: host LIBRARY forward|reverse INPUT OUTPUT
//
// Does what llvm-spirv does with no options, through the writeSpirv() or the
// readSpirv() of LIBRARY, and prints the CPU seconds spent in that call. Both
// translators export the same symbols, so one program serves for both.
//
//===----------------------------------------------------------------------===//

#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Verifier.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/SourceMgr.h"

#include <ctime>
#include <dlfcn.h>
#include <fstream>

using namespace llvm;

static void *Library;
static bool IsReading;

[[noreturn]] static void fail(const Twine &Why) {
  errs() << "host: " << Why << '\n';
  std::exit(1);
}

/// Our symbols have a tag between the name and the parameters.
template <typename Signature>
static Signature *lookUp(StringRef Name, StringRef Parameters) {
  void *Address = dlsym(Library, (Name + Parameters).str().c_str());
  if (!Address)
    Address =
        dlsym(Library, (Name + "B10llvm_spirv" + Parameters).str().c_str());
  if (!Address)
    fail(dlerror());
  return reinterpret_cast<Signature *>(Address);
}

// The two functions start by enabling every extension, where the command line
// enables none for writing. This takes the place of the Khronos library's
// definition.
namespace SPIRV {
struct TranslatorOpts { // NOLINT(misc-use-internal-linkage)
  __attribute__((visibility("default"))) void enableAllExtensions();
};

void TranslatorOpts::enableAllExtensions() {
  if (IsReading)
    lookUp<void(TranslatorOpts *)>(
        "_ZN5SPIRV14TranslatorOpts19enableAllExtensions", "Ev")(this);
}
} // namespace SPIRV

static void timed(function_ref<bool(std::string &)> Call) {
  std::string Message;
  std::clock_t Start = std::clock();
  if (!Call(Message))
    fail(Message);
  outs() << double(std::clock() - Start) / CLOCKS_PER_SEC << '\n';
}

static void forward(const char *Input, const char *Output) {
  auto *Write = lookUp<bool(Module *, std::ostream &, std::string &)>(
      "_ZN4llvm10writeSpirv", "EPNS_6ModuleERSoRNSt7__cxx1112basic_"
                              "stringIcSt11char_traitsIcESaIcEEE");
  LLVMContext Context;
  SMDiagnostic Fault;
  std::unique_ptr<Module> M = parseIRFile(Input, Fault, Context);
  if (!M)
    fail(Fault.getMessage());
  std::ofstream OS(Output, std::ios::binary);
  timed([&](std::string &Message) { return Write(M.get(), OS, Message); });
}

static void reverse(const char *Input, const char *Output) {
  auto *Read =
      lookUp<bool(LLVMContext &, std::istream &, Module *&, std::string &)>(
          "_ZN4llvm9readSpirv",
          "ERNS_11LLVMContextERSiRPNS_6ModuleERNSt7__"
          "cxx1112basic_stringIcSt11char_traitsIcESaIcEEE");
  LLVMContext Context;
  std::ifstream IS(Input, std::ios::binary);
  Module *M = nullptr;
  timed([&](std::string &Message) { return Read(Context, IS, M, Message); });
  // The Khronos tool verifies here. Ours has done so inside the call.
  bool HasVerified = dlsym(Library, "LLVMSPIRVTranslate");
  if (!HasVerified && verifyModule(*M, &errs()))
    fail("the module does not verify");
  std::error_code Fault;
  raw_fd_ostream OS(Output, Fault);
  if (Fault)
    fail(Fault.message());
  WriteBitcodeToFile(*M, OS);
}

int main(int Count, char **Arguments) {
  if (Count != 5)
    fail("usage: host LIBRARY forward|reverse INPUT OUTPUT");
  Library = dlopen(Arguments[1], RTLD_LAZY);
  if (!Library)
    fail(dlerror());
  IsReading = StringRef(Arguments[2]) == "reverse";
  if (IsReading)
    reverse(Arguments[3], Arguments[4]);
  else
    forward(Arguments[3], Arguments[4]);
}
