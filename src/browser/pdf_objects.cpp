// In place of libharu, and of cairo's PDF.
#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "base/words.hpp"
#include "export/haru_objects.hpp"
#include "export/pdf_page.hpp"

namespace goblinpress {
namespace {

struct PdfNode {
  enum class Sort { plain, array, dictionary };
  Sort sort = Sort::plain;
  std::string bytes{};
  HaruObjects::Entries entries{};     // an array's have no keys
  int number = 0;                     // if it is shared
  std::vector<PdfNode*> bookmarks{};  // those under it
};

struct PdfDocument {
  std::deque<PdfNode> nodes;
  std::vector<PdfNode*> shared;
  PdfNode* catalog = nullptr;
  PdfNode* info = nullptr;
  PdfNode* pages = nullptr;
  PdfNode* outline = nullptr;
  std::vector<HaruObjects::Object> kids;
};

PdfDocument& as_document(void* document) {
  return *static_cast<PdfDocument*>(document);
}

PdfNode& as_node(HaruObjects::Object object) {
  return *static_cast<PdfNode*>(object);
}

PdfNode* made(void* document, PdfNode node) {
  return &as_document(document).nodes.emplace_back(std::move(node));
}

std::string name_text(std::string_view name) {
  std::string out = "/";
  for (const unsigned char c : name) {
    const bool plain =
        c > ' ' && c <= '~' &&
        std::string_view("#%()/<>[]{}").find(static_cast<char>(c)) == std::string_view::npos;
    out += plain ? std::string(1, static_cast<char>(c)) : fmt::format("#{:02X}", c);
  }
  return out;
}

std::string hexadecimal(std::string_view bytes) {
  std::string out = "<";
  for (const unsigned char byte : bytes) out += fmt::format("{:02X}", byte);
  return out + ">";
}

std::string body_of(const PdfNode& node) {
  if (node.sort == PdfNode::Sort::plain) return node.bytes;
  const bool keyed = node.sort != PdfNode::Sort::array;
  std::string out = keyed ? "<<" : "[";
  for (const auto& [key, value] : node.entries) {
    const PdfNode& entry = as_node(value);
    out += keyed ? name_text(key) + " " : "";
    out += entry.number > 0 ? fmt::format("{} 0 R ", entry.number) : body_of(entry) + " ";
  }
  return out + (keyed ? ">>" : "]");
}

// Gives how many there are in all.
std::size_t link_bookmarks(HaruObjects& pdf, PdfNode& parent) {
  const std::vector<PdfNode*>& all = parent.bookmarks;
  std::size_t count = all.size();
  for (std::size_t i = 0; i < all.size(); ++i) {
    HaruObjects::set(all[i], {{"Parent", &parent}});
    if (i > 0) HaruObjects::set(all[i], {{"Prev", all[i - 1]}});
    if (i + 1 < all.size()) HaruObjects::set(all[i], {{"Next", all[i + 1]}});
    count += link_bookmarks(pdf, *all[i]);
  }
  if (count > 0)
    HaruObjects::set(&parent, {{"First", all.front()},
                               {"Last", all.back()},
                               {"Count", pdf.number(static_cast<double>(count))}});
  return count;
}

// A saved file may ask for cairo.
class EncodingPdf : public PdfWriter {
 public:
  explicit EncodingPdf(std::unique_ptr<PdfWriter> writer) : writer_(std::move(writer)) {}
  void add(const PreparedPage& ready, const Bookmark& bookmark) override {
    writer_->add(std::make_shared<const PdfPage>(encoder_.encode(std::get<Page>(ready))), bookmark);
  }
  void finish() override { writer_->finish(); }

 private:
  std::unique_ptr<PdfWriter> writer_;
  PdfEncoder encoder_{false};
};

}  // namespace

std::unique_ptr<PdfWriter> cairo_pdf(Sink sink, const DocumentInfo& info) {
  return std::make_unique<EncodingPdf>(haru_pdf(std::move(sink), info));
}

HaruObjects::HaruObjects(Sink sink) : file_(std::move(sink)), document_(new PdfDocument) {
  PdfDocument& document = as_document(document_);
  const auto add = [&](const Entries& entries) { return &as_node(shared(dictionary(entries))); };
  document.pages = add({{"Type", name("Pages")}});
  document.outline = add({{"Type", name("Outlines")}});
  document.catalog =
      add({{"Type", name("Catalog")}, {"Pages", document.pages}, {"Outlines", document.outline}});
  document.info = add({});
}

HaruObjects::~HaruObjects() {
  delete &as_document(document_);
}

HaruObjects::Object HaruObjects::name(const std::string& name) {
  return made(document_, {.bytes = name_text(name)});
}

HaruObjects::Object HaruObjects::number(double number) {
  return made(document_,
              {.bytes = fmt::format("{:.{}f}", number, number == std::floor(number) ? 0 : 5)});
}

HaruObjects::Object HaruObjects::boolean(bool value) {
  return made(document_, {.bytes = value ? "true" : "false"});
}

HaruObjects::Object HaruObjects::ascii(const std::string& text) {
  return made(document_, {.bytes = hexadecimal(text)});
}

HaruObjects::Object HaruObjects::text(std::string_view utf8) {
  std::string bytes = "\xFE\xFF";
  for (const char16_t unit : to_utf16(utf8).substr(0, longest_text))
    bytes += {static_cast<char>(unit >> 8), static_cast<char>(unit)};
  return ascii(bytes);
}

HaruObjects::Object HaruObjects::array(const std::vector<Object>& items) {
  PdfNode* node = made(document_, {PdfNode::Sort::array});
  for (Object item : items) node->entries.emplace_back("", item);
  return node;
}

HaruObjects::Object HaruObjects::numbers(const std::vector<double>& numbers) {
  PdfNode* node = made(document_, {PdfNode::Sort::array});
  for (const double each : numbers) node->entries.emplace_back("", number(each));
  return node;
}

HaruObjects::Object HaruObjects::dictionary(const Entries& entries) {
  return made(document_, {.sort = PdfNode::Sort::dictionary, .entries = entries});
}

HaruObjects::Object HaruObjects::shared(Object direct) {
  std::vector<PdfNode*>& all = as_document(document_).shared;
  all.push_back(&as_node(direct));
  all.back()->number = file_.take_number();
  return direct;
}

HaruObjects::Object HaruObjects::reserved() {
  return shared(made(document_, {}));
}

int HaruObjects::number_of(Object shared) {
  return as_node(shared).number;
}

HaruObjects::Object HaruObjects::stream(const Entries& entries, std::string_view bytes,
                                        const std::string& filter) {
  Object node = reserved();
  Object keys = dictionary(entries);
  set(keys, {{"Filter", name(filter)}, {"Length", number(static_cast<double>(bytes.size()))}});
  file_.add_stream(number_of(node), body_of(as_node(keys)), bytes);
  return node;
}

void HaruObjects::set(Object dictionary, const Entries& entries) {
  Entries& has = as_node(dictionary).entries;
  for (const auto& entry : entries) {
    std::erase_if(has, [&](const auto& old) { return old.first == entry.first; });
    has.push_back(entry);
  }
}

HaruObjects::Object HaruObjects::catalog() {
  return as_document(document_).catalog;
}

HaruObjects::Object HaruObjects::info() {
  return as_document(document_).info;
}

HaruObjects::Object HaruObjects::add_page(Size size, std::string_view deflated) {
  PdfDocument& document = as_document(document_);
  return document.kids.emplace_back(
      shared(dictionary({{"Type", name("Page")},
                         {"Parent", document.pages},
                         {"MediaBox", numbers({0, 0, size.width, size.height})},
                         {"Contents", stream({}, deflated)}})));
}

HaruObjects::Object HaruObjects::add_bookmark(Object parent, std::string_view title, Object page) {
  PdfNode& over = parent == nullptr ? *as_document(document_).outline : as_node(parent);
  return over.bookmarks.emplace_back(
      &as_node(shared(dictionary({{"Title", text(title)}, {"Dest", array({page, name("Fit")})}}))));
}

void HaruObjects::send(Object shared) {
  file_.pack(number_of(shared), body_of(as_node(shared)));
}

void HaruObjects::save() {
  PdfDocument& document = as_document(document_);
  set(document.pages, {{"Kids", array(document.kids)},
                       {"Count", number(static_cast<double>(document.kids.size()))}});
  link_bookmarks(*this, *document.outline);
  for (const PdfNode* node : document.shared) {
    if (!file_.has_written(node->number)) file_.pack(node->number, body_of(*node));
  }
  file_.finish(number_of(catalog()), number_of(info()));
}

}  // namespace goblinpress
