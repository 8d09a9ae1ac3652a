#include "platform/output_file.hpp"

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <random>
#include <utility>

#include "base/error.hpp"
#include "base/words.hpp"

namespace goblinpress {
namespace {

namespace fs = std::filesystem;

std::string hint_for(int error) {
  switch (error) {
    case ENOENT:
      return "make the folder first";
    case EISDIR:
      return "name a file, or add --split for one file a sheet in that folder";
    case EACCES:
    case EROFS:
      return "choose another place with -o";
    case ENOSPC:
    case EDQUOT:
      return "free some space, or choose another place with -o";
    default:
      return {};
  }
}

// Opening such a name afresh would lose the shell's `>>`.
std::optional<int> descriptor_named(const fs::path& path) {
  if (path == "-") return STDOUT_FILENO;
  std::error_code error;
  if (!fs::equivalent(path.parent_path(), "/dev/fd", error)) return std::nullopt;
  return parsed<int>(path.filename().string());
}

// Unlike canonical(), it also follows a link to a file that is not there yet.
fs::path past_links(fs::path path) {
  constexpr int most_links = 40;
  for (int i = 0; i < most_links && !descriptor_named(path); ++i) {
    std::error_code error;
    const fs::path next = fs::read_symlink(path, error);
    if (error) break;
    path = (path.has_parent_path() ? path.parent_path() : ".") / next;
  }
  return path;
}

bool same_bytes(const fs::path& one, const fs::path& other) {
  using Bytes = std::istreambuf_iterator<char>;
  std::ifstream first(one, std::ios::binary);
  std::ifstream second(other, std::ios::binary);
  return first && second && std::equal(Bytes(first), Bytes(), Bytes(second), Bytes());
}

// It keeps the extension, so that it can be opened and printed as it is.
fs::path free_backup_name(const fs::path& file) {
  for (int number = 1;; ++number) {
    fs::path name = file;
    name.replace_extension(fmt::format("backup-{}{}", number, file.extension().string()));
    if (std::error_code error; !fs::exists(fs::symlink_status(name, error))) return name;
  }
}

}  // namespace

OutputFile::OutputFile(fs::path path) : path_(std::move(path)), target_(past_links(path_)) {
  struct stat existing {};
  const bool exists = stat(path_.c_str(), &existing) == 0;
  if (!exists && errno == ELOOP) fail();
  if (const auto open_already = descriptor_named(target_)) {
    descriptor_ = dup(*open_already);
  } else if (exists && !S_ISREG(existing.st_mode)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
  } else {
    if (exists && access(path_.c_str(), W_OK) != 0) fail();
    draft_ =
        target_.parent_path() / fmt::format(".goblinpress-{:08x}.part", std::random_device{}());
    unfinished_.emplace(draft_);
    descriptor_ = open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (exists && descriptor_ >= 0) fchmod(descriptor_, existing.st_mode & 0777);
  }
  if (descriptor_ < 0) fail();
}

OutputFile::~OutputFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!draft_.empty()) unlink(draft_.c_str());
}

void OutputFile::write(std::string_view bytes) {
  constexpr std::size_t worth_writing = 1 << 16;
  buffer_ += bytes;
  if (buffer_.size() < worth_writing) return;
  unsent_ += buffer_.size();
  drain();
#ifdef __linux__
  // The disk starts on a long file meanwhile, so that sealing it has little to wait for.
  constexpr std::size_t worth_sending = 1 << 20;
  if (!draft_.empty() && unsent_ >= worth_sending) {
    sync_file_range(descriptor_, 0, 0, SYNC_FILE_RANGE_WRITE);
    unsent_ = 0;
  }
#endif
}

void OutputFile::drain() {
  for (std::string_view left = buffer_; !left.empty();) {
    const ssize_t written = ::write(descriptor_, left.data(), left.size());
    if (written < 0 && errno != EINTR) fail();
    left.remove_prefix(std::max<ssize_t>(written, 0));
  }
  buffer_.clear();
}

void OutputFile::flush() {
  drain();
  buffer_.shrink_to_fit();  // a file that waits for its batch holds no memory
}

void OutputFile::sync_along_with([[maybe_unused]] std::set<dev_t>& synced) {
#ifdef __linux__
  struct stat own {};
  if (draft_.empty() || fstat(descriptor_, &own) != 0) return;
  synced_ = synced.contains(own.st_dev) || syncfs(descriptor_) == 0;
  if (synced_) synced.insert(own.st_dev);
#endif
}

void OutputFile::seal() {
  if (descriptor_ < 0) return;
  flush();
  // EINVAL is from a file system that has no way to sync.
  if (!draft_.empty() && !synced_ && fdatasync(descriptor_) != 0 && errno != EINVAL) fail();
  if (close(std::exchange(descriptor_, -1)) != 0) fail();
}

std::optional<fs::path> OutputFile::commit_keeping_old() {
  seal();
  std::error_code ignored;
  if (draft_.empty() || !fs::exists(target_, ignored) || same_bytes(draft_, target_)) {
    commit();
    return std::nullopt;
  }
  const Uninterrupted held;
  const fs::path backup = free_backup_name(target_);
  // With a link the name is never empty, but some file systems have none.
  const bool linked = link(target_.c_str(), backup.c_str()) == 0;
  if (!linked && (errno == EEXIST || std::rename(target_.c_str(), backup.c_str()) != 0)) fail();
  try {
    commit();
  } catch (const Error&) {
    linked ? void(fs::remove(backup, ignored)) : fs::rename(backup, target_, ignored);
    throw;
  }
  return backup;
}

void OutputFile::commit() {
  seal();
  if (!draft_.empty() && std::rename(draft_.c_str(), target_.c_str()) != 0) fail();
  draft_.clear();
}

void OutputFile::fail() const {
  const int error = errno;
  if (error == EPIPE) throw PipeClosed{};
  const std::string name = path_ == "-" ? "to standard output" : "'" + path_.string() + "'";
  throw Error(fmt::format("cannot write {}: {}", name, std::generic_category().message(error)),
              hint_for(error));
}

void make_folders(const std::filesystem::path& path) {
  std::error_code error;
  std::filesystem::create_directories(path, error);
  if (error)
    throw Error(fmt::format("cannot make the folder '{}': {}", path.string(), error.message()));
}

void write_with_folders(const std::filesystem::path& path, std::string_view bytes) {
  make_folders(path.parent_path());
  write_whole(path, bytes);
}

void write_whole(const std::filesystem::path& path, std::string_view bytes) {
  OutputFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace goblinpress
