//===- Listings.cpp - What the tool prints on request ---------------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#include "Driver/Listings.h"

#include "Driver/OptionTable.h"
#include "Fit/Survey.h"
#include "Reader/Reader.h"
#include "Translate/Translate.h"
#include "libSPIRV/Binary.h"

#include "llvm/Config/llvm-config.h"

using namespace llvm;
using namespace llvm::spirv;
using spv::Section;

static SPIRV::SPIRVModuleReport reportOn(const spv::Module &SPV) {
  const spv::Instruction &Model = SPV.section(Section::MemoryModel).front();
  SPIRV::SPIRVModuleReport Report{
      static_cast<SPIRV::VersionNumber>(SPV.SPIRVVersion), Model[1], Model[0]};
  for (const spv::Instruction &I : SPV.section(Section::Capabilities))
    Report.Capabilities.push_back(I.operands().back());
  for (const spv::Instruction &I : SPV.section(Section::Extensions))
    Report.Extensions.push_back(extensionName(I));
  for (const spv::Instruction &I : SPV.section(Section::Imports))
    Report.ExtendedInstructionSets.push_back(I.string(0));
  return Report;
}

Expected<SPIRV::SPIRVModuleReport> spirv::readReport(MemoryBufferRef Input) {
  SPIRV::SPIRVModuleReport Report{};
  auto Take = [&](const spv::Module &SPV) {
    Report = reportOn(SPV);
    return Error::success();
  };
  if (Error E = withSPIRV(Input, {}, Take, {/*OnlyPreamble=*/true, {}}))
    return E;
  return Report;
}

SPIRV::SPIRVModuleTextReport
SPIRV::formatSpirvReport(const SPIRVModuleReport &Report) {
  SPIRVModuleTextReport Text{
      spv::nameOf(static_cast<spv::Version>(Report.Version)),
      spv::nameOf(spv::OperandKind::MemoryModel, Report.MemoryModel),
      spv::nameOf(spv::OperandKind::AddressingModel, Report.AddrModel),
      Report.Extensions, Report.ExtendedInstructionSets};
  for (uint32_t Capability : Report.Capabilities)
    Text.Capabilities.push_back(
        spv::sptNameOf(spv::OperandKind::Capability, Capability));
  return Text;
}

Error spirv::printReport(MemoryBufferRef Input, raw_ostream &OS) {
  Expected<SPIRV::SPIRVModuleReport> Report = readReport(Input);
  if (!Report)
    return Report.takeError();
  SPIRV::SPIRVModuleTextReport Text = formatSpirvReport(*Report);
  auto List = [&](StringRef Plural, StringRef Label,
                  ArrayRef<std::string> Items) {
    OS << " Number of " << Plural << ": " << Items.size() << '\n';
    for (StringRef Item : Items)
      OS << "  " << Label << ": " << Item << '\n';
  };
  OS << "SPIR-V module report:\n Version: " << Text.Version
     << "\n Memory model: " << Text.MemoryModel
     << "\n Addressing model: " << Text.AddrModel << '\n';
  List("capabilities", "Capability", Text.Capabilities);
  List("extensions", "Extension", Text.Extensions);
  List("extended instruction sets", "Extended Instruction Set",
       Text.ExtendedInstructionSets);
  return Error::success();
}

Error spirv::printSpecConstants(const spv::Module &SPV, raw_ostream &OS) {
  Expected<std::vector<SpecConstantInfo>> Constants = listSpecConstants(SPV);
  if (!Constants)
    return Constants.takeError();
  OS << "Number of scalar specialization constants in the module = "
     << Constants->size() << '\n';
  for (const SpecConstantInfo &Info : *Constants)
    OS << "Spec const id = " << Info.SpecId
       << ", size in bytes = " << Info.Bytes << ", type = " << Info.Type
       << '\n';
  return Error::success();
}

void spirv::printExtensions(raw_ostream &OS) {
  for (StringRef Name : supportedExtensions())
    OS << Name << '\n';
}

void spirv::printVersion(raw_ostream &OS) {
  // Build systems look for the version of LLVM in this form.
  OS << "LLVM (http://llvm.org/):\n  LLVM version " LLVM_VERSION_STRING
        "\n  Optimized build.\n"
        "llvm-spirv " LLVM_SPIRV_VERSION "\n";
}

void spirv::printHelp(raw_ostream &OS) {
  OS << "usage: llvm-spirv [OPTION...] [FILE...]\n\n"
        "Translates LLVM IR to SPIR-V, or SPIR-V to LLVM IR. Either may be "
        "binary or text.\n";
  constexpr size_t HelpColumn = 6;
  for (const OptionRow &Row : optionTable()) {
    if (Row.Takes == OptionRow::Heading)
      OS << '\n' << Row.Name << ":\n";
    else
      OS << "  " << Row.usage() << '\n';
    if (!Row.Help.empty())
      OS.indent(HelpColumn) << Row.Help << '\n';
  }
}
