//===- CommandLine.h - Parse the arguments of llvm-spirv --------*- C++ -*-===//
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

#ifndef LLVM_SPIRV_DRIVER_COMMANDLINE_H
#define LLVM_SPIRV_DRIVER_COMMANDLINE_H

#include "Driver/Settings.h"

namespace llvm::spirv {

/// From the narrowest to the widest; each may give the options of those before.
enum class Caller : uint8_t {
  /// TranslatorOpts::parse(), where the function called decides what is done.
  Options,
  /// The C interface, which has no files.
  Bytes,
  Tool,
};

struct Invocation : Settings {
  /// A later one takes precedence.
  enum Action : uint8_t {
    /// In the direction that the input's content calls for.
    Translate,
    ToIR,
    Legalize,
    ToText,
    ToBinary,
    // These only print.
    ListSpecConstants,
    Explain,
    Reflect,
    Report,
    // These also have no input.
    ListExtensions,
    Version,
    Help,
  };

  Action Do = Translate;
  /// The flags that ask for text: -S, -spirv-text and --spirv-tools-dis.
  bool AsText = false, AsSpt = false, AsAssembly = false;
  /// The tool has at least one. "-" is the standard stream.
  std::vector<std::string> Inputs;
  /// Empty if it follows from the input.
  std::string Output;

  bool onlyPrints() const { return Do >= ListSpecConstants; }
  bool hasInput() const { return Do < ListExtensions; }
};

/// Applies \p Arguments, which do not include the program's name, to \p Start.
Expected<Invocation> parseCommandLine(ArrayRef<StringRef> Arguments,
                                      Caller From = Caller::Tool,
                                      const Settings &Start = {});

} // namespace llvm::spirv

#endif // LLVM_SPIRV_DRIVER_COMMANDLINE_H
