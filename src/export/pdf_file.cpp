#include "export/pdf_file.hpp"

#include <fmt/format.h>

#include "base/error.hpp"
#include "export/deflate.hpp"

namespace goblinpress {

PdfFile::PdfFile(Sink sink) : sink_(std::move(sink)), entries_(1) {
  entries_.front().index = 0xFFFF;
  write("%PDF-1.5\n%\xB7\xBE\xAD\xAA\n");
}

int PdfFile::take_number() {
  constexpr std::size_t most_objects = 8'388'607;  // that PDF allows
  if (entries_.size() > most_objects)
    throw Error("that is more than one PDF can hold", "add " + option_name("split"));
  entries_.emplace_back();
  return static_cast<int>(entries_.size()) - 1;
}

void PdfFile::add_stream(int number, std::string_view dictionary, std::string_view bytes) {
  entries_[number] = {written_, 0, Entry::plain};
  write(fmt::format("{} 0 obj\n{}\nstream\n", number, dictionary));
  write(bytes);
  write("\nendstream\nendobj\n");
}

void PdfFile::write(std::string_view bytes) {
  written_ += bytes.size();
  sink_(bytes);
}

void PdfFile::pack(int number, std::string_view body) {
  // A reader inflates a whole stream to get at one object.
  constexpr int most_in_stream = 1000;
  if (count_ == 0) stream_ = take_number();
  entries_[number] = {static_cast<std::uint64_t>(stream_), count_++, Entry::packed};
  offsets_.append(fmt::format_int(number).c_str()) += ' ';
  offsets_.append(fmt::format_int(bodies_.size()).c_str()) += ' ';
  bodies_.append(body) += '\n';
  if (count_ == most_in_stream) write_packed();
}

void PdfFile::add_deflated(int number, std::string_view keys, std::string_view bytes) {
  const std::string smaller = deflated(1, [&](int /*part*/) { return bytes; });
  add_stream(number, fmt::format("<<{}/Filter/FlateDecode/Length {}>>", keys, smaller.size()),
             smaller);
}

void PdfFile::write_packed() {
  if (count_ == 0) return;
  add_deflated(stream_, fmt::format("/Type/ObjStm/N {}/First {}", count_, offsets_.size()),
               offsets_ + bodies_);
  count_ = 0;
  offsets_.clear();
  bodies_.clear();
}

void PdfFile::finish(int catalog, int info) {
  write_packed();
  const std::uint64_t start = written_;
  const int index = take_number();
  entries_[index] = {start, 0, Entry::plain};
  // PNG's filter "up": each byte less the one above it, which leaves rows that are nearly all
  // alike.
  constexpr char up = 2;
  std::string rows;
  rows.reserve(9 * entries_.size());
  std::uint64_t above = 0;
  for (const Entry& entry : entries_) {
    const std::uint64_t row =
        std::uint64_t{entry.kind} << 56 | std::uint64_t{entry.where} << 16 | entry.index;
    rows += up;
    for (int shift = 56; shift >= 0; shift -= 8)
      rows += static_cast<char>((row >> shift) - (above >> shift));
    above = row;
  }
  add_deflated(index,
               fmt::format("/Type/XRef/Size {}/Root {} 0 R/Info {} 0 R/W[1 5 2]"
                           "/DecodeParms<</Predictor 12/Columns 8>>",
                           entries_.size(), catalog, info),
               rows);
  write(fmt::format("startxref\n{}\n%%EOF\n", start));
}

}  // namespace goblinpress
