//===- FileUpdate.cpp - A change to one file, until it is final -----------===//
//
// SPDX-License-Identifier: Apache-2.0 WITH LLVM-exception
//
//===----------------------------------------------------------------------===//
//
// The best way is to write a stand-in and rename it, since nobody ever sees
// half of the output. Where that cannot be done, or would change who may use
// the file, the file is overwritten, and its old bytes are put back after a
// failure.
//
// sys::fs::TempFile does not serve: it replaces each '%' in the path, and its
// signal handlers turn a file that is too large into a crash.
//
//===----------------------------------------------------------------------===//

#include "Driver/FileUpdate.h"

#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Error.h"
#include "llvm/Support/Path.h"

#include <fcntl.h>
#include <linux/limits.h>
#include <sys/xattr.h>
#include <unistd.h>

using namespace llvm;
using namespace llvm::spirv;

/// The permissions of a new file, before the umask.
constexpr mode_t ReadAndWrite = 0666;

static std::error_code writeAt(int Descriptor, size_t Offset, StringRef Bytes) {
  while (!Bytes.empty()) {
    ssize_t Written = pwrite(Descriptor, Bytes.data(), Bytes.size(), Offset);
    if (Written < 0)
      return errnoAsErrorCode();
    Bytes = Bytes.drop_front(Written);
    Offset += Written;
  }
  return {};
}

/// The names of a file's extended attributes. Its access list is among them.
static SmallVector<std::string> attributesOf(const char *Path) {
  std::string List(std::max<ssize_t>(listxattr(Path, nullptr, 0), 0), '\0');
  List.resize(std::max<ssize_t>(listxattr(Path, List.data(), List.size()), 0));
  SmallVector<std::string> Names;
  for (StringRef Name : split(List, '\0'))
    if (!Name.empty())
      Names.emplace_back(Name);
  return Names;
}

static bool copyAttributes(const char *From, const char *To, int Descriptor) {
  SmallVector<std::string> Names = attributesOf(From);
  // A new file inherits an access list from its folder.
  for (const std::string &Name : attributesOf(To))
    if (!is_contained(Names, Name) && fremovexattr(Descriptor, Name.c_str()))
      return false;
  return all_of(Names, [&](const std::string &Name) {
    std::string Value(XATTR_SIZE_MAX, '\0');
    ssize_t Size = getxattr(From, Name.c_str(), Value.data(), Value.size());
    return Size >= 0 &&
           !fsetxattr(Descriptor, Name.c_str(), Value.data(), Size, 0);
  });
}

/// False if no file can be made beside the old one and just like it.
bool FileUpdate::createStandIn() {
  SmallString<128> Name;
  for (unsigned Try = 0; Descriptor < 0; ++Try) {
    Name = sys::path::parent_path(Path);
    sys::path::append(Name,
                      ".llvm-spirv." + Twine(getpid()) + "." + Twine(Try));
    // Nobody else may open it before it has the old file's permissions.
    Descriptor = open(Name.c_str(), O_WRONLY | O_CLOEXEC | O_CREAT | O_EXCL,
                      Old ? S_IRUSR | S_IWUSR : ReadAndWrite);
    if (Descriptor < 0 && errno != EEXIST)
      return false;
  }
  StandIn = std::string(Name);
  struct stat New;
  if (!Old || (!fstat(Descriptor, &New) && New.st_dev == Old->st_dev &&
               !fchown(Descriptor, Old->st_uid, Old->st_gid) &&
               copyAttributes(Path.c_str(), StandIn.c_str(), Descriptor) &&
               !fchmod(Descriptor, Old->st_mode & ALLPERMS)))
    return true;
  discardStandIn();
  return false;
}

void FileUpdate::discardStandIn() {
  if (Descriptor >= 0)
    ::close(std::exchange(Descriptor, -1));
  // In a sticky folder, only a file's owner may remove it.
  if (unlink(StandIn.c_str()) && !lchown(StandIn.c_str(), geteuid(), getegid()))
    unlink(StandIn.c_str());
  StandIn.clear();
}

/// Some file systems report a full disk only when a file is closed.
std::error_code FileUpdate::close() {
  return ::close(std::exchange(Descriptor, -1)) ? errnoAsErrorCode()
                                                : std::error_code();
}

/// Explains \p Fault, which came from reading a file that is to be written.
static std::error_code withoutBackup(std::error_code Fault) {
  struct BackupCategory : std::error_category {
    const char *name() const noexcept override { return "backup"; }
    std::string message(int Number) const override {
      return "it must be overwritten, and cannot be read for a backup: " +
             std::generic_category().message(Number);
    }
  };
  static const BackupCategory Category;
  return {Fault.value(), Category};
}

/// Leaves the end of a longer file for finish() to cut off.
std::error_code FileUpdate::overwrite() {
  size_t Shared = Old ? std::min<size_t>(Old->st_size, Bytes.size()) : 0;
  if (Shared) {
    auto Read = MemoryBuffer::getFileSlice(Path, Shared, /*Offset=*/0,
                                           /*IsVolatile=*/true);
    if (!Read)
      return withoutBackup(Read.getError());
    Backup = std::move(*Read);
  }
  Descriptor =
      open(Path.c_str(), O_WRONLY | O_CLOEXEC | (Old ? 0 : O_CREAT | O_EXCL),
           ReadAndWrite);
  if (Descriptor < 0)
    return errnoAsErrorCode();
  MustRestore = true;
  // The part that needs new room goes first, so that a full disk is found
  // before an old byte is lost.
  std::error_code Fault = writeAt(Descriptor, Shared, Bytes.drop_front(Shared));
  if (!Fault)
    Fault = writeAt(Descriptor, 0, Bytes.take_front(Shared));
  return Fault ? Fault : close();
}

/// Does what it can; the failure that led here is the one to report.
void FileUpdate::restore() {
  if (!Old) {
    unlink(Path.c_str());
    return;
  }
  if (Descriptor < 0)
    Descriptor = open(Path.c_str(), O_WRONLY | O_CLOEXEC);
  std::ignore = ftruncate(Descriptor, Old->st_size);
  if (Backup)
    std::ignore = writeAt(Descriptor, 0, Backup->getBuffer());
  // With a new time, a build system would take the file to be up to date.
  const timespec Times[] = {Old->st_atim, Old->st_mtim};
  futimens(Descriptor, Times);
}

std::error_code FileUpdate::begin() {
  if (struct stat Status; !stat(Path.c_str(), &Status))
    Old = Status;
  // A rename would replace even a file that the user may not write.
  if (Old && faccessat(AT_FDCWD, Path.c_str(), W_OK, AT_EACCESS))
    return errnoAsErrorCode();
  if (!createStandIn())
    return overwrite();
  std::error_code Fault = writeAt(Descriptor, 0, Bytes);
  return Fault ? Fault : close();
}

std::error_code FileUpdate::finish() {
  if (!StandIn.empty()) {
    if (!rename(StandIn.c_str(), Path.c_str())) {
      StandIn.clear();
      return {};
    }
    // Renaming can fail, as it does onto a mount point.
    discardStandIn();
    if (std::error_code Fault = overwrite())
      return Fault;
  }
  if (truncate(Path.c_str(), Bytes.size()))
    return errnoAsErrorCode();
  MustRestore = false;
  return {};
}

FileUpdate::~FileUpdate() {
  if (!StandIn.empty())
    discardStandIn();
  if (MustRestore)
    restore();
  if (Descriptor >= 0)
    ::close(Descriptor);
}
