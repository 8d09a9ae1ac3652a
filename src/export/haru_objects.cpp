#include "export/haru_objects.hpp"

#include <fmt/format.h>

// The order matters: hpdf.h declares the document as opaque unless this comes first.
#include <hpdf.h>
#include <hpdf_doc.h>

#include "base/error.hpp"
#include "base/words.hpp"
#include "export/guarded_sink.hpp"

namespace goblinpress {
namespace {

constexpr HPDF_UINT32 without_flags = 0xFFFFFF;

HPDF_Doc as_document(void* document) {
  return static_cast<HPDF_Doc>(document);
}

std::string body_of(HPDF_Doc document, void* object) {
  std::string body;
  GuardedSink outlet([&](std::string_view bytes) { body += bytes; });
  const std::unique_ptr<HPDF_Stream_Rec, decltype(&HPDF_Stream_Free)> writer(
      HPDF_CallbackWriter_New(
          document->mmgr,
          [](HPDF_Stream stream, const HPDF_BYTE* bytes, HPDF_UINT size) -> HPDF_STATUS {
            static_cast<GuardedSink*>(stream->attr)->write(bytes, size);
            return HPDF_OK;
          },
          &outlet),
      HPDF_Stream_Free);
  if (!writer) throw std::bad_alloc();
  HPDF_Obj_WriteValue(object, writer.get(), nullptr);
  outlet.rethrow();
  return body;
}

// libharu gives each page an empty stream and its length, which ours replaces.
bool is_wanted(void* object) {
  const int sort = static_cast<HPDF_Obj_Header*>(object)->obj_class & HPDF_OCLASS_ANY;
  if (sort == HPDF_OCLASS_DICT) return static_cast<HPDF_Dict>(object)->stream == nullptr;
  return sort != HPDF_OCLASS_NUMBER;
}

}  // namespace

HaruObjects::HaruObjects(Sink sink)
    : file_(std::move(sink)), document_(HPDF_New(nullptr, nullptr)) {
  if (document_ == nullptr) throw std::bad_alloc();
  number_new();
}

HaruObjects::~HaruObjects() {
  HPDF_Free(as_document(document_));
}

// libharu remembers its first error and tolerates the null objects that follow one.
void HaruObjects::check() const {
  if (const auto code = HPDF_GetError(as_document(document_)); code != HPDF_OK) {
    throw Error(fmt::format("making the PDF failed with libharu's error {:#x}", code),
                "try " + option_name("split") + ", or " + option_name("backend") + " cairo");
  }
}

void HaruObjects::number_new() {
  check();
  HPDF_Xref all = as_document(document_)->xref;
  for (; numbered_ < all->entries->count; ++numbered_) {
    HPDF_UINT32& id =
        static_cast<HPDF_Obj_Header*>(HPDF_Xref_GetEntry(all, numbered_)->obj)->obj_id;
    id = (id & ~without_flags) | file_.take_number();
  }
}

HaruObjects::Object HaruObjects::name(const std::string& name) {
  return HPDF_Name_New(as_document(document_)->mmgr, name.c_str());
}

HaruObjects::Object HaruObjects::number(double number) {
  HPDF_MMgr memory = as_document(document_)->mmgr;
  if (number == std::floor(number)) return HPDF_Number_New(memory, static_cast<HPDF_INT32>(number));
  return HPDF_Real_New(memory, static_cast<HPDF_REAL>(number));
}

HaruObjects::Object HaruObjects::boolean(bool value) {
  return HPDF_Boolean_New(as_document(document_)->mmgr, value ? HPDF_TRUE : HPDF_FALSE);
}

HaruObjects::Object HaruObjects::ascii(const std::string& text) {
  return HPDF_String_New(as_document(document_)->mmgr, text.c_str(), nullptr);
}

HaruObjects::Object HaruObjects::text(std::string_view utf8) {
  std::vector<HPDF_BYTE> bytes{0xFE, 0xFF};
  for (const char16_t unit : to_utf16(utf8).substr(0, longest_text)) {
    bytes.insert(bytes.end(), {static_cast<HPDF_BYTE>(unit >> 8), static_cast<HPDF_BYTE>(unit)});
  }
  return HPDF_Binary_New(as_document(document_)->mmgr, bytes.data(), bytes.size());
}

HaruObjects::Object HaruObjects::array(const std::vector<Object>& items) {
  HPDF_Array made = HPDF_Array_New(as_document(document_)->mmgr);
  check();
  for (Object item : items) HPDF_Array_Add(made, item);
  return made;
}

HaruObjects::Object HaruObjects::numbers(const std::vector<double>& numbers) {
  std::vector<Object> items;
  items.reserve(numbers.size());
  for (const double each : numbers) items.push_back(number(each));
  return array(items);
}

HaruObjects::Object HaruObjects::dictionary(const Entries& entries) {
  HPDF_Dict made = HPDF_Dict_New(as_document(document_)->mmgr);
  check();
  set(made, entries);
  return made;
}

HaruObjects::Object HaruObjects::shared(Object direct) {
  HPDF_Xref_Add(as_document(document_)->xref, direct);
  number_new();
  return direct;
}

HaruObjects::Object HaruObjects::reserved() {
  return shared(HPDF_Null_New(as_document(document_)->mmgr));
}

int HaruObjects::number_of(Object shared) {
  return static_cast<int>(static_cast<HPDF_Obj_Header*>(shared)->obj_id & without_flags);
}

HaruObjects::Object HaruObjects::stream(const Entries& entries, std::string_view bytes,
                                        const std::string& filter) {
  Object made = reserved();
  const std::unique_ptr<HPDF_Dict_Rec, decltype(&HPDF_Dict_Free)> keys(
      static_cast<HPDF_Dict>(dictionary(entries)), HPDF_Dict_Free);
  set(keys.get(),
      {{"Filter", name(filter)}, {"Length", number(static_cast<double>(bytes.size()))}});
  const std::string body = body_of(as_document(document_), keys.get());
  check();
  file_.add_stream(number_of(made), body, bytes);
  return made;
}

void HaruObjects::set(Object dictionary, const Entries& entries) {
  for (const auto& [key, value] : entries)
    HPDF_Dict_Add(static_cast<HPDF_Dict>(dictionary), key.c_str(), value);
}

HaruObjects::Object HaruObjects::catalog() {
  return as_document(document_)->catalog;
}

HaruObjects::Object HaruObjects::info() {
  return as_document(document_)->info;
}

HaruObjects::Object HaruObjects::add_page(Size size, std::string_view deflated) {
  HPDF_Page page = HPDF_AddPage(as_document(document_));
  number_new();
  set(page,
      {{"MediaBox", numbers({0, 0, size.width, size.height})}, {"Contents", stream({}, deflated)}});
  check();
  return page;
}

HaruObjects::Object HaruObjects::add_bookmark(Object parent, std::string_view title, Object page) {
  HPDF_Outline bookmark =
      HPDF_CreateOutline(as_document(document_), static_cast<HPDF_Outline>(parent), "", nullptr);
  number_new();
  set(bookmark, {{"Title", text(title)}, {"Dest", array({page, name("Fit")})}});
  return bookmark;
}

void HaruObjects::send(Object shared) {
  file_.pack(number_of(shared), body_of(as_document(document_), shared));
  check();
  auto* dictionary = static_cast<HPDF_Dict>(shared);
  while (const auto* first = static_cast<HPDF_DictElement>(HPDF_List_ItemAt(dictionary->list, 0)))
    HPDF_Dict_RemoveElement(dictionary, first->key);
}

void HaruObjects::save() {
  HPDF_Doc document = as_document(document_);
  for (unsigned entry = 1; entry < numbered_; ++entry) {
    Object object = HPDF_Xref_GetEntry(document->xref, entry)->obj;
    if (is_wanted(object) && !file_.has_written(number_of(object)))
      file_.pack(number_of(object), body_of(document, object));
    check();
  }
  file_.finish(number_of(catalog()), number_of(info()));
}

}  // namespace goblinpress
