//===- Explain.cpp - Lists what a module needs, and why -------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fit/Check.h"
#include "Fit/Survey.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Need;

static void printUsers(const Survey &Found, const Users &Functions,
                       raw_ostream &OS) {
  for (StringRef Kernel : Found.kernelsThatReach(Functions))
    OS << "  kernel " << Kernel << '\n';
  constexpr size_t MostLines = 8;
  for (const auto &[Function, Lines] : Functions) {
    OS << "  function " << Found.nameOf(Function);
    spv::Id File = 0;
    for (SourceLine Line : Lines.getArrayRef().take_front(MostLines)) {
      OS << (File ? ", " : ", at ");
      if (std::exchange(File, Line.first) != Line.first)
        OS << Found.fileOf(Line) << ':';
      OS << Line.second;
    }
    if (Lines.size() > MostLines)
      OS << " and " << Lines.size() - MostLines << " more lines";
    OS << '\n';
  }
}

static void printNeed(const Survey &Found, Need Needed,
                      const spv::Policy &Allowed, raw_ostream &OS) {
  // In the order of Need::Sort.
  static constexpr StringLiteral Labels[] = {"version", "capability",
                                             "extension", "feature"};
  OS << Labels[Needed.Kind] << ' ' << Needed.name();
  if (!Needed.isMetBy(Allowed))
    OS << " (not allowed)";
  const Finding *F = Found.find(Needed);
  if (!F) {
    OS << (Needed == spv::Version::V1_0 ? "\n"
                                        : ", which no instruction needs\n");
    return;
  }
  OS << ", for " << F->Cause.What << '\n';
  printUsers(Found, F->Functions, OS);
}

/// Whether every device has \p Needed, so that it would only be noise.
static bool goesWithoutSaying(const spv::Module &SPV, Need Needed) {
  if (!SPV.declares(spv::Capability::Kernel))
    return Needed == spv::Capability::Shader;
  if (Needed.Kind == Need::OfCapability)
    return is_contained(spv::LeastOpenCL.Required.front(),
                        Needed.as<spv::Capability>());
  return Needed == spv::Feature::Pointers32 ||
         Needed == spv::Feature::Pointers64;
}

void spirv::explain(const spv::Module &SPV, const spv::Policy &Allowed,
                    raw_ostream &OS) {
  Survey Found(SPV);
  SmallVector<Need> Needs = declaredNeeds(SPV);
  size_t NumDeclared = Needs.size();
  for (const Finding &F : Found.findings())
    if (!is_contained(ArrayRef(Needs).take_front(NumDeclared), F.Cause.Needed))
      Needs.push_back(F.Cause.Needed);
  // The module's own version leads, before the earlier ones that it includes.
  auto Rank = [](Need N) {
    return std::pair(N.Kind, N.Kind == Need::OfVersion ? ~N.Number : N.Number);
  };
  sort(Needs, [&](Need A, Need B) { return Rank(A) < Rank(B); });
  for (Need Needed : Needs)
    if (!goesWithoutSaying(SPV, Needed) || !Needed.isMetBy(Allowed))
      printNeed(Found, Needed, Allowed, OS);

  for (const spv::Instruction &I : SPV.section(spv::Section::Extensions))
    if (!spv::findExtension(extensionName(I)))
      OS << "extension " << extensionName(I) << " (unknown)\n";
  for (const Import &Symbol : Found.imports()) {
    OS << "import " << Symbol.Name << '\n';
    printUsers(Found, Symbol.Functions, OS);
  }
}
