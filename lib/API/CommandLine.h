//===- CommandLine.h - Options as the command line spells them ------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The syntax is LLVM's: one dash or two, and a value after '=' or in the next
// argument. cl::opt cannot serve, since it is global state, and the shared
// LLVM has taken some of these names.
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_API_COMMANDLINE_H
#define LLVM_SPIRV_API_COMMANDLINE_H

#include "Mapping/Options.h"

namespace llvm::spirv {

struct Invocation {
  enum Action { ToSPIRV, ToIR, Legalize, ListSpecConstants, Help, Version };

  Action Do = ToSPIRV;
  /// "-" is the standard stream.
  std::string Input = "-";
  /// Empty if it follows from the input.
  std::string Output;
  /// Where to save the module once its function variants are chosen, if at all.
  std::string VariantOutput;
  Options Opts;
};

/// \p Arguments do not include the program's name.
Expected<Invocation> parseCommandLine(ArrayRef<const char *> Arguments);

void printHelp(raw_ostream &OS);

} // namespace llvm::spirv

#endif // LLVM_SPIRV_API_COMMANDLINE_H
