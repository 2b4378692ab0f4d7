//===- Check.cpp - Whether a module fits, and why not ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Fit/Check.h"

#include "Fit/Features.h"
#include "Fit/Survey.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Need;

/// As in "f, at a.cl:3".
static std::string describe(const Survey &Found,
                            const Users::value_type &User) {
  const auto &[Function, Lines] = User;
  if (Lines.empty())
    return Found.nameOf(Function);
  return formatv("{0}, at {1}:{2}", Found.nameOf(Function),
                 Found.fileOf(Lines.front()), Lines.front().second);
}

/// A line for each function that has one of \p Lacks.
static std::string listUsers(const Survey &Found, ArrayRef<spv::Demand> Lacks) {
  constexpr size_t MostFunctions = 8;
  std::string Text;
  for (const spv::Demand &Lack : Lacks) {
    const Finding *F = Found.find(Lack.Needed);
    if (!F)
      continue;
    ArrayRef<Users::value_type> All(F->Functions.begin(), F->Functions.end());
    for (const Users::value_type &User : All.take_front(MostFunctions))
      Text += formatv("\n  {0}: in {1}", Lack.Name, describe(Found, User));
    if (All.size() > MostFunctions)
      Text += formatv("\n  {0}: in {1} more; --spirv-explain lists them",
                      Lack.Name, All.size() - MostFunctions);
  }
  return Text;
}

/// Whether a module can have \p Needed without declaring it. A capability may
/// be only implied by another.
static bool isUndeclared(Need Needed) {
  return Needed.Kind == Need::OfFeature || Needed.Kind == Need::OfCapability;
}

/// Whether \p SPV has such a need, and \p Allowed lacks it.
static bool lacksUndeclared(const spv::Module &SPV,
                            const spv::Policy &Allowed) {
  if (!Allowed.hasEnvironment() && Allowed.admitsAllCapabilities())
    return false;
  spv::Policy Own = declaredPolicy(SPV);
  Diagnostics Ignored([] { return Location(); });
  spv::Requirements Needs(Own, Ignored);
  FeatureFinder Features(SPV, Needs);
  for (ArrayRef<spv::Instruction> List : SPV.sections()) {
    for (const spv::Instruction &I : List) {
      addNeeds(Needs, SPV, I);
      Features.add(I);
    }
  }
  Needs.settle();
  return any_of(Needs.demands(), [&](const spv::Demand &D) {
    return isUndeclared(D.Needed) && !D.Needed.isMetBy(Allowed);
  });
}

/// Adds those to \p Lacked, and returns the first that it adds.
static const Finding *addUndeclared(const Survey &Found,
                                    const spv::Policy &Allowed,
                                    spv::Shortfall &Lacked) {
  const Finding *First = nullptr;
  for (const Finding &F : Found.findings()) {
    Need Needed = F.Cause.Needed;
    if (!isUndeclared(Needed) || Needed.isMetBy(Allowed) ||
        any_of(Lacked.Lacks, [&](auto &D) { return D.Needed == Needed; }))
      continue;
    Lacked.Lacks.push_back(F.Cause);
    First = First ? First : &F;
  }
  return First;
}

Error spirv::checkWritten(const spv::Module &SPV, const spv::Policy &Allowed,
                          spv::Shortfall Lacked) {
  if (Lacked.empty() &&
      (!Allowed.hasEnvironment() || !lacksUndeclared(SPV, Allowed)))
    return Error::success();
  Survey Found(SPV);
  bool HasPlace = !Lacked.empty();
  const Finding *First = addUndeclared(Found, Allowed, Lacked);
  if (!HasPlace && First && !First->Functions.empty()) {
    const auto &[Function, Lines] = First->Functions.front();
    Lacked.Where.Context = '@' + Found.nameOf(Function);
    if (!Lines.empty()) {
      Lacked.Where.File = Found.fileOf(Lines.front());
      Lacked.Where.Line = Lines.front().second;
    }
  }
  return Lacked.refusal(Allowed, listUsers(Found, Lacked.Lacks));
}

/// The instruction that declares \p Needed, if one does.
static const spv::Instruction *declarationOf(const spv::Module &SPV,
                                             Need Needed) {
  for (const spv::Instruction &I : SPV.section(spv::Section::Extensions))
    if (auto Ext = spv::findExtension(extensionName(I)); Ext && Needed == *Ext)
      return &I;
  for (const spv::Instruction &I : SPV.section(spv::Section::Capabilities))
    if (Needed == static_cast<spv::Capability>(I.operands().back()))
      return &I;
  return nullptr;
}

Error spirv::checkFit(const spv::Module &SPV, const spv::Policy &Allowed) {
  for (const spv::Instruction &I : SPV.section(spv::Section::Extensions))
    if (!spv::findExtension(extensionName(I)))
      return makeError(ErrorKind::Unsupported, I.location(),
                       "the module uses the unknown extension '{0}'",
                       extensionName(I));

  spv::Shortfall Lacked;
  for (Need Needed : declaredNeeds(SPV)) {
    // No flag allows an extension for graphics. The reader refuses its uses.
    bool IsForeign = Needed.Kind == Need::OfExtension &&
                     !spv::isSupported(Needed.as<spv::Extension>());
    if (!Needed.isMetBy(Allowed) && (!IsForeign || Allowed.hasEnvironment()))
      Lacked.Lacks.push_back({Needed, ""});
  }
  if (Lacked.empty() && !lacksUndeclared(SPV, Allowed))
    return Error::success();

  for (spv::Demand &Lack : Lacked.Lacks)
    if (Lack.Needed.Kind == Need::OfExtension)
      Lack.Name = extensionName(*declarationOf(SPV, Lack.Needed));
  Survey Found(SPV);
  const spv::Instruction *Place =
      Lacked.empty() ? nullptr
                     : declarationOf(SPV, Lacked.Lacks.front().Needed);
  if (const Finding *First = addUndeclared(Found, Allowed, Lacked);
      First && !Place)
    Place = First->First;
  if (Place && Place->Offset)
    Lacked.Where = Place->location();
  // A later version may be declared than any instruction needs.
  auto Listed = Lacked.Lacks;
  for (const Finding &F : Found.findings())
    if (Need N = F.Cause.Needed; N.Kind == Need::OfVersion &&
                                 N.as<spv::Version>() < SPV.SPIRVVersion &&
                                 !N.isMetBy(Allowed))
      Listed.push_back(F.Cause);
  return Lacked.refusal(Allowed, listUsers(Found, Listed));
}

void spirv::warnOfImports(const spv::Module &SPV, const Options &Opts) {
  if (!SPV.declares(spv::Capability::Linkage))
    return;
  Survey Found(SPV);
  for (const Import &Symbol : Found.imports())
    Opts.warn(
        "the chosen kernels reach '" + Symbol.Name +
        "', which the module does not define" +
        (Symbol.Functions.empty()
             ? ""
             : "; it is used in " + describe(Found, Symbol.Functions.front())));
}
