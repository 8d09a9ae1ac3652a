// All our use of libharu, most of it through the object layer. Its own text calls cannot kern and
// write a ToUnicode map that poppler rejects, and it has no page boxes or forms.
#pragma once

#include "export/pdf_file.hpp"

namespace goblinpress {

class HaruObjects {
 public:
  // Owned by the document. A direct object belongs in one place only; a shared one in any number.
  using Object = void*;
  using Entries = std::vector<std::pair<std::string, Object>>;

  static constexpr std::size_t longest_text = 8000;  // in UTF-16 units; the rest is cut

  explicit HaruObjects(Sink sink);
  HaruObjects(const HaruObjects&) = delete;
  HaruObjects& operator=(const HaruObjects&) = delete;
  ~HaruObjects();

  Object name(const std::string& name);
  Object number(double number);
  Object boolean(bool value);
  Object ascii(const std::string& text);
  Object text(std::string_view utf8);
  Object array(const std::vector<Object>& items);
  Object numbers(const std::vector<double>& numbers);
  Object dictionary(const Entries& entries);
  Object shared(Object direct);
  // A shared object whose body is left for the caller to put in the file.
  Object reserved();
  // In the file, of a shared object.
  static int number_of(Object shared);
  // Shared, and already compressed. It goes to the sink at once, so it cannot be changed.
  Object stream(const Entries& entries, std::string_view bytes,
                const std::string& filter = "FlateDecode");
  static void set(Object dictionary, const Entries& entries);

  Object catalog();
  Object info();
  Object add_page(Size size, std::string_view deflated);
  // Under a parent, or at the top for none.
  Object add_bookmark(Object parent, std::string_view title, Object page);
  // Writes a shared dictionary now and empties it, so that a long document does not hold it.
  void send(Object shared);
  void save();
  PdfFile& file() { return file_; }

 private:
  void check() const;
  // Gives libharu's new objects their numbers in the file, in place of its own.
  void number_new();

  PdfFile file_;
  void* document_;
  unsigned numbered_ = 1;  // libharu's first entry is no object
};

}  // namespace goblinpress
