#pragma once

#include <sys/types.h>

#include <filesystem>
#include <optional>
#include <set>
#include <string>
#include <string_view>

#include "platform/signals.hpp"

namespace goblinpress {

// Whoever read the output has had enough, as `head` does. It is no failure of ours.
struct PipeClosed {};

// A file that appears whole or not at all: it is written beside its place, and synced and renamed
// by commit(). Standard output ("-"), other open descriptors, pipes and devices cannot be replaced,
// and are written directly.
class OutputFile {
 public:
  explicit OutputFile(std::filesystem::path path);
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;
  ~OutputFile();

  void write(std::string_view bytes);
  void flush();
  // Syncs its whole disk, unless that is among the `synced`. For a batch of flushed files, that
  // takes a tenth of the time that they would each take for themselves.
  void sync_along_with(std::set<dev_t>& synced);
  void commit();
  // A different file that was in its place is kept, and this gives the name that it now has.
  std::optional<std::filesystem::path> commit_keeping_old();

 private:
  void drain();
  void seal();
  [[noreturn]] void fail() const;

  std::filesystem::path path_;
  std::filesystem::path target_;  // past any symbolic link
  std::filesystem::path draft_;
  std::optional<UnfinishedFile> unfinished_;
  std::size_t unsent_ = 0;
  std::string buffer_;
  int descriptor_ = -1;
  bool synced_ = false;
};

void make_folders(const std::filesystem::path& path);
void write_with_folders(const std::filesystem::path& path, std::string_view bytes);
void write_whole(const std::filesystem::path& path, std::string_view bytes);

}  // namespace goblinpress
