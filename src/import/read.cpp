// From a file's bytes to drafts, by the reader for its kind.
#include <fmt/format.h>
#include <iconv.h>

#include "import/plain_text.hpp"
#include "import/steps.hpp"
#include "import/text.hpp"
#include "pack/json.hpp"

namespace goblinpress::importing {

File in_utf8(const File& file, const std::optional<std::string>& encoding) {
  if (!encoding) {
    if (is_utf8_text(file.bytes)) return file;
    throw Error(fmt::format("'{}' is not UTF-8 text", file.name()),
                fmt::format("give {0} windows-1252, {0} utf-16 or the like, or save it again with "
                            "the encoding UTF-8",
                            option_name("encoding")));
  }
  iconv_t opened = iconv_open("UTF-8", encoding->c_str());
  if (reinterpret_cast<std::intptr_t>(opened) == -1)
    throw UsageError(fmt::format("no encoding '{}'", *encoding), "try windows-1252 or utf-16");
  const std::unique_ptr<void, decltype(&iconv_close)> converter(opened, iconv_close);
  std::string in(file.bytes);
  std::string out(in.size() * 4, '\0');
  char* from = in.data();
  char* to = out.data();
  std::size_t unread = in.size();
  std::size_t room = out.size();
  iconv(converter.get(), &from, &unread, &to, &room);
  if (unread > 0)
    throw Error(fmt::format("'{}' is not {} text, at byte {}", file.name(), *encoding,
                            in.size() - unread + 1),
                fmt::format("give another {}", option_name("encoding")));
  out.resize(out.size() - room);
  return file_of(file.name(), std::move(out));
}

void read_tables(const File& source, Job& job) {
  const std::string extension = source.extension();
  const std::string colourless =
      without_terminal_codes(in_utf8(source, job.options.encoding).bytes,
                             extension == ".json" ? "\\u001b" : "\x1b", job.notes);
  const File file = file_of(source.name(), with_plain_digits(colourless, job.notes));
  const std::string_view text = text_of(file);
  if (extension == ".json") return read_json_tables(read_json(file), job);
  std::vector<Block> blocks;
  if (extension == ".md" || extension == ".markdown") {
    blocks = read_markdown(text, job);
    if (blocks.empty()) blocks = read_pasted(text, job);
  } else if (extension == ".csv" || extension == ".tsv") {
    blocks = read_delimited(text, extension == ".tsv", job);
  } else if (extension == ".ipt" || is_inspiration_pad(text)) {
    read_inspiration_pad(text, job);
  } else if (is_perchance(text)) {
    read_perchance(text, job);
  } else {
    blocks = read_pasted(text, job);
  }
  for (Block& block : blocks) {
    std::visit(
        [&](auto& each) {
          job.attempt(Origin(each.origin), [&] { understand(std::move(each), job); });
        },
        block);
  }
}

}  // namespace goblinpress::importing
