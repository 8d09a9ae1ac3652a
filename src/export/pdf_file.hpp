// The frame of a PDF file: its header, its numbered objects and their index. libharu's own frame
// has no object streams, without which a page's tags would add an eighth to it.
#pragma once

#include <cstdint>

#include "export/render.hpp"

namespace goblinpress {

class PdfFile {
 public:
  explicit PdfFile(Sink sink);

  int take_number();
  bool has_written(int number) const { return entries_[number].kind != Entry::unused; }
  // The dictionary must give the length.
  void add_stream(int number, std::string_view dictionary, std::string_view bytes);
  // An object that is deflated together with its neighbours. It cannot be a stream.
  void pack(int number, std::string_view body);
  void finish(int catalog, int info);

 private:
  struct Entry {
    enum Kind : std::uint8_t { unused, plain, packed };  // as PDF numbers them
    std::uint64_t where : 40 = 0;                        // its first byte, or its stream's number
    std::uint64_t index : 16 = 0;                        // in that stream
    std::uint64_t kind : 8 = unused;
  };

  void write(std::string_view bytes);
  void add_deflated(int number, std::string_view keys, std::string_view bytes);
  void write_packed();

  Sink sink_;
  std::uint64_t written_ = 0;
  std::vector<Entry> entries_;
  // Of the object stream that is being filled.
  int stream_ = 0;
  std::uint16_t count_ = 0;
  std::string offsets_;
  std::string bodies_;
};

}  // namespace goblinpress
