//===- llvm-spirv-manual.cpp - Describe the options to others -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// Prints the manual page, or the completion script for bash.
//
//===----------------------------------------------------------------------===//

#include "Driver/OptionTable.h"
#include "Driver/Status.h"

#include "llvm/ADT/StringExtras.h"

using namespace llvm;
using namespace llvm::spirv;

/// A plain hyphen would be typeset as one that cannot be pasted into a shell.
static std::string forRoff(StringRef Text) {
  return "\\&" + join(split(Text, '-'), "\\-");
}

static void printManualPage(raw_ostream &OS) {
  OS << R"(.TH LLVM-SPIRV 1
.SH NAME
llvm\-spirv \- translate between LLVM IR and SPIR\-V
.SH SYNOPSIS
.B llvm\-spirv
.RI [ OPTION ...]\ [ FILE ...]
.SH DESCRIPTION
Translates LLVM bitcode or textual IR to SPIR\-V for OpenCL, SYCL or Vulkan, or a
SPIR\-V binary, assembly or .spt text to LLVM IR.
The content of the input decides the direction, unless an option does.
.PP
Without
.IR FILE ,
the standard input is read and the standard output written.
Otherwise the output is named after the input, with the suffix .spv, .spt or .bc.
After a failure the output file is as it was.
.PP
An option takes one dash or two, and a value after = or as the next argument.
.RI @ FILE
stands for the arguments in a file.
.SH OPTIONS
)";
  for (const OptionRow &Row : optionTable()) {
    if (Row.Takes == OptionRow::Heading)
      OS << ".SS " << forRoff(Row.Name) << '\n';
    else
      OS << ".TP\n\\fB" << forRoff(Row.usage()) << "\\fR\n"
         << forRoff(Row.Help) << '\n';
  }
  OS << ".SH EXIT STATUS\n";
  for (int Status = 0; Status <= UINT8_MAX; ++Status)
    if (StringRef Meaning = describeStatus(Status); !Meaning.empty())
      OS << ".TP\n.B " << Status << '\n' << forRoff(Meaning) << '\n';
  OS << ".SH SEE ALSO\n.BR clang (1),\n.BR spirv\\-val (1)\n"
        ".PP\nThe whole manual starts at README.md in\n"
        ".IR share/doc/llvm\\-spirv* .\n";
}

static void printCompletion(raw_ostream &OS) {
  OS << R"(# Completion of llvm-spirv for bash.
_llvm_spirv() {
  # The shell splits words at '=', so take the whole argument from the line.
  local line=${COMP_LINE:0:COMP_POINT} words prefix=
  local argument=${line##*[[:space:]]}
  local typed=${argument#*=}
  case $argument in
)";
  const std::pair<StringRef, std::vector<StringRef>> Lists[] = {
      {"spirv-ext", supportedExtensions()},
      {"spirv-capabilities", supportedCapabilities()}};
  for (const auto &[Option, Names] : Lists)
    OS << "  -*" << Option << R"(=*)
    prefix=${typed%"${typed##*[,+-]}"}
    typed=${typed#"$prefix"}
    [[ $prefix == *[+-] ]] || prefix+=+
    words='all )"
       << join(Names, " ") << "' ;;\n";
  std::vector<std::string> Options;
  for (const OptionRow &Row : optionTable()) {
    if (Row.ValueName.contains('|'))
      OS << "  -*" << Row.Name << "=*) words='"
         << join(split(Row.ValueName, '|'), " ") << "' ;;\n";
    bool HasEquals =
        Row.Takes == OptionRow::RequiredValue && Row.Name.size() > 1;
    if (Row.Takes != OptionRow::Heading)
      Options.push_back(Row.spelling() + (HasEquals ? "=" : ""));
  }
  OS << "  -*=*) return ;;\n  -*) words='" << join(Options, " ") << R"(' ;;
  *) return ;;
  esac
  mapfile -t COMPREPLY < <(compgen -P "$prefix" -W "$words" -- "$typed")
  [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace 2>/dev/null || true
}
complete -o default -F _llvm_spirv llvm-spirv "${BASH_SOURCE[0]##*/}"
)";
}

int main(int Count, char **Values) {
  StringRef What = Count == 2 ? Values[1] : "";
  if (What != "man" && What != "bash") {
    errs() << "usage: llvm-spirv-manual man|bash\n";
    return 1;
  }
  (What == "man" ? printManualPage : printCompletion)(outs());
  return 0;
}
