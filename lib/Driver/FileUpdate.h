//===- FileUpdate.h - A change to one file, until it is final -------------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//

#ifndef LLVM_SPIRV_DRIVER_FILEUPDATE_H
#define LLVM_SPIRV_DRIVER_FILEUPDATE_H

#include "llvm/Support/MemoryBuffer.h"

#include <sys/stat.h>

namespace llvm::spirv {

/// Gives a regular file new content, or creates it. Unless finish() succeeds,
/// the destructor leaves the file as it was.
class FileUpdate {
public:
  /// \p Path must not end in a symbolic link.
  FileUpdate(std::string Path, StringRef Bytes)
      : Path(std::move(Path)), Bytes(Bytes) {}
  FileUpdate(const FileUpdate &) = delete;
  ~FileUpdate();

  /// Puts the bytes on the disk.
  std::error_code begin();
  /// Makes them the file's, for good.
  std::error_code finish();

private:
  bool createStandIn();
  void discardStandIn();
  std::error_code overwrite();
  void restore();
  std::error_code close();

  std::string Path;
  StringRef Bytes;
  /// Nothing if the file is new.
  std::optional<struct stat> Old;
  /// The file that will be renamed to Path, if any.
  std::string StandIn;
  /// The file that is being written.
  int Descriptor = -1;
  /// Whether the file itself has been changed.
  bool MustRestore = false;
  /// The old bytes that are overwritten; null if there are none.
  std::unique_ptr<MemoryBuffer> Backup;
};

} // namespace llvm::spirv

#endif // LLVM_SPIRV_DRIVER_FILEUPDATE_H
